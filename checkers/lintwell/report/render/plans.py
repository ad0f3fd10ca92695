"""The plan of work, as Markdown and JSON. A phase covers one or more stages (main packages)."""

from collections.abc import Iterator, Sequence
from typing import Any

from lintwell.core.formats.json_output import FORMAT_VERSION, dump_json
from lintwell.core.formats.markdown_output import code, table, text, whole_code
from lintwell.core.graph.cycles import reachable
from lintwell.core.model.wording import count, join_words
from lintwell.report.plan import Phase, Plan, WorkItem
from lintwell.report.render.diagrams import mermaid_label
from lintwell.report.saved_reader import stamp_text

_MAX_ITEMS = 15


def plan_markdown(plan: Plan, *, full: bool) -> str:
    max_items = None if full else _MAX_ITEMS
    busy_count = sum(not phase.is_empty for phase in plan.phases)
    summary = "There are no stages to order."
    if plan.phases:
        total = count(len(plan.phases), "phase")
        summary = f"{total}, imported code first; {busy_count} with something to do."
    blocks = [f"# Plan for {code(plan.name)}", f"Status: {plan.status}. {summary}"]
    if plan.phases:
        blocks += [_mermaid_diagram(plan.phases), "## Phases"]
    for phase in plan.phases:
        blocks += _phase_blocks(phase, max_items)
    if plan.items_in_no_stage:
        blocks += ["## Findings in no stage", *_item_table(plan.items_in_no_stage, max_items)]
    blocks.append(f"<!-- {stamp_text(plan.stamp)} -->")
    return "\n\n".join(filter(None, blocks)) + "\n"


def plan_json(plan: Plan) -> str:
    phases = [
        {
            "phase_number": phase.number,
            **{key: getattr(phase, key) for key in ("id", "wave", "stages")},
            "after": phase.earlier_phases,
            "decision": phase.decision,
            "open_questions": [question._asdict() for question in phase.questions],
            "work_items": list(map(_item_json, phase.items)),
            "entry": phase.entry_command,
            "exit": phase.exit_command,
        }
        for phase in plan.phases
    ]
    document = {
        "format": FORMAT_VERSION,
        "stamp": plan.stamp._asdict(),
        "name": plan.name,
        "status": plan.status,
        "phases": phases,
        "unattributed": list(map(_item_json, plan.items_in_no_stage)),
    }
    return dump_json(document)


def _mermaid_diagram(phases: Sequence[Phase]) -> str:
    lines = ["```mermaid", "flowchart LR"]
    for phase in phases:
        decision = "" if phase.decision == "keep" else f" - {phase.decision}"
        label = mermaid_label(f"Phase {phase.number} - {join_words(phase.stages)}{decision}")
        lines.append(f'    p{phase.number}["{label}"]')
    for phase in phases:
        for earlier in _direct_predecessors(phase, phases):
            lines.append(f"    p{earlier} --> p{phase.number}")
    return "\n".join([*lines, "```"])


def _direct_predecessors(phase: Phase, phases: Sequence[Phase]) -> list[int]:
    """Return the phases that this one waits for, except those that it waits for indirectly."""
    indirect = (n for earlier in phase.earlier_phases for n in phases[earlier - 1].earlier_phases)
    implied = reachable(indirect, lambda number: phases[number - 1].earlier_phases)
    return [number for number in phase.earlier_phases if number not in implied]


def _phase_blocks(phase: Phase, max_items: int | None) -> Iterator[str]:
    names = join_words(list(map(code, phase.stages)), 3 if max_items else len(phase.stages))
    if phase.is_empty:
        yield f"**Phase {phase.number}**, {names}: keep; nothing to do."
        return
    yield f"### Phase {phase.number}: {names}"
    yield (
        f"- Decision: {phase.decision}\n- Id: {code(phase.id)}\n"
        f"- Entry: {whole_code(phase.entry_command)}\n- Exit: {whole_code(phase.exit_command)}"
    )
    if phase.questions:
        yield "Open questions:"
        lines = []
        for question in phase.questions:
            answer = f" Answered: {text(question.answer)}" if question.answer else ""
            lines.append(f"- {code(question.id)}: {text(question.text)}{answer}")
        yield "\n".join(lines[:max_items])
        yield _more_note(lines, max_items)
    yield from _item_table(phase.items, max_items)


def _item_table(items: Sequence[WorkItem], max_items: int | None) -> Iterator[str]:
    rows = [["Where", "Rank", "Severity", "Rule", "Finding"]]
    for rank, finding, has_fix in items[:max_items]:
        position = code(f"{finding.path}:{finding.line}")
        rule = f"{finding.rule} (fix)" if has_fix else finding.rule
        rows.append([position, f"{rank:.3g}", finding.severity, rule, text(finding.message)])
    yield table(rows, figures=range(1, 2))
    yield _more_note(items, max_items)


def _more_note(items: Sequence[object], max_items: int | None) -> str:
    hidden = len(items) - len(items[:max_items])
    return f"And {hidden:,} more; `--full` lists them." if hidden else ""


def _item_json(item: WorkItem) -> dict[str, Any]:
    finding = item.finding
    return {
        "citation": f"{finding.path}:{finding.line}",
        "rank": item.rank,
        "severity": finding.severity,
        "rule": finding.rule,
        "description": finding.message,
        "fixable": item.rule_has_fix,
    }
