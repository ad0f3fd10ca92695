"""A table, and the chapter that every rubric has."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lintwell.core.model.scorecard import RubricHealth
from lintwell.report.render.phrases import advice_title, points, score_text
from lintwell.report.report import Report
from lintwell.report.score import light_of


class Sheet(NamedTuple):
    title: str
    """Also the head of the first column."""
    heads: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()
    note: str = ""
    prose: bool = False
    """The last column holds sentences."""


class Chapter(NamedTuple):
    title: str
    sheets: Sequence[Sheet]
    is_minor: bool = False
    """One of many, whose line in the overview says nearly all."""
    is_lead: bool = False


def chapter_of(
    health: RubricHealth, report: Report, label: str, note: str, own: Iterable[Sheet]
) -> Chapter:
    """The report's own advice is that of the scorecard that leads it, so that is not repeated."""
    card = health.scorecard
    is_lead = report.lead is not None and report.lead[:2] == card[:2]
    sheets = [_categories(health, note), *own, *(() if is_lead else [_advice(health)])]
    title = f"{label} {card.name}: {score_text(card.score)}/100, {card.light}"
    return Chapter(title, [sheet for sheet in sheets if sheet.rows or sheet.note], is_lead=is_lead)


def _categories(health: RubricHealth, note: str) -> Sheet:
    rows = [
        [c.name, f"{c.weight:g}", score_text(c.score), light_of(c.score or 0), "; ".join(c.factors)]
        for c in health.scorecard.categories
    ]
    return Sheet("Category", ("weight", "score", "light", "because of"), rows, note, prose=True)


def _advice(health: RubricHealth) -> Sheet:
    rows = [
        ["{}:{}".format(*item.evidence[0]), points(item.gain), advice_title(item)]
        for item in health.recommendations
    ]
    return Sheet("Fix first", ("points", "action"), rows, prose=True)
