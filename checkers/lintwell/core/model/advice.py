"""The recommendations in a report, each with its *evidence*: the locations to change."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Any, NamedTuple

from lintwell.core.model.finding import Finding, Severity


class Evidence(NamedTuple):
    path: str
    line: int
    text: str


_HOUR_MINUTES, WORKDAY_MINUTES = 60, 480
OVERHEAD_MINUTES = 15
"""Minutes that any change takes: finding one's way, running the tests, the review."""


class Urgency(IntEnum):
    """A more urgent recommendation comes first, whatever it gains."""

    NONE = 0
    HOTSPOT = 1  # The code is both bad and often changed.
    DEFECT = 2
    FAILURE = 3  # The defect is sure to fail for someone.
    IMPORT_FAILS = 4
    PACKAGE_FAILS = 5


class Recommendation(NamedTuple):
    title: str
    priority: Severity
    gain: float
    """The points that the score rises by when its findings are gone."""
    minutes: int  # The estimated time for the work.
    evidence: Sequence[Evidence]
    """The locations to change, beginning with the best one to start at."""
    steps: Sequence[str]
    findings: Sequence[Finding]
    reason: str
    """Why it is in its place in the list, such as "changed in 41 commits this year"."""
    weight: float
    """Of two that are equally urgent, the one with more weight comes first."""
    value_phrases: Sequence[str] = ()
    """The values of its findings in words, such as "900 lines"."""
    urgency: Urgency = Urgency.NONE

    @property
    def effort(self) -> str:
        if self.minutes <= _HOUR_MINUTES:
            return "small"
        return "medium" if self.minutes <= WORKDAY_MINUTES else "large"

    @property
    def duration(self) -> str:
        """The estimated time as text, rounded since it is rough."""
        if self.minutes < _HOUR_MINUTES - 5:
            return f"{round(self.minutes, -1)} min"
        hours, days = round(self.minutes / _HOUR_MINUTES), round(self.minutes / WORKDAY_MINUTES)
        return f"{hours} h" if self.minutes < WORKDAY_MINUTES else f"{days} d"

    def as_json(self) -> dict[str, Any]:
        return {
            "title": self.title,
            "reason": self.reason,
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


def rubric_advice(
    title: str, gain: float, minutes_each: int, evidence: list[Evidence]
) -> Recommendation:
    """Return a recommendation that no rule asks for, but a pack's rubric (its scoring) rewards."""
    minutes = OVERHEAD_MINUTES + minutes_each * len(evidence)
    return Recommendation(title, "low", gain, minutes, evidence, (), (), "raises the score", gain)
