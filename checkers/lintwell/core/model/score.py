"""Scores from 0 to 100, their categories and their traffic lights."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

Light: TypeAlias = Literal["green", "yellow", "red"]
GREEN_FROM = 80
YELLOW_FROM = 50


class Category(NamedTuple):
    name: str
    weight: float
    score: float | None
    """None if it was not measured."""
    findings: int
    factors: Sequence[str] = ()
    """In a rubric, what made it so."""


class Scorecard(NamedTuple):
    kind: str
    name: str
    score: float | None
    light: Light | None
    categories: Sequence[Category]


def light_of(score: float) -> Light:
    return "green" if score >= GREEN_FROM else "yellow" if score >= YELLOW_FROM else "red"


def shown_score(score: float) -> str:
    """A whole number, unless that would put it in another light's band."""
    rounded = math.floor(score + 0.5)
    return str(rounded if light_of(rounded) == light_of(score) else math.floor(score * 10) / 10)


def score_text(score: float | None) -> str:
    return "-" if score is None else shown_score(score)
