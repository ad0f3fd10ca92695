"""What the report's formats say in the same words."""

from collections.abc import Mapping

from lintwell.core.model.advice import Recommendation
from lintwell.core.model.project_map import Status
from lintwell.core.model.wording import listing
from lintwell.report.report import Report
from lintwell.report.trend import Trend


def exact(score: float | None) -> str:
    return "none" if score is None else f"{score:.1f}"


def points(gain: float) -> str:
    return f"+{gain:.1f}" if gain >= 0.1 else f"+{gain:.2f}" if gain >= 0.005 else ""


def advice_title(item: Recommendation) -> str:
    if not item.measures:
        return item.title
    return f"{item.title}: {listing(item.measures[:2])}"


def status_counts(counts: Mapping[Status, int], attention: str = "", critical: str = "") -> str:
    """The last two are the marks that a table gives them."""
    need = "needs" if counts["attention"] == 1 else "need"
    return (
        f"{counts['healthy']:,} healthy, {counts['attention']:,} {need} attention{attention}, "
        f"{counts['critical']:,} critical{critical}"
        + (f", {counts['unmeasured']:,} with no score" if counts["unmeasured"] else "")
    )


def parts_label(report: Report) -> str:
    return "Parts" if report.stamp.place else "Stages"


def progress_line(report: Report) -> str:
    if not (progress := report.progress):
        return ""
    return (
        f"{progress.verdict.capitalize()} since the saved report: {exact(progress.score)} to "
        f"{exact(report.score)}; findings: {len(progress.new):,} new, {len(progress.fixed):,} fixed"
    )


def category_moves(report: Report) -> list[str]:
    earlier = report.progress.categories if report.progress else {}
    return [
        f"{category.name} {exact(earlier[category.name])} to {exact(category.score)}"
        for category in report.categories
        if category.name in earlier and exact(earlier[category.name]) != exact(category.score)
    ]


def trend_line(trend: Trend) -> str:
    if len(trend.scored) < 2:
        return "too little history to show a trend"
    (first, before), (last, after) = trend.scored[0], trend.scored[-1]
    verdict = trend.verdict + " (files can no longer be read)" * (first.complete > last.complete)
    return f"{verdict}, from {before:.1f} on {first.date} to {after:.1f} on {last.date}"


def why_no_score(report: Report) -> str:
    for section in report.sections:
        if section.why_no_score:
            return f"no score, as {section.why_no_score}"
    return "no score, as there is no Python source to measure"
