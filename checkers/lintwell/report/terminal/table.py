"""The terminal report's tables of stages (the project's main packages) and of modules."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from lintwell.core.model.project_map import Row
from lintwell.core.model.score import score_text
from lintwell.core.model.wording import join_words
from lintwell.report.render.phrases import parts_label, status_counts, table_legend
from lintwell.report.report import Report
from lintwell.report.terminal.screen import Screen, fit, paragraph

_NAME_WIDTH = 25
_COLOURS = {"healthy": "green", "attention": "yellow", "critical": "red", "unmeasured": "dim"}
_MARKS = {"attention": "!", "critical": "!!"}


def parts(report: Report, screen: Screen) -> Iterator[Text]:
    table, label = report.table, parts_label(report)
    if not any(band.sloc for band in report.bands):
        return
    limit = 15 if report.scope else 4
    title = f"Largest {label.lower()}" if len(table.parts) > limit else label
    yield from _rows(title, table.parts, limit, screen)
    if (lost := sum(row.points_lost for row in table.loose_modules)) >= 1:
        names = join_words([screen.path(row.path) for row in table.loose_modules], 2)
        yield from paragraph(f"In none of them: {names}; {lost:.1f} points lost")
    if table.parts != table.modules:
        yield Text(f"{label + ':':<9}{status_counts(table.statuses['stages'], ' (!)', ' (!!)')}")
    if len(table.modules) > 1:
        yield Text(f"Modules: {status_counts(table.statuses['modules'])}")
        yield from paragraph(f"By size: {', '.join(_bands(report))}", indent=9)
    if table.parts:
        yield from (Text(line, "dim") for line in table_legend(label))


def modules(report: Report, screen: Screen) -> Iterator[Text]:
    table = report.table
    if screen.full and {row.path for row in table.modules} != {row.path for row in table.parts}:
        yield from _rows("Modules, costliest first", table.modules, 0, screen)


def neighbours(report: Report, screen: Screen) -> Iterator[Text]:
    if report.scope and report.table.modules:
        for label, names in zip(("Imported by", "Imports"), report.table.neighbours, strict=True):
            shown = (
                join_words(names, len(names) if screen.full else 3) if names else "no other module"
            )
            yield from paragraph(f"{label}: {shown}")


def _bands(report: Report) -> Iterator[str]:
    total = sum(band.sloc for band in report.bands)
    for band in report.bands:
        if band.modules:
            unit = " of lines" if band is report.bands[0] else ""
            yield f"{band.modules:,} {band.name} ({band.sloc / total:.0%}{unit})"


def _rows(title: str, rows: Sequence[Row], limit: int, screen: Screen) -> Iterator[Text]:
    shown = screen.limit(rows, limit)
    if not shown:
        return
    width = max(_NAME_WIDTH, *(len(row.name) for row in shown)) if screen.full else _NAME_WIDTH
    yield Text(f"{title:<{width}} score   size     index   lines classes members  in out", "bold")
    for row in shown:
        members = "-" if row.members_per_class is None else f"{row.members_per_class:.1f}"
        band = "-" if row.band == "healthy" else row.band
        yield Text.assemble(
            fit(row.name, width),
            (f"{score_text(row.score):>6}{_MARKS.get(row.status, ''):<3}", _COLOURS[row.status]),
            f"{band:<7}{row.complexity_index or 0:>7.1f}{row.sloc:>8,}",
            f"{row.classes or 0:>8,}{members:>8}{row.fan_in:>4}{row.fan_out:>4}",
        )
