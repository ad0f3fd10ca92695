"""Prints the score over time, the files that grew or shrank, and costly files edited often."""

import math
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TextIO

from rich.text import Text

from lintwell.core.model.score import light_of
from lintwell.report.render.phrases import trend_line
from lintwell.report.terminal.screen import Screen, fit_name, paragraph
from lintwell.report.trend import Growth, Sample, Trend

_PLOT_WIDTH = 36
_PATH_WIDTH = 58
_MAX_ROWS = 5


def print_trend(trend: Trend, root: Path, stream: TextIO, *, full: bool = False) -> None:
    screen = Screen(stream, root, full=full)
    screen.show(
        paragraph(f"{trend.name}: {trend_line(trend)}", "bold"),
        chart_lines(trend, screen),
        hotspot_lines(trend, screen),
        *_growth_tables(trend, screen),
        (line for note in trend.notes for line in paragraph(note, "dim")),
    )


def chart_lines(trend: Trend, screen: Screen) -> Iterator[Text]:
    """Yield a row for each sample. The axis need not start at 0, so it has dots and not bars."""
    scores = [s.score for s in trend.samples if s.score is not None] or [0, 100]
    axis_max = max(math.ceil(max(scores)), 2)
    axis_min = min(math.floor(min(scores)), axis_max - 2)
    axis = f"{axis_min:<{_PLOT_WIDTH // 2}}{axis_max:>{_PLOT_WIDTH // 2}}"
    yield Text(f"date       commit  score  {axis}    lines findings", "bold")
    for sample in trend.samples:
        mark = " " if sample.complete else "*"
        score = "-" if sample.score is None else f"{sample.score:.1f}"
        yield Text.assemble(
            f"{sample.date} ",
            (sample.commit[:7], "dim"),
            f" {score:>5}{mark} ",
            _dot_on_axis(sample, axis_min, axis_max, screen),
            f"{sample.sloc:>9,}{sample.findings:>9,}",
        )
    if not all(sample.complete for sample in trend.samples):
        yield Text("* incomplete", "dim")


def hotspot_lines(trend: Trend, screen: Screen) -> Iterator[Text]:
    if trend.hotspots:
        title = "Hotspots: debt that is often edited"
        yield Text(f"{title:<{_PATH_WIDTH}}   commits points lost", "bold")
    for path, changes, lost in screen.truncate(trend.hotspots, _MAX_ROWS):
        yield Text.assemble(_path_cell(path, screen), f"{changes:>10,}{lost:>12.2f}")
    yield from screen.more_note(trend.hotspots, _MAX_ROWS, "hotspot")


def _dot_on_axis(sample: Sample, axis_min: int, axis_max: int, screen: Screen) -> Text:
    if sample.score is None:
        return Text("nothing to score".ljust(_PLOT_WIDTH), "dim")
    track, dot = ".o" if screen.ascii_only else "·●"
    column = round((sample.score - axis_min) / (axis_max - axis_min) * (_PLOT_WIDTH - 1))
    before, after = track * column, track * (_PLOT_WIDTH - 1 - column)
    return Text.assemble((before, "dim"), (dot, light_of(sample.score)), (after, "dim"))


def _growth_tables(trend: Trend, screen: Screen) -> list[Iterable[Text]]:
    kinds = {
        "Growing": trend.growing,
        "Shrinking": trend.shrinking,
        "New": trend.new,
        "Removed": trend.removed,
    }
    return [_growth_table(label, files, screen) for label, files in kinds.items() if files]


def _growth_table(label: str, files: Sequence[Growth], screen: Screen) -> Iterator[Text]:
    title = f"{label}: {len(files):,}"
    yield Text(f"{title:<{_PATH_WIDTH}}     lines      change", "bold")
    for path, before, after in screen.truncate(files, _MAX_ROWS):
        yield Text.assemble(_path_cell(path, screen), f"{after:>10,}{after - before:>+12,}")


def _path_cell(path: str, screen: Screen) -> tuple[str, str]:
    shown = screen.path(path)
    cell = shown.ljust(_PATH_WIDTH) if screen.full else fit_name(shown, _PATH_WIDTH)
    return cell, "cyan"
