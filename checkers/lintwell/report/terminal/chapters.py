"""The tables that packs add to the terminal report."""

from collections.abc import Iterable, Iterator, Sequence

from rich.text import Text

from lintwell.core.model.section import Chapter, TextTable
from lintwell.report.render.chapters import chapters_of, is_leading
from lintwell.report.report import Report
from lintwell.report.terminal.screen import WIDTH, Screen, fit_name, paragraph, wrap

_MIN_PROSE_WIDTH = 30
_MAX_TITLES = 3
_COLOUR_WORDS = ("green", "yellow", "red")


def chapter_sections(report: Report, screen: Screen) -> Iterator[Iterable[Text]]:
    """Without `--full`, a scorecard that does not give the report its score has only its title."""
    titles: list[Text] = []
    for chapter in chapters_of(report):
        is_main = is_leading(chapter.scorecard, report) or not report.lead
        if screen.full or (is_main and not chapter.is_minor):
            yield from _chapter_sections(chapter, screen)
        elif not chapter.is_minor:
            titles += paragraph(f"{chapter.title} (--full)")
    yield [*screen.truncate(titles, _MAX_TITLES), *screen.more_note(titles, _MAX_TITLES, "part")]


def _chapter_sections(chapter: Chapter, screen: Screen) -> Iterator[Iterable[Text]]:
    for index, table in enumerate(chapter.tables):
        heading = paragraph(chapter.title, "bold") if index == 0 else ()
        yield [*heading, *_table_lines(table, screen), *paragraph(table.note)]


def _table_lines(table: TextTable, screen: Screen) -> Iterator[Text]:
    if not table.rows:
        return
    rows = [[table.title, *table.headings], *screen.truncate(table.rows, table.terminal_rows)]
    name_width, widths = _widths(rows, screen, table.has_prose)
    margin = name_width + sum(widths) + len(widths) + 2
    for index, (name, *cells) in enumerate(rows):
        figures = [
            (f" {cell:>{width}}", cell if cell in _COLOUR_WORDS else "")
            for cell, width in zip(cells, widths, strict=False)
        ]
        prose = wrap(cells[-1], max(WIDTH - margin, 20), indent=0) if table.has_prose else []
        style = "dim" if index == 0 else ""
        yield Text.assemble(fit_name(name, name_width), *figures, "  ", *prose[:1], style=style)
        yield from (Text(" " * margin + line) for line in prose[1:])
    yield from screen.more_note(table.rows, table.terminal_rows, "row")


def _widths(rows: list[Sequence[str]], screen: Screen, has_prose: bool) -> tuple[int, list[int]]:
    """Return the widths of the first column and the others, except a last one of prose."""
    name_width, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    room = WIDTH
    if has_prose:
        widths, room = widths[:-1], WIDTH - _MIN_PROSE_WIDTH
    if not screen.full:
        name_width = min(name_width, room - sum(widths) - len(widths))
    return name_width, widths
