"""The chapters that packs add to the report. The leading scorecard gives the report its score."""

from collections.abc import Sequence

from lintwell.core.model.advice import Recommendation
from lintwell.core.model.score import Scorecard, light_of, score_text
from lintwell.core.model.scorecard import PackScorecard
from lintwell.core.model.section import Chapter, TextTable
from lintwell.report.render.phrases import advice_title, gain_text
from lintwell.report.report import Report


def chapters_of(report: Report) -> list[Chapter]:
    """Return the chapters of all packs, with that of the leading scorecard first."""
    chapters = [chapter for section in report.sections for chapter in section.chapters]
    chapters.sort(key=lambda chapter: not is_leading(chapter.scorecard, report))
    return [_with_scorecard_tables(chapter, report) for chapter in chapters]


def is_leading(scorecard: PackScorecard | None, report: Report) -> bool:
    if not scorecard or not report.lead:
        return False
    return (scorecard.kind, scorecard.name) == (report.lead.kind, report.lead.name)


def _with_scorecard_tables(chapter: Chapter, report: Report) -> Chapter:
    title, tables = chapter.title, list(chapter.tables)
    if chapter.scorecard:
        card = chapter.scorecard.scorecard
        title += f": {score_text(card.score)}/100, {card.light}"
        tables.insert(0, _category_table(card, chapter.score_note))
        # The advice for the leading scorecard is the report's own, and is not repeated.
        if not is_leading(chapter.scorecard, report):
            tables.append(_advice_table(report.advice_by_scorecard[chapter.scorecard]))
    return chapter._replace(title=title, tables=[t for t in tables if t.rows or t.note])


def _category_table(card: Scorecard, note: str) -> TextTable:
    rows = [
        [c.name, f"{c.weight:g}", score_text(c.score), light_of(c.score or 0), "; ".join(c.factors)]
        for c in card.categories
    ]
    return TextTable(
        "Category", ("weight", "score", "light", "because of"), rows, note, has_prose=True
    )


def _advice_table(recommendations: Sequence[Recommendation]) -> TextTable:
    rows = [
        ["{}:{}".format(*item.evidence[0]), gain_text(item.gain), advice_title(item)]
        for item in recommendations
    ]
    return TextTable("Fix first", ("points", "action"), rows, has_prose=True)
