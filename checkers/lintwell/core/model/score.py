"""Scores from 0 to 100, their categories and their traffic lights."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

Light: TypeAlias = Literal["green", "yellow", "red"]
_MIN_GREEN_SCORE = 80
_MIN_YELLOW_SCORE = 50


class Category(NamedTuple):
    name: str
    weight: float
    score: float | None  # None if the category was not measured.
    findings: int  # A count.
    factors: Sequence[str] = ()
    """Phrases that explain the score, on a pack's scorecard."""


class Scorecard(NamedTuple):
    kind: str  # What is scored, such as the Python code or a plugin.
    name: str
    score: float | None
    light: Light | None
    categories: Sequence[Category]


def light_of(score: float) -> Light:
    if score >= _MIN_GREEN_SCORE:
        return "green"
    return "yellow" if score >= _MIN_YELLOW_SCORE else "red"


def shown_score(score: float) -> str:
    """Return the score as a whole number, or with a decimal if rounding would change its light."""
    rounded = math.floor(score + 0.5)
    return str(rounded if light_of(rounded) == light_of(score) else math.floor(score * 10) / 10)


def score_text(score: float | None) -> str:
    return "-" if score is None else shown_score(score)
