"""A report as it is read back from a file, and the stamp that every document carries."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from lintwell.core.model.finding import Finding
from lintwell.core.model.score import Light


class Stamp(NamedTuple):
    """What a document was made from. `content` and `settings` are digests, free of dates."""

    place: str
    """The file or folder that the document covers, or "" for the whole project."""
    content: str
    settings: str
    rules: Sequence[str]
    model: int
    """The version of the scoring formula."""
    selected: bool = False
    """Whether the command line chose the rules."""


class SavedAdvice(NamedTuple):
    title: str
    path: str
    line: int


class SavedReport(NamedTuple):
    name: str | None
    score: float | None
    light: Light | None
    complete: bool
    model_version: int | None
    category_scores: Mapping[str, float | None]
    unimportable_packages: Sequence[str]
    findings: Sequence[Finding]
    """All findings, including those in the baseline."""
    source_lines: int
    advice: Sequence[SavedAdvice]
    """The recommendations, the best first."""
    stamp: Stamp | None
    """Reports of the first release have no stamp."""
