"""The packs' tables."""

from collections.abc import Iterable, Iterator

from rich.text import Text

from lintwell.core.model.section import TextTable
from lintwell.report.render.chapters import chapters_of
from lintwell.report.report import Report
from lintwell.report.terminal.screen import WIDTH, Screen, fitted, paragraph, wrap

_LEAST_PROSE = 30
_LIGHTS = ("green", "yellow", "red")


def chapters(report: Report, screen: Screen) -> Iterator[Iterable[Text]]:
    for chapter in chapters_of(report):
        for number, sheet in enumerate(
            chapter.tables if screen.full or not chapter.is_minor else ()
        ):
            heading = () if number else paragraph(chapter.title, "bold")
            yield [*heading, *_table(sheet, screen), *paragraph(sheet.note)]


def _table(sheet: TextTable, screen: Screen) -> Iterator[Text]:
    if not sheet.rows:
        return
    rows = [[sheet.title, *sheet.heads], *screen.first(sheet.rows, sheet.terminal_rows)]
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    widths = widths[: len(widths) - sheet.prose]
    taken = sum(widths) + len(widths)
    first = first if screen.full else min(first, WIDTH - taken - _LEAST_PROSE * sheet.prose)
    for number, (name, *cells) in enumerate(rows):
        figures = (
            (f" {c:>{w}}", c if c in _LIGHTS else "") for c, w in zip(cells, widths, strict=False)
        )
        margin = first + taken + 2
        words = wrap(cells[-1], max(WIDTH - margin, 20), indent=0) if sheet.prose else []
        style = "" if number else "dim"
        yield Text.assemble(fitted(name, first), *figures, "  ", *words[:1], style=style)
        yield from (Text(" " * margin + line) for line in words[1:])
    yield from screen.rest(sheet.rows, sheet.terminal_rows, "row")
