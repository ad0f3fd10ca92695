"""The figures for each *part* (file or folder) of a project, and its *area* on a nested map."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from lintwell.core.model.finding import Finding
from lintwell.core.model.score import light_of

Status: TypeAlias = Literal["healthy", "attention", "critical", "unmeasured"]
STATUSES: tuple[Status, ...] = ("healthy", "attention", "critical", "unmeasured")


class Row(NamedTuple):
    name: str
    path: str
    """The part's file, or the folder that holds all of its files."""
    sloc: int  # Source lines of code.
    modules: int  # A count, like `findings` and `classes`. These names are JSON keys.
    findings: int
    score: float | None
    status: Status
    points_lost: float
    """The part's share of the points by which the project falls short of 100."""
    complexity_index: float | None = None
    band: str | None = None
    """The name of the size range, such as `healthy`, that the part's largest module is in."""
    classes: int | None = None
    members_per_class: float | None = None
    fan_in: int = 0
    fan_out: int = 0


def status_of(score: float | None, findings: Sequence[Finding]) -> Status:
    """Return the worse of the score's and the findings' status, as size can dilute a finding."""
    if score is None:
        return "unmeasured"
    if light_of(score) == "red":
        return "critical"
    is_severe = any(finding.severity == "high" or finding.is_tool_error for finding in findings)
    return "attention" if is_severe or light_of(score) == "yellow" else "healthy"


class Area(NamedTuple):
    row: Row
    marks: Sequence[str]
    """Labels such as `god`, `dead end` and `unconnected`, or a pack's word for the kind of area."""
    cycle: int | None
    """The number of the cycle that the area is in with some of its siblings, if any."""
    files: Sequence[str]
    """The area's files that belong to none of the areas inside it."""
    submap: "Map | None"


class Map(NamedTuple):
    areas: Sequence[Area]
    import_counts: Mapping[tuple[int, int], int]
    """The number of imports on each edge, by the importer's and the imported's index in `areas`."""
