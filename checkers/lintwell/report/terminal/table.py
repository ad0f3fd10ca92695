"""The terminal report's tables of stages (the project's main packages) and of modules."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from lintwell.core.model.project_map import Row
from lintwell.core.model.score import score_text
from lintwell.core.model.wording import join_words
from lintwell.report.render.phrases import parts_label, status_counts_text, table_legend
from lintwell.report.report import Report
from lintwell.report.terminal.screen import Screen, fit_name, paragraph

_NAME_WIDTH = 25
_COLOURS = {"healthy": "green", "attention": "yellow", "critical": "red", "unmeasured": "dim"}
_MARKS = {"attention": "!", "critical": "!!"}


def stage_table_lines(report: Report, screen: Screen) -> Iterator[Text]:
    table, label = report.table, parts_label(report)
    if not any(band.sloc for band in report.size_bands):
        return
    max_rows = 15 if report.scope else 4
    title = f"Largest {label.lower()}" if len(table.part_rows) > max_rows else label
    yield from _table_lines(title, table.part_rows, max_rows, screen)
    if (lost := sum(row.points_lost for row in table.rows_outside_parts)) >= 1:
        names = join_words([screen.path(row.path) for row in table.rows_outside_parts], 2)
        yield from paragraph(f"In none of them: {names}; {lost:.1f} points lost")
    if table.part_rows != table.module_rows:
        counts = status_counts_text(table.status_counts["stages"], with_marks=True)
        yield Text(f"{label}:".ljust(9) + counts)
    if len(table.module_rows) > 1:
        yield Text(f"Modules: {status_counts_text(table.status_counts['modules'])}")
        yield from paragraph(f"By size: {', '.join(_size_band_phrases(report))}", indent=9)
    if table.part_rows:
        yield from (Text(line, "dim") for line in table_legend(label))


def module_table_lines(report: Report, screen: Screen) -> Iterator[Text]:
    modules, parts = report.table.module_rows, report.table.part_rows
    if screen.full and {row.path for row in modules} != {row.path for row in parts}:
        yield from _table_lines("Modules, costliest first", modules, 0, screen)


def import_lines(report: Report, screen: Screen) -> Iterator[Text]:
    if report.scope and report.table.module_rows:
        importers, imports = report.table.importers_and_imports
        for label, names in (("Imported by", importers), ("Imports", imports)):
            max_names = len(names) if screen.full else 3
            shown = join_words(names, max_names) if names else "no other module"
            yield from paragraph(f"{label}: {shown}")


def _size_band_phrases(report: Report) -> Iterator[str]:
    total = sum(band.sloc for band in report.size_bands)
    for band in report.size_bands:
        if band.modules:
            unit = " of lines" if band is report.size_bands[0] else ""
            yield f"{band.modules:,} {band.name} ({band.sloc / total:.0%}{unit})"


def _table_lines(title: str, rows: Sequence[Row], max_rows: int, screen: Screen) -> Iterator[Text]:
    shown = screen.truncate(rows, max_rows)
    if not shown:
        return
    width = max(_NAME_WIDTH, *(len(row.name) for row in shown)) if screen.full else _NAME_WIDTH
    yield Text(f"{title:<{width}} score   size     index   lines classes members  in out", "bold")
    for row in shown:
        members = "-" if row.members_per_class is None else f"{row.members_per_class:.1f}"
        band = "-" if row.band == "healthy" else row.band
        yield Text.assemble(
            fit_name(row.name, width),
            (f"{score_text(row.score):>6}{_MARKS.get(row.status, ''):<3}", _COLOURS[row.status]),
            f"{band:<7}{row.complexity_index or 0:>7.1f}{row.sloc:>8,}",
            f"{row.classes or 0:>8,}{members:>8}{row.fan_in:>4}{row.fan_out:>4}",
        )
