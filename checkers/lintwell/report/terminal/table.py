"""The terminal report's tables of stages (the project's main packages) and of modules."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from lintwell.core.model.project_map import Row
from lintwell.core.model.score import score_text
from lintwell.core.model.wording import join_words
from lintwell.report.render.phrases import parts_label, status_counts_text, table_legend
from lintwell.report.report import Report
from lintwell.report.terminal.screen import Screen, fit_name, paragraph

_MIN_NAME_WIDTH, _MAX_NAME_WIDTH = 25, 54
_COLOURS = {"healthy": "green", "attention": "yellow", "critical": "red", "unmeasured": "dim"}
_MARKS = {"attention": "!", "critical": "!!"}
_MARKS_LEGEND = "! needs attention, !! critical. In and out count the imports between them."


def stage_table_lines(report: Report, screen: Screen) -> Iterator[Text]:
    table, label = report.table, parts_label(report)
    if not any(row.sloc for row in (*table.part_rows, *table.module_rows)):
        return
    max_rows = 10 if report.scope else 4
    title = label
    if len(table.part_rows) > max_rows and not screen.full:
        title = f"Largest of {len(table.part_rows)} {label.lower()}"
    yield from _table_lines(title, table.part_rows, max_rows, screen)
    if (lost := sum(row.points_lost for row in table.rows_outside_parts)) >= 1:
        names = join_words([screen.path(row.path) for row in table.rows_outside_parts], 1)
        yield from paragraph(f"In none of them: {names}; {lost:.1f} points lost")
    if screen.full:
        yield from _count_lines(report, label)
    if table.part_rows:
        legend = table_legend(label) if screen.full else [_MARKS_LEGEND]
        yield from (Text(line, "dim") for line in legend)


def _count_lines(report: Report, label: str) -> Iterator[Text]:
    table = report.table
    if table.part_rows != table.module_rows:
        counts = status_counts_text(table.status_counts["stages"], with_marks=True)
        yield Text(f"{label}:".ljust(9) + counts)
    if len(table.module_rows) > 1:
        yield Text(f"Modules: {status_counts_text(table.status_counts['modules'])}")
        yield from paragraph(f"By size: {', '.join(_size_band_phrases(report))}", indent=9)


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
    width = max(_MIN_NAME_WIDTH, *(len(row.name) for row in shown))
    short_names = {fit_name(row.name, _MAX_NAME_WIDTH) for row in shown}
    if not screen.full and len(short_names) == len(shown):
        width = min(width, _MAX_NAME_WIDTH)
    details = "size     index classes members" if screen.full else ""
    yield Text(f"{title:<{width}} score   {details}   lines  in out", "bold")
    for row in shown:
        yield Text.assemble(
            fit_name(row.name, width),
            (f"{score_text(row.score):>6}{_MARKS.get(row.status, ''):<3}", _COLOURS[row.status]),
            _detail_cells(row) if screen.full else "",
            f"{row.sloc:>8,}{row.fan_in:>4}{row.fan_out:>4}",
        )


def _detail_cells(row: Row) -> str:
    members = "-" if row.members_per_class is None else f"{row.members_per_class:.1f}"
    band = "-" if row.band in ("healthy", None) else row.band
    classes = "-" if row.classes is None else f"{row.classes:,}"
    return f"{band:<7}{row.complexity_index or 0:>7.1f}{classes:>8}{members:>8}"
