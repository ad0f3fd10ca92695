"""A pack's *section* of the report: chapters of tables, as data that every format can show."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from lintwell.core.model.project_map import Area, Row
from lintwell.core.model.scorecard import PackScorecard


class TextTable(NamedTuple):
    title: str
    """The title, which also heads the first column."""
    headings: Sequence[str] = ()
    """The headings of the other columns."""
    rows: Sequence[Sequence[str]] = ()
    note: str = ""
    has_prose: bool = False
    """Whether the last column holds sentences, which are wrapped."""
    terminal_rows: int = 12
    """How many rows a terminal shows without `--full`."""
    row_paths: Sequence[str] = ()
    """The file or folder that each row is about. The HTML page links it to the findings there."""


class Chapter(NamedTuple):
    title: str
    tables: Sequence[TextTable]
    scorecard: PackScorecard | None = None
    """A scorecard whose score, categories and advice the report adds to the chapter."""
    score_note: str = ""
    is_minor: bool = False
    """Whether only the HTML page and `--full` show it."""


class Section(NamedTuple):
    json: Mapping[str, Any] = {}
    """Keys for the top level of the JSON report."""
    counts: Sequence[str] = ()
    """Phrases such as "3 files", for the line below the score."""
    chapters: Sequence[Chapter] = ()
    areas: Sequence[Area] = ()
    """The pack's files and folders, as shapes for the map on the HTML page."""
    stage_rows: Sequence[Row] = ()
    """The main parts of the pack's code, for the table of stages."""
    notes: Mapping[str, str] = {}
    """Lines for the end of the report, by their label."""
    not_measured: Sequence[str] = ()
    """Phrases for what its rules could not check."""
    incomplete: Mapping[str, int] = {}
    """How many of each thing, by its noun, made the report incomplete."""
    why_no_score: str = ""
    """A clause to show if the report has no score."""
