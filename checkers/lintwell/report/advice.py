"""Recommendations: actions with their gain in score points and their effort, the best first."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from lintwell.core.engine.analysis import Analysis
from lintwell.core.model.advice import OVERHEAD_MINUTES, Recommendation
from lintwell.core.model.finding import SEVERITIES, Finding
from lintwell.core.model.rule import Rule
from lintwell.core.model.scorecard import PackScorecard
from lintwell.core.model.wording import number_text
from lintwell.packs.python.crash.summary import ImportCrash
from lintwell.report.actions import Action, actions_for

_MAX_WITH_SAME_VERB = 2
_SEVERE_CRASH, _CRASH, _URGENT, _NORMAL = 3, 2, 1, 0  # The levels of urgency.


def recommend(
    findings: Sequence[Finding],
    crashes: Iterable[ImportCrash],
    gain_without: Callable[[Sequence[Finding]], float],
    analysis: Analysis,
) -> list[Recommendation]:
    actions = actions_for(findings, crashes, analysis)
    rules = analysis.project.catalogue.rules
    return best_first(_recommendation(a, gain_without(a.findings), rules) for a in actions)


def advice_for(scorecard: PackScorecard, analysis: Analysis) -> list[Recommendation]:
    fixes = recommend(scorecard.findings, (), scorecard.gain_without, analysis)
    return best_first([*fixes, *scorecard.improvements()])


def best_first(items: Iterable[Recommendation]) -> list[Recommendation]:
    def sort_key(item: Recommendation) -> tuple[object, ...]:
        priority = SEVERITIES.index(item.priority)
        return -item.urgency, -item.gain / item.minutes, -priority, item.evidence[0], item.title

    return sorted(items, key=sort_key)


def shortlist(items: Sequence[Recommendation], limit: int) -> list[Recommendation]:
    """Return the best `limit` items, in order. Avoid many whose titles start with the same verb."""
    seen: Counter[str] = Counter()
    preferred: list[int] = []
    repeats: list[int] = []
    for index, item in enumerate(items):
        verb = item.title.partition(" ")[0] + str(item.urgency)
        seen[verb] += 1
        if seen[verb] > _MAX_WITH_SAME_VERB and item.urgency < _SEVERE_CRASH:
            repeats.append(index)
        else:
            preferred.append(index)
    return [items[index] for index in sorted((preferred + repeats)[:limit])]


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
        list(_value_phrases(action.findings, rules)),
        _urgency(action.findings[0], rules),
    )


def _value_phrases(findings: Iterable[Finding], rules: Mapping[str, Rule]) -> Iterator[str]:
    for finding in findings:
        measure = rules[finding.rule].measure
        if measure and finding.value is not None:
            yield measure.format(value=f"{float(number_text(finding.value)):,.12g}")


def _urgency(finding: Finding, rules: Mapping[str, Rule]) -> int:
    if finding.rule == "import-crash":
        return _SEVERE_CRASH if finding.severity == "high" else _CRASH
    if finding.data.get("stops_import"):
        return _CRASH
    return _URGENT if rules[finding.rule].urgent else _NORMAL
