"""The positions of the points and axis ticks in the chart of a project's score over time."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from lintwell.report.trend import Sample, Trend

_TICK_SPACINGS = (0.5, 1, 2, 5, 10, 25)
_MAX_TICK_GAPS = 4


class Point(NamedTuple):
    percent_from_left: float
    percent_from_top: float
    sample: Sample


class Chart(NamedTuple):
    points: Sequence[Point]
    ticks: Sequence[tuple[float, float]]
    """Each axis tick's percentage from the top, and its score."""


def chart_of(trend: Trend) -> Chart | None:
    """Return a chart with evenly spaced points, or None if there are fewer than two scores."""
    if len(trend.comparable_scores) < 2:
        return None
    scores = [score for _, score in trend.comparable_scores]
    step = next(s for s in _TICK_SPACINGS if max(scores) - min(scores) <= _MAX_TICK_GAPS * s)
    top_tick = max(math.ceil(max(scores) / step), 2)
    bottom_tick = min(math.floor(min(scores) / step), top_tick - 2)

    def percent_from_top(score: float) -> float:
        return round(100 * (top_tick - score / step) / (top_tick - bottom_tick), 2)

    points = [
        Point(round(100 * index / (len(scores) - 1), 2), percent_from_top(score), sample)
        for index, (sample, score) in enumerate(trend.comparable_scores)
    ]
    tick_scores = [tick * step for tick in range(bottom_tick, top_tick + 1)]
    return Chart(points, [(percent_from_top(score), score) for score in tick_scores])
