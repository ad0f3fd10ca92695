"""Where the trend's samples lie in a chart, as percentages of its size."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from lintwell.report.trend import Sample, Trend

_STEPS = (0.5, 1, 2, 5, 10, 25)
_MAX_STEPS = 4


class Point(NamedTuple):
    x: float
    y: float
    sample: Sample


class Chart(NamedTuple):
    points: Sequence[Point]
    ticks: Sequence[tuple[float, float]]
    """The height and the score of each tick on the axis."""


def chart_of(trend: Trend) -> Chart | None:
    """Space the samples evenly, as they are in the history."""
    if len(trend.scored) < 2:
        return None
    scores = [score for _, score in trend.scored]
    step = next(step for step in _STEPS if max(scores) - min(scores) <= _MAX_STEPS * step)
    top = max(math.ceil(max(scores) / step), 2)
    bottom = min(math.floor(min(scores) / step), top - 2)

    def height(score: float) -> float:
        return round(100 * (top - score / step) / (top - bottom), 2)

    points = [
        Point(round(100 * index / (len(scores) - 1), 2), height(score), sample)
        for index, (sample, score) in enumerate(trend.scored)
    ]
    return Chart(points, [(height(tick * step), tick * step) for tick in range(bottom, top + 1)])
