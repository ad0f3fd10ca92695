"""What a report says of its own making, and a report as it comes back from a file."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from lintwell.core.model.finding import Finding


class Stamp(NamedTuple):
    """What a document was made from. The digests follow content, never dates."""

    place: str
    content: str
    settings: str
    rules: Sequence[str]
    model: int
    selected: bool = False
    """Whether the command line chose the rules."""


class SavedReport(NamedTuple):
    name: str | None
    score: float | None
    light: str | None
    complete: bool
    model: int | None
    categories: Mapping[str, float | None]
    unimportable: Sequence[str]
    findings: Sequence[Finding]
    """Those in the baseline too."""
    source_lines: int
    advice: str | None
    """The first recommendation."""
    stamp: Stamp | None
    """None in the earliest reports."""
