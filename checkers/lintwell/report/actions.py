"""Findings, gathered under the one action that removes them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from lintwell.core.engine.analysis import Analysis
from lintwell.core.model.advice import Evidence
from lintwell.core.model.finding import Finding
from lintwell.core.model.rule import Rule
from lintwell.core.model.wording import count
from lintwell.packs.python.crash.summary import ImportCrash
from lintwell.packs.python.imports.edges import Edge
from lintwell.packs.python.imports.module_cycles import ModuleCycle, import_cycles, loops
from lintwell.packs.python.modules import Module

_Place: TypeAlias = tuple[str, int]


class Action(NamedTuple):
    title: str
    findings: list[Finding]
    evidence: Sequence[Evidence]
    minutes: float
    steps: Sequence[str] = ()
    removes: frozenset[_Place] = frozenset()
    """The import statements that no longer run on import afterwards."""


def actions_for(
    findings: Iterable[Finding], crashes: Iterable[ImportCrash], analysis: Analysis
) -> list[Action]:
    rules, by_group = analysis.project.catalogue.rules, {crash.group: crash for crash in crashes}
    actions: list[Action] = []
    cutting: defaultdict[_Place, list[Action]] = defaultdict(list)
    # By code, so that a crash takes the cycle that its remedy undoes, and that the package cycle.
    for gathered in sorted(_gathered(findings, rules), key=lambda group: group[0].code):
        tangle = tangle_of(gathered[0], analysis)
        if earlier := _undoing(gathered, tangle, cutting):
            earlier.findings.extend(gathered)
            continue
        if crash := by_group.get(gathered[0].group or ""):
            action = _mend(crash, gathered, rules[gathered[0].rule])
        elif tangle:
            action = _cut(tangle, gathered, rules[gathered[0].rule])
        else:
            action = _plain(gathered, rules)
        actions.append(action)
        for place in action.removes:
            cutting[place].append(action)
    return actions


def tangle_of(finding: Finding, analysis: Analysis) -> ModuleCycle | None:
    file = analysis.project.files[finding.path]
    if finding.rule != "import-cycle" or not isinstance(file, Module):
        return None
    return analysis.project.view(import_cycles).around(file)


def _gathered(findings: Iterable[Finding], rules: Mapping[str, Rule]) -> Iterable[list[Finding]]:
    groups: defaultdict[object, list[Finding]] = defaultdict(list)
    for finding in findings:
        advice = rules[finding.rule].advice or finding.message
        symbol = finding.symbol if "{symbol}" in advice else None
        path = finding.path if "{symbol}" in advice or "{path}" in advice else None
        groups[advice, finding.group or (path, symbol)].append(finding)
    return groups.values()


def _undoing(
    findings: Sequence[Finding],
    tangle: ModuleCycle | None,
    cutting: Mapping[_Place, Sequence[Action]],
) -> Action | None:
    """One that is advised already, and removes enough imports to take these along."""
    places = {(finding.path, finding.line): None for finding in findings}
    for action in (action for place in places for action in cutting.get(place, ())):
        if tangle and not loops(_left(tangle, action)):
            return action
        if findings[0].rule == "package-cycle" and action.removes.issuperset(places):
            return action
    return None


def _left(tangle: ModuleCycle, action: Action) -> list[Edge]:
    return [e for e in tangle.edges if (e.importer.path, e.statement.line) not in action.removes]


def _mend(crash: ImportCrash, findings: list[Finding], rule: Rule) -> Action:
    advice, minutes, read = rule.advice or "", rule.effort["finding"], crash.chain[-1]
    failure = Evidence(read.unit.path, read.line, crash.error)
    steps = [f"Afterwards `{crash.command}` must succeed."]
    if not (remedy := crash.remedy):
        by_hand = f"move `{crash.name}`, or what it needs, to a module outside the cycle"
        return Action(
            advice.format(path=failure.path, remedy=by_hand),
            findings,
            [failure],
            4 * minutes,
            steps,
        )
    place = remedy.path, remedy.line
    removes = [place] if remedy.kind in ("type-checking", "defer") else []
    evidence = (
        [failure]
        if place == failure[:2]
        else [Evidence(*place, "is the import to change"), failure]
    )
    title = advice.format(path=remedy.path, remedy=remedy.text)
    return Action(title, findings, evidence, minutes, steps, frozenset(removes))


def _cut(tangle: ModuleCycle, findings: list[Finding], rule: Rule) -> Action:
    cuts = [
        Evidence(edge.importer.path, edge.statement.line, f"imports {edge.imported.name}")
        for edge in tangle.cut
    ]
    # An import whose finding is silenced has been accepted, so start with another.
    reported = {(finding.path, finding.line) for finding in findings}
    cuts.sort(key=lambda cut: cut[:2] not in reported)
    title = (rule.advice or "").format(cut=count(len(cuts), "import"), size=len(tangle.modules))
    minutes = len(cuts) * rule.effort["finding"]
    return Action(title, findings, cuts, minutes, removes=frozenset(cut[:2] for cut in cuts))


def _plain(findings: list[Finding], rules: Mapping[str, Rule]) -> Action:
    first = findings[0]
    advice = rules[first.rule].advice
    words = {**first.data, "path": first.path, "symbol": first.symbol}
    fix = f"`lintwell fix --select {first.rule}` prints the edits that are mechanical."
    # One rewrite of a function answers all the rules that it breaks.
    minutes: defaultdict[str, float] = defaultdict(float)
    for finding in findings:
        effort = rules[finding.rule].effort
        minutes[finding.rule] += effort["finding"] + effort.get("unit", 0) * finding.excess
    return Action(
        advice.format(**words, count=_Count(len(findings))) if advice else first.message,
        findings,
        [Evidence(finding.path, finding.line, finding.message) for finding in findings],
        max(minutes.values()),
        [*_split(findings), *[fix] * bool(rules[first.rule].fix)],
    )


def _split(findings: Iterable[Finding]) -> Iterator[str]:
    splits = (finding.data.get("split", ()) for finding in findings)
    for group in max(splits, key=len):
        size = count(group["lines"], "line")
        yield f"`{group['name']}` ({size}): {', '.join(group['definitions'])}"


class _Count(int):
    """`{count:use}` reads "1 use" or "3 uses"."""

    def __format__(self, noun: str) -> str:
        return count(int(self), noun)
