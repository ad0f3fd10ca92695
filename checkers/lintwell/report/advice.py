"""Recommendations: actions with their gain and effort, in the order in which to take them."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from lintwell.core.engine.analysis import Analysis
from lintwell.core.model.finding import SEVERITIES, Finding, Severity
from lintwell.packs.python.crash.summary import ImportCrash
from lintwell.report.actions import Action, Evidence, actions_for

SETTING_OUT = 15
"""Minutes that any change takes: finding one's way, running the tests, the review."""
_HOUR, _DAY = 60, 480
_MOST_OF_A_KIND = 2
_CANNOT_RUN = frozenset(
    {"unreadable-file", "internal-error", "invalid-plugin", "invalid-workflow", "dead-route"}
)


class Recommendation(NamedTuple):
    title: str
    priority: Severity
    gain: float
    """The points that the score rises by when its findings are gone."""
    minutes: int
    evidence: Sequence[Evidence]
    """The first is where to start."""
    steps: Sequence[str]
    findings: Sequence[Finding]

    @property
    def effort(self) -> str:
        return "small" if self.minutes <= _HOUR else "medium" if self.minutes <= _DAY else "large"

    @property
    def duration(self) -> str:
        """As rough as the estimate is."""
        if self.minutes < _HOUR - 5:
            return f"{round(self.minutes, -1)} min"
        hours, days = round(self.minutes / _HOUR), round(self.minutes / _DAY)
        return f"{hours} h" if self.minutes < _DAY else f"{days} d"

    @property
    def urgency(self) -> int:
        """Crashes come first, the grave ones ahead; then what cannot be checked or run."""
        rule = self.findings[0].rule if self.findings else ""
        if rule == "import-crash":
            return 3 if self.findings[0].severity == "high" else 2
        return int(rule in _CANNOT_RUN)


def recommend(
    findings: Sequence[Finding],
    crashes: Iterable[ImportCrash],
    gain: Callable[[Sequence[Finding]], float],
    analysis: Analysis,
) -> list[Recommendation]:
    actions = actions_for(findings, crashes, analysis)
    return ranked(_recommendation(action, gain(action.findings)) for action in actions)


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


def _recommendation(action: Action, gain: float) -> Recommendation:
    priority = max((finding.severity for finding in action.findings), key=SEVERITIES.index)
    minutes = round(SETTING_OUT + action.minutes)
    return Recommendation(
        action.title, priority, gain, minutes, action.evidence, action.steps, action.findings
    )
