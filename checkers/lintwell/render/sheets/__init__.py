"""A pack's part of the report, as tables that every format can show."""

from lintwell.health.report import Report
from lintwell.render.sheets.plugins import plugin_chapters
from lintwell.render.sheets.sheet import Chapter
from lintwell.render.sheets.templates import template_chapter


def chapters_of(report: Report) -> list[Chapter]:
    """That of the leading scorecard first."""
    templates = (template_chapter(health, report) for health in report.templates)
    return sorted([*plugin_chapters(report), *templates], key=lambda chapter: not chapter.is_lead)
