"""The report's rows of figures, and the nested maps that are drawn from them."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from lintwell.core.model.finding import Finding
from lintwell.core.model.score import light_of

Status: TypeAlias = Literal["healthy", "attention", "critical", "unmeasured"]
STATUSES: tuple[Status, ...] = ("healthy", "attention", "critical", "unmeasured")


class Row(NamedTuple):
    name: str
    path: str
    """Its file, or the folder that holds all of its files."""
    sloc: int
    modules: int
    findings: int
    score: float | None
    status: Status
    points_lost: float
    """Its share of what the whole falls short of 100."""
    complexity_index: float | None = None
    band: str | None = None
    """That of its largest module."""
    classes: int | None = None
    members_per_class: float | None = None
    fan_in: int = 0
    fan_out: int = 0


def status_of(score: float | None, findings: Sequence[Finding]) -> Status:
    """The worst signal wins, since a long clean module could hide a finding in its score."""
    if score is None:
        return "unmeasured"
    if light_of(score) == "red":
        return "critical"
    is_severe = any(finding.severity == "high" or finding.is_tool_error for finding in findings)
    return "attention" if is_severe or light_of(score) == "yellow" else "healthy"


class Area(NamedTuple):
    row: Row
    marks: Sequence[str]
    """`god`, `dead end` or `unconnected` among its siblings, or a pack's word for what it is."""
    cycle: int | None
    """Siblings that lead to each other have the same number."""
    files: Sequence[str]
    """Those that are in none of its parts."""
    inside: "Map | None"


class Map(NamedTuple):
    areas: Sequence[Area]
    wires: Mapping[tuple[int, int], int]
    """From importer to imported, by their place in `areas`, with the number of imports."""
