"""Findings, gathered under the one action that removes them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lintwell.engine.analysis import Analysis
from lintwell.graph.tangles import Tangle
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
    def is_urgent(self) -> bool:
        return any(finding.leaves_a_gap for finding in self.findings)


def recommend(
    findings: Iterable[Finding], scoring: Scoring, analysis: Analysis
) -> list[Recommendation]:
    """Best first, and not all of one kind."""
    actions: defaultdict[tuple[str, str], list[Finding]] = defaultdict(list)
    for finding in findings:
        advice = analysis.project.catalogue.rules[finding.rule].advice or finding.message
        is_local = "{symbol}" in advice or "{path}" in advice
        subject = f"{finding.path}:{finding.symbol}" if is_local else ""
        actions[advice, finding.group or subject].append(finding)

    kinds: defaultdict[str, list[Recommendation]] = defaultdict(list)
    for (advice, _), gathered in actions.items():
        kinds[advice].append(_recommendation(advice, gathered, scoring, analysis))
    # The fifth best of a kind is worth a fifth: five modules to split are one piece of advice.
    ranked = [
        (not item.is_urgent, -item.gain / turn, item.path, item.line, item.title, item)
        for items in kinds.values()
        for turn, item in enumerate(sorted(items, key=lambda item: -item.gain), 1)
    ]
    return [entry[-1] for entry in sorted(ranked, key=lambda entry: entry[:-1])]


def tangle_of(finding: Finding, analysis: Analysis) -> Tangle | None:
    file = analysis.project.files[finding.path]
    if finding.rule != "import-cycle" or not isinstance(file, Module):
        return None
    return analysis.views.tangles.around(file)


def _recommendation(
    advice: str, findings: list[Finding], scoring: Scoring, analysis: Analysis
) -> Recommendation:
    first = findings[0]
    path, line = first.path, first.line
    if tangle := tangle_of(first, analysis):
        path, line = tangle.cut[0].importer.path, tangle.cut[0].statement.line
        title = advice.format(cut=count(len(tangle.cut), "import"), size=len(tangle.modules))
    else:
        title = advice.format(path=path, symbol=first.symbol, uses=count(len(findings), "use"))
    priority = max((finding.severity for finding in findings), key=SEVERITIES.index)
    return Recommendation(title, priority, scoring.gain(findings), path, line, findings)
