"""The score over time, what grew, and the hotspots."""

import math
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TextIO

from rich.text import Text

from lintwell.core.model.score import light_of
from lintwell.report.render.phrases import trend_line
from lintwell.report.terminal.screen import Screen, fitted, paragraph
from lintwell.report.trend import Growth, Sample, Trend

_PLOT = 36
_PATH = 58
_MOST = 5


def print_trend(trend: Trend, root: Path, stream: TextIO, *, full: bool = False) -> None:
    screen = Screen(stream, root, full=full)
    screen.show(
        paragraph(f"{trend.name}: {trend_line(trend)}", "bold"),
        chart(trend, screen),
        hotspots(trend, screen),
        *_growth(trend, screen),
        (line for note in trend.notes for line in paragraph(note, "dim")),
    )


def chart(trend: Trend, screen: Screen) -> Iterator[Text]:
    """The axis covers only the scores that occur, so they are dots and not bars."""
    scores = [s.score for s in trend.samples if s.score is not None] or [0, 100]
    high = max(math.ceil(max(scores)), 2)
    low = min(math.floor(min(scores)), high - 2)
    axis = f"{low:<{_PLOT // 2}}{high:>{_PLOT // 2}}"
    yield Text(f"date       commit  score  {axis}    lines findings", "bold")
    for sample in trend.samples:
        score = "-" if sample.score is None else f"{sample.score:.1f}"
        yield Text.assemble(
            f"{sample.date} ",
            (sample.commit[:7], "dim"),
            f" {score:>5}{' ' if sample.complete else '*'} ",
            _dot(sample, low, high, screen),
            f"{sample.sloc:>9,}{sample.findings:>9,}",
        )
    if not all(sample.complete for sample in trend.samples):
        yield Text("* incomplete", "dim")


def hotspots(trend: Trend, screen: Screen) -> Iterator[Text]:
    if trend.hotspots:
        yield Text(
            f"{'Hotspots: debt that is often edited':<{_PATH}}   commits points lost", "bold"
        )
    for path, changes, lost in screen.first(trend.hotspots, _MOST):
        yield Text.assemble(_path(path, screen), f"{changes:>10,}{lost:>12.2f}")
    yield from screen.rest(trend.hotspots, _MOST, "hotspot")


def _dot(sample: Sample, low: int, high: int, screen: Screen) -> Text:
    if sample.score is None:
        return Text("nothing to score".ljust(_PLOT), "dim")
    track, dot = ".o" if screen.is_plain else "·●"
    place = round((sample.score - low) / (high - low) * (_PLOT - 1))
    before, after = track * place, track * (_PLOT - 1 - place)
    return Text.assemble((before, "dim"), (dot, light_of(sample.score)), (after, "dim"))


def _growth(trend: Trend, screen: Screen) -> list[Iterable[Text]]:
    kinds = {
        "Growing": trend.growing,
        "Shrinking": trend.shrinking,
        "New": trend.new,
        "Removed": trend.removed,
    }
    return [_modules(label, found, screen) for label, found in kinds.items() if found]


def _modules(label: str, found: Sequence[Growth], screen: Screen) -> Iterator[Text]:
    yield Text(f"{f'{label}: {len(found):,}':<{_PATH}}     lines      change", "bold")
    for path, before, after in screen.first(found, _MOST):
        yield Text.assemble(_path(path, screen), f"{after:>10,}{after - before:>+12,}")


def _path(path: str, screen: Screen) -> tuple[str, str]:
    shown = screen.path(path)
    return shown.ljust(_PATH) if screen.full else fitted(shown, _PATH), "cyan"
