"""Findings, gathered under the one action that removes them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lintwell.engine.analysis import Analysis
from lintwell.graph.tangles import Tangle
from lintwell.health.crashes import ImportCrash
from lintwell.health.score import Scoring
from lintwell.model.finding import SEVERITIES, Finding, Severity
from lintwell.model.wording import count
from lintwell.project.files import Module


class Recommendation(NamedTuple):
    title: str
    priority: Severity
    gain: float
    """The points that the score rises by when its findings are gone."""
    path: str
    line: int
    """Where to start."""
    findings: Sequence[Finding]

    @property
    def urgency(self) -> int:
        """What was not checked comes first, then the crashes."""
        first = self.findings[0]
        if first.rule == "import-crash":
            return 2 if self.priority == "high" else 1
        return 3 if first.leaves_a_gap else 0


def recommend(
    findings: Iterable[Finding],
    crashes: Iterable[ImportCrash],
    scoring: Scoring,
    analysis: Analysis,
) -> list[Recommendation]:
    """Best first, and not all of one kind."""
    by_group = {crash.group: crash for crash in crashes}
    kinds: defaultdict[str, list[Recommendation]] = defaultdict(list)
    for (advice, group), gathered in _by_action(findings, analysis).items():
        crash = by_group.get(group)
        action = _mend(advice, crash) if crash else _action(advice, gathered, analysis)
        priority = max((finding.severity for finding in gathered), key=SEVERITIES.index)
        gain = scoring.gain(gathered)
        kinds[advice].append(Recommendation(action[0], priority, gain, *action[1:], gathered))
    # The fifth best of a kind is worth a fifth: five modules to split are one piece of advice.
    ranked = [
        (-item.urgency, -item.gain / turn, item.path, item.line, item.title, item)
        for items in kinds.values()
        for turn, item in enumerate(sorted(items, key=lambda item: -item.gain), 1)
    ]
    return [entry[-1] for entry in sorted(ranked, key=lambda entry: entry[:-1])]


def _by_action(
    findings: Iterable[Finding], analysis: Analysis
) -> dict[tuple[str, str], list[Finding]]:
    actions: defaultdict[tuple[str, str], list[Finding]] = defaultdict(list)
    for finding in findings:
        advice = analysis.project.catalogue.rules[finding.rule].advice or finding.message
        is_local = "{symbol}" in advice or "{path}" in advice
        subject = f"{finding.path}:{finding.symbol}" if is_local else ""
        actions[advice, finding.group or subject].append(finding)
    return actions


def tangle_of(finding: Finding, analysis: Analysis) -> Tangle | None:
    file = analysis.project.files[finding.path]
    if finding.rule != "import-cycle" or not isinstance(file, Module):
        return None
    return analysis.views.tangles.around(file)


def _action(advice: str, findings: list[Finding], analysis: Analysis) -> tuple[str, str, int]:
    """The title, and the path and line to start at."""
    first = findings[0]
    if tangle := tangle_of(first, analysis):
        # An import whose finding is silenced has been accepted, so start with another.
        places = [(edge.importer.path, edge.statement.line) for edge in tangle.cut]
        reported = {(finding.path, finding.line) for finding in findings}
        path, line = next(filter(reported.__contains__, places), (first.path, first.line))
        title = advice.format(cut=count(len(places), "import"), size=len(tangle.modules))
        return title, path, line
    words = {**first.data, "path": first.path, "symbol": first.symbol}
    return advice.format(**words, count=_Count(len(findings))), first.path, first.line


class _Count(int):
    """`{count:use}` reads "1 use" or "3 uses"."""

    def __format__(self, noun: str) -> str:
        return count(int(self), noun)


def _mend(advice: str, crash: ImportCrash) -> tuple[str, str, int]:
    if remedy := crash.remedy:
        return advice.format(remedy=remedy.text), remedy.path, remedy.line
    read = crash.chain[-1]
    by_hand = f"move `{crash.name}`, or what it needs, to a module outside the cycle"
    return advice.format(remedy=by_hand), read.unit.path, read.line
