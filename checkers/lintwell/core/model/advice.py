"""What the report recommends."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from lintwell.core.model.finding import Finding, Severity


class Evidence(NamedTuple):
    path: str
    line: int
    text: str


_HOUR, _DAY = 60, 480
OVERHEAD_MINUTES = 15
"""Minutes that any change takes: finding one's way, running the tests, the review."""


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
    measures: Sequence[str] = ()
    """The values of its findings in words, such as "900 lines"."""
    urgency: int = 0
    """A more urgent recommendation comes first, whatever it gains."""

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

    def as_json(self) -> dict[str, Any]:
        return {
            "title": self.title,
            "priority": self.priority,
            "gain": self.gain,
            "minutes": self.minutes,
            "evidence": [evidence._asdict() for evidence in self.evidence],
            "steps": self.steps,
            "findings": len(self.findings),
            "effort": self.effort,
            "path": self.evidence[0].path,
            "line": self.evidence[0].line,
            "rules": sorted({finding.rule for finding in self.findings}),
        }


def improvement(
    title: str, gain: float, minutes_each: int, places: list[Evidence]
) -> Recommendation:
    """What a rubric rewards, and no rule asks for."""
    minutes = OVERHEAD_MINUTES + minutes_each * len(places)
    return Recommendation(title, "low", gain, minutes, places, (), ())
