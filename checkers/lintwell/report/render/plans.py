"""The plan, as Markdown and as JSON."""

from collections.abc import Iterator, Sequence
from typing import Any

from lintwell.core.formats.json_output import FORMAT, dump
from lintwell.core.formats.markdown_output import code, table, text
from lintwell.core.graph.cycles import reachable
from lintwell.core.model.wording import count, listing
from lintwell.report.plan import Phase, Plan, WorkItem
from lintwell.report.render.diagrams import mermaid_label
from lintwell.report.saved_reader import stamp_text

_MOST_ITEMS = 15


def plan_markdown(plan: Plan, *, full: bool) -> str:
    most = None if full else _MOST_ITEMS
    busy = sum(not phase.is_idle for phase in plan.phases)
    summary = f"{count(len(plan.phases), 'phase')}, leaves first; {busy} with something to do."
    blocks = [
        f"# Plan for {code(plan.name)}",
        f"Status: {plan.status}. {summary if plan.phases else 'There are no stages to order.'}",
        *([_diagram(plan.phases), "## Phases"] if plan.phases else []),
        *(block for phase in plan.phases for block in _phase(phase, most)),
        *(
            ["## Findings in no stage", *_items(plan.unattributed, most)]
            if plan.unattributed
            else []
        ),
        f"<!-- {stamp_text(plan.stamp)} -->",
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def plan_json(plan: Plan) -> str:
    phases = [
        {
            "phase_number": phase.number,
            **{key: getattr(phase, key) for key in ("id", "wave", "stages", "after", "decision")},
            "open_questions": [question._asdict() for question in phase.questions],
            "work_items": list(map(_item, phase.items)),
            "entry": phase.entry,
            "exit": phase.exit,
        }
        for phase in plan.phases
    ]
    head = {
        "format": FORMAT,
        "stamp": plan.stamp._asdict(),
        "name": plan.name,
        "status": plan.status,
    }
    return dump({**head, "phases": phases, "unattributed": list(map(_item, plan.unattributed))})


def _diagram(phases: Sequence[Phase]) -> str:
    lines = ["```mermaid", "flowchart LR"]
    for phase in phases:
        decision = "" if phase.decision == "keep" else f" - {phase.decision}"
        label = mermaid_label(f"Phase {phase.number} - {listing(phase.stages)}{decision}")
        lines.append(f'    p{phase.number}["{label}"]')
    lines += [
        f"    p{earlier} --> p{phase.number}"
        for phase in phases
        for earlier in _direct(phase, phases)
    ]
    return "\n".join([*lines, "```"])


def _direct(phase: Phase, phases: Sequence[Phase]) -> list[int]:
    """Without those that another of them waits for."""
    implied = reachable(
        (n for own in phase.after for n in phases[own - 1].after), lambda n: phases[n - 1].after
    )
    return [number for number in phase.after if number not in implied]


def _phase(phase: Phase, most: int | None) -> Iterator[str]:
    names = listing(list(map(code, phase.stages)), 3 if most else len(phase.stages))
    if phase.is_idle:
        yield f"**Phase {phase.number}**, {names}: keep; nothing to do."
        return
    yield f"### Phase {phase.number}: {names}"
    facts = {
        "Decision": phase.decision,
        "Id": code(phase.id),
        "Entry": f"`{phase.entry}`",
        "Exit": f"`{phase.exit}`",
    }
    yield "\n".join(f"- {label}: {value}" for label, value in facts.items())
    if phase.questions:
        yield "Open questions:"
        answers = (f" Answered: {text(q.answer)}" if q.answer else "" for q in phase.questions)
        lines = [
            f"- {code(q.id)}: {text(q.text)}{a}"
            for q, a in zip(phase.questions, answers, strict=True)
        ]
        yield "\n".join(lines[:most])
        yield _rest(lines, most)
    yield from _items(phase.items, most)


def _items(items: Sequence[WorkItem], most: int | None) -> Iterator[str]:
    rows = (
        [
            code(f"{f.path}:{f.line}"),
            f"{rank:.3g}",
            f.severity,
            f.rule + " (fix)" * fixable,
            text(f.message),
        ]
        for rank, f, fixable in items[:most]
    )
    yield table([["Where", "Rank", "Severity", "Rule", "Finding"], *rows], figures=range(1, 2))
    yield _rest(items, most)


def _rest(items: Sequence[object], most: int | None) -> str:
    return f"And {len(items) - most:,} more; `--full` lists them." if most and items[most:] else ""


def _item(item: WorkItem) -> dict[str, Any]:
    finding = item.finding
    return {
        "citation": f"{finding.path}:{finding.line}",
        "rank": item.rank,
        "severity": finding.severity,
        "rule": finding.rule,
        "description": finding.message,
        "fixable": item.fixable,
    }
