"""Groups findings by the one action that removes them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from lintwell.core.engine.analysis import Analysis
from lintwell.core.model.advice import Evidence
from lintwell.core.model.finding import Finding
from lintwell.core.model.rule import Rule
from lintwell.core.model.versions import LAZY_IMPORTS_SINCE
from lintwell.core.model.wording import count, join_words
from lintwell.core.project.history import recent_edit_counts
from lintwell.core.project.project import Project
from lintwell.packs.python.crash.summary import ImportCrash
from lintwell.packs.python.imports.edges import Edge
from lintwell.packs.python.imports.module_cycles import ModuleCycle, edges_by_cycle, import_cycles
from lintwell.packs.python.modules import Module

_Position: TypeAlias = tuple[str, int]  # A path and a line.


class Action(NamedTuple):
    title: str
    findings: list[Finding]
    evidence: Sequence[Evidence]
    minutes: float
    steps: Sequence[str] = ()
    removed_imports: frozenset[_Position] = frozenset()


def actions_for(
    findings: Iterable[Finding], crashes: Iterable[ImportCrash], analysis: Analysis
) -> list[Action]:
    rules = analysis.project.catalogue.rules
    crash_by_group = {crash.group: crash for crash in crashes}
    actions: list[Action] = []
    actions_by_import: defaultdict[_Position, list[Action]] = defaultdict(list)
    # The codes put crashes before module cycles, and those before package cycles. So a cycle
    # can join an earlier action that already breaks it.
    groups = _group_by_advice(findings, crash_by_group, rules)
    for group in sorted(groups, key=lambda group: group[0].code):
        first = group[0]
        cycle = reported_cycle(first, analysis)
        if earlier := _find_covering_action(group, cycle, actions_by_import):
            earlier.findings.extend(group)
            continue
        if first.group in crash_by_group:
            cured = [crash_by_group[finding.group or ""] for finding in group]
            action = _crash_action(sorted(cured, key=_start_of_cycle), group, rules[first.rule])
        elif cycle:
            action = _cycle_action(cycle, group, rules[first.rule])
        elif "is_in_cut" in first.data:
            action = _cut_action(group, rules[first.rule])
        else:
            action = _general_action(_main_file_first(group, analysis.project), analysis.project)
        actions.append(action)
        for position in action.removed_imports:
            actions_by_import[position].append(action)
    return actions


def reported_cycle(finding: Finding, analysis: Analysis) -> ModuleCycle | None:
    file = analysis.project.file_of(finding)
    if finding.rule != "import-cycle" or not isinstance(file, Module):
        return None
    return analysis.project.view(import_cycles).containing(file)


def _group_by_advice(
    findings: Iterable[Finding], crashes: Mapping[str, ImportCrash], rules: Mapping[str, Rule]
) -> list[list[Finding]]:
    groups: defaultdict[object, list[Finding]] = defaultdict(list)
    for finding in findings:
        advice = rules[finding.rule].advice or finding.message
        crash = crashes.get(finding.group or "")
        if crash and (remedy := crash.remedy):
            # One edit may cure several crashes, or the same line be written in several files.
            groups[remedy.kind, tuple(remedy.imports) or (remedy.path, remedy.line)].append(finding)
        else:
            groups[advice, _subject(finding, advice)].append(finding)
    return list(groups.values())


def _subject(finding: Finding, advice: str) -> object:
    """Return what findings must have in common for one action with this title to remove them."""
    if "{symbols}" in advice:  # They are all added to one file, or removed from it.
        return finding.kind, finding.data.get("other", {}).get("path", finding.path)
    if finding.group:
        return finding.group
    symbol = finding.symbol if "{symbol}" in advice else None
    is_for_one_file = "{path}" in advice or (symbol is not None and "{where}" not in advice)
    return finding.kind, symbol, finding.path if is_for_one_file else None


def _main_file_first(findings: list[Finding], project: Project) -> list[Finding]:
    """The main file is the one with the most findings and the most recent commits."""
    commits, counts = project.view(recent_edit_counts), Counter(f.path for f in findings)
    return sorted(findings, key=lambda finding: -counts[finding.path] * (commits[finding.path] + 1))


def _find_covering_action(
    findings: Sequence[Finding],
    cycle: ModuleCycle | None,
    actions_by_import: Mapping[_Position, Sequence[Action]],
) -> Action | None:
    """Return an earlier action that removes enough imports to fix these findings too."""
    positions = dict.fromkeys((finding.path, finding.line) for finding in findings)
    for position in positions:
        for action in actions_by_import.get(position, ()):
            if cycle and not edges_by_cycle(_edges_left(cycle, action)):
                return action
            if findings[0].rule == "package-cycle" and action.removed_imports.issuperset(positions):
                return action
    return None


def _edges_left(cycle: ModuleCycle, action: Action) -> list[Edge]:
    removed = action.removed_imports
    return [e for e in cycle.edges if (e.importer.path, e.statement.line) not in removed]


def _start_of_cycle(crash: ImportCrash) -> int:
    """A line that moves above the earliest of several cycles is above them all."""
    remedy_path = crash.remedy.path if crash.remedy else None
    return min((site.line for site in crash.chain if site.unit.path == remedy_path), default=0)


def _crash_action(crashes: Sequence[ImportCrash], findings: list[Finding], rule: Rule) -> Action:
    advice, minutes, crash = rule.advice or "", rule.effort["finding"], crashes[0]
    failure = Evidence(crash.chain[-1].unit.path, crash.chain[-1].line, crash.error)
    steps = list(dict.fromkeys(f"Afterwards `{each.command}` must succeed." for each in crashes))
    if not (remedy := crash.remedy):
        by_hand = f"move `{crash.name}`, or what it needs, to a module outside the cycle"
        title = advice.format(where=failure.path, remedy=by_hand)
        return Action(title, findings, [failure], 4 * minutes, steps)
    positions = dict.fromkeys((c.remedy.path, c.remedy.line) for c in crashes if c.remedy)
    edits = [Evidence(*position, "is the import to change") for position in positions]
    title = advice.format(where=_where(edits), remedy=remedy.text)
    evidence = {(place.path, place.line): place for place in (*edits, failure)}
    removed = positions if remedy.kind in ("lazy", "type-checking", "defer") else ()
    minutes *= len(positions)
    return Action(title, findings, list(evidence.values()), minutes, steps, frozenset(removed))


def _cycle_action(cycle: ModuleCycle, findings: list[Finding], rule: Rule) -> Action:
    cuts = [
        Evidence(edge.importer.path, edge.statement.line, f"imports {edge.imported.name}")
        for edge in cycle.cut
    ]
    # An import whose finding is silenced has been accepted, so start with another.
    reported = {(finding.path, finding.line) for finding in findings}
    cuts.sort(key=lambda cut: (cut.path, cut.line) not in reported)
    fields = {"cut": count(len(cuts), "import"), "size": len(cycle.modules), "where": _where(cuts)}
    title = (rule.advice or "").format(**fields)
    minutes = len(cuts) * rule.effort["finding"]
    removed = frozenset((cut.path, cut.line) for cut in cuts)
    too_old = (e.importer.settings.supported & ~LAZY_IMPORTS_SINCE.and_later for e in cycle.cut)
    steps = [] if any(too_old) else ["Write `lazy` before each import that only functions use."]
    return Action(title, findings, cuts, minutes, steps, removed)


def _cut_action(findings: list[Finding], rule: Rule) -> Action:
    """Like `_cycle_action`, for a cycle in another language, of which only the findings tell."""
    to_cut = [finding for finding in findings if finding.data["is_in_cut"]] or findings
    cuts = [Evidence(finding.path, finding.line, f"imports {finding.symbol}") for finding in to_cut]
    fields = {**findings[0].data, "cut": count(len(cuts), "import"), "where": _where(cuts)}
    title = (rule.advice or "").format(**fields)
    removed = frozenset((cut.path, cut.line) for cut in cuts)
    return Action(title, findings, cuts, len(cuts) * rule.effort["finding"], (), removed)


def _general_action(findings: list[Finding], project: Project) -> Action:
    first, rules = findings[0], project.catalogue.rules
    evidence = [Evidence(finding.path, finding.line, finding.message) for finding in findings]
    title = _title(findings, rules[first.rule].advice, evidence)
    clause, steps = _how_to_split(findings)
    if project.has_fix(first):
        steps.append(f"`lintwell fix --select {first.rule}` prints the edits that are mechanical.")
    # One rewrite of a function satisfies all the rules that it breaks.
    minutes: defaultdict[str, float] = defaultdict(float)
    for finding in findings:
        effort = rules[finding.rule].effort
        minutes[finding.rule] += effort["finding"] + effort.get("unit", 0) * finding.excess
    return Action(title + clause, findings, evidence, max(minutes.values()), steps)


def _title(findings: Sequence[Finding], advice: str | None, evidence: Sequence[Evidence]) -> str:
    first = findings[0]
    if not advice:
        return first.message
    symbols = dict.fromkeys(f"`{finding.symbol}`" for finding in findings)
    fields = {**first.data, "path": first.path, "symbol": first.symbol, "where": _where(evidence)}
    fields["message"] = first.message
    return advice.format(
        **fields, symbols=join_words(list(symbols)), count=_CountWithNoun(len(findings))
    )


def _where(evidence: Sequence[Evidence]) -> str:
    first, *others = dict.fromkeys(place.path for place in evidence)
    if len(others) > 1:
        return f"{first} and {count(len(others), 'other file')}"
    return join_words([first, *others])


def _how_to_split(findings: Sequence[Finding]) -> tuple[str, list[str]]:
    """Return the end of the title, and the steps. Both are empty unless a module is too large."""
    for finding in findings:
        if obstacle := finding.data.get("obstacle"):
            return f", in which {obstacle}", []
    parts = max((finding.data.get("split", ()) for finding in findings), key=len)
    steps = []
    for part in parts:
        size = count(part["lines"], "line")
        steps.append(f"`{part['name']}` ({size}): {', '.join(part['definitions'])}")
    names = [f"`{part['name']}`" for part in parts]
    return f" into {join_words(names)}" if names else "", steps


class _CountWithNoun(int):
    """A number whose format spec is a noun: `{count:use}` gives "1 use" or "3 uses".

    An irregular plural follows a bar, as in `{count:copy|copies}`.
    """

    def __format__(self, noun: str) -> str:
        return count(int(self), *noun.split("|"))
