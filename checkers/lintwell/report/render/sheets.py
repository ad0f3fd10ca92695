"""A pack's part of the report, as tables that every format can show."""

from lintwell.packs.agent_plugins.scorecard.report import plugin_chapters
from lintwell.packs.logseq.report import template_chapter
from lintwell.report.render.chapters import Chapter
from lintwell.report.report import Report


def chapters_of(report: Report) -> list[Chapter]:
    """That of the leading scorecard first."""
    templates = (template_chapter(health, report) for health in report.templates)
    return sorted([*plugin_chapters(report), *templates], key=lambda chapter: not chapter.is_lead)
