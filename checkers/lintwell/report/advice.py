"""Recommendations: actions with their gain and effort, in the order in which to take them."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from lintwell.core.engine.analysis import Analysis
from lintwell.core.model.advice import OVERHEAD_MINUTES, Recommendation
from lintwell.core.model.finding import SEVERITIES, Finding
from lintwell.core.model.rule import Rule
from lintwell.core.model.scorecard import PackScorecard
from lintwell.core.model.wording import figure
from lintwell.packs.python.crash.summary import ImportCrash
from lintwell.report.actions import Action, actions_for

_MOST_OF_A_KIND = 2


def recommend(
    findings: Sequence[Finding],
    crashes: Iterable[ImportCrash],
    gain: Callable[[Sequence[Finding]], float],
    analysis: Analysis,
) -> list[Recommendation]:
    actions = actions_for(findings, crashes, analysis)
    rules = analysis.project.catalogue.rules
    return ranked(_recommendation(action, gain(action.findings), rules) for action in actions)


def advice_for(scorecard: PackScorecard, analysis: Analysis) -> list[Recommendation]:
    fixes = recommend(scorecard.findings, (), scorecard.gain_without, analysis)
    return ranked([*fixes, *scorecard.improvements()])


def ranked(items: Iterable[Recommendation]) -> list[Recommendation]:
    def rank(item: Recommendation) -> tuple[object, ...]:
        worth = item.gain / item.minutes, SEVERITIES.index(item.priority)
        return -item.urgency, -worth[0], -worth[1], item.evidence[0], item.title

    return sorted(items, key=rank)


def shortlist(items: Sequence[Recommendation], most: int) -> list[Recommendation]:
    """The best, in their order, with room for other kinds: five modules to split teach little."""
    seen: Counter[str] = Counter()
    spare = []
    for number, item in enumerate(items):
        kind = item.title.partition(" ")[0] + str(item.urgency)
        seen[kind] += 1
        spare.append((seen[kind] > _MOST_OF_A_KIND and item.urgency < 3, number))
    return [items[number] for number in sorted(number for _, number in sorted(spare)[:most])]


def _recommendation(action: Action, gain: float, rules: Mapping[str, Rule]) -> Recommendation:
    priority = max((finding.severity for finding in action.findings), key=SEVERITIES.index)
    minutes = round(OVERHEAD_MINUTES + action.minutes)
    return Recommendation(
        action.title,
        priority,
        gain,
        minutes,
        action.evidence,
        action.steps,
        action.findings,
        list(_measures(action.findings, rules)),
        _urgency(action.findings[0], rules),
    )


def _measures(findings: Iterable[Finding], rules: Mapping[str, Rule]) -> Iterator[str]:
    for finding in findings:
        measure = rules[finding.rule].measure
        if measure and finding.value is not None:
            yield measure.format(value=f"{float(figure(finding.value)):,.12g}")


def _urgency(finding: Finding, rules: Mapping[str, Rule]) -> int:
    """Crashes come first, those of high severity ahead; then what cannot be checked or run."""
    if finding.rule == "import-crash":
        return 3 if finding.severity == "high" else 2
    return 1 if rules[finding.rule].urgent else 0
