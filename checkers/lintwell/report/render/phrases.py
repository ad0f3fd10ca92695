"""The phrases that the terminal, Markdown and HTML reports share."""

from collections.abc import Mapping

from lintwell.core.model.advice import Recommendation
from lintwell.core.model.project_map import Status
from lintwell.core.model.wording import join_words
from lintwell.report.report import Report
from lintwell.report.trend import Trend

STAGE_LEGEND = "Stage: a top-level package, or a child of one that holds most of the code."
_INDEX_LEGEND = "Complexity index: an estimate of effort that grows a little faster than size."


def precise_score(score: float | None) -> str:
    return "none" if score is None else f"{score:.1f}"


def gain_text(gain: float) -> str:
    if gain >= 0.1:
        return f"+{gain:.1f}"
    return f"+{gain:.2f}" if gain >= 0.005 else ""


def advice_title(item: Recommendation) -> str:
    if not item.value_phrases:
        return item.title
    return f"{item.title}: {join_words(item.value_phrases[:2])}"


def status_counts_text(counts: Mapping[Status, int], *, with_marks: bool = False) -> str:
    need = "needs" if counts["attention"] == 1 else "need"
    attention_mark, critical_mark = (" (!)", " (!!)") if with_marks else ("", "")
    unmeasured = f", {counts['unmeasured']:,} with no score" if counts["unmeasured"] else ""
    return (
        f"{counts['healthy']:,} healthy, {counts['attention']:,} {need} attention{attention_mark}, "
        f"{counts['critical']:,} critical{critical_mark}{unmeasured}"
    )


def parts_label(report: Report) -> str:
    return "Parts" if report.scope else "Stages"


def table_legend(label: str) -> list[str]:
    return [STAGE_LEGEND, _INDEX_LEGEND] if label == "Stages" else [_INDEX_LEGEND]


def progress_line(report: Report) -> str:
    if not (progress := report.progress):
        return ""
    scores = f"{precise_score(progress.score)} to {precise_score(report.score)}"
    findings = f"{len(progress.new):,} new, {len(progress.fixed):,} fixed"
    return f"{progress.verdict.capitalize()} since the saved report: {scores}; findings: {findings}"


def category_changes(report: Report) -> list[str]:
    earlier = report.progress.categories if report.progress else {}
    changes = []
    for category in report.categories:
        before, after = precise_score(earlier.get(category.name)), precise_score(category.score)
        if category.name in earlier and before != after:
            changes.append(f"{category.name} {before} to {after}")
    return changes


def trend_line(trend: Trend) -> str:
    if len(trend.comparable_scores) < 2:
        return "too little history to show a trend"
    (first, before), (last, after) = trend.comparable_scores[0], trend.comparable_scores[-1]
    verdict = trend.verdict
    if first.complete and not last.complete:
        verdict += " (files can no longer be read)"
    return f"{verdict}, from {before:.1f} on {first.date} to {after:.1f} on {last.date}"


def why_no_score(report: Report) -> str:
    for section in report.sections:
        if section.why_no_score:
            return f"no score, as {section.why_no_score}"
    return "no score, as there is no Python source to measure"
