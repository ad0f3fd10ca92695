"""Compares a report with one that was saved earlier."""

from collections.abc import Iterator

from lintwell.core.engine.entries import Entry, entries_of
from lintwell.core.engine.matching import Matching
from lintwell.core.project.project import Project
from lintwell.report.progress import Progress, verdict_of
from lintwell.report.report import Report
from lintwell.report.saved_report import SavedReport
from lintwell.report.stamp import differences


def progress_since(saved: SavedReport, report: Report, project: Project) -> Progress:
    enabled = {*report.stamp.rules, "unreadable-file"}
    old = [  # Saved findings lack the hint that helps to match moved code; `str()` gives "".
        Entry(f.rule, f.path, f.symbol, f.value, str, f)
        for f in saved.findings
        if f.rule in enabled
    ]
    matching = Matching(old, entries_of(report.all_findings, project), project).match_anywhere()
    unreadable = {finding.path for finding in report.all_findings if finding.is_tool_error}
    new = [entry.finding for entry in matching.unmatched if entry.finding]
    fixed = [e.finding for e in matching.fixed if e.finding and e.path not in unreadable]
    # The score can hide these: an unreadable file has no findings, and a crash costs few points.
    has_new_crash = not set(report.unimportable_packages).issubset(saved.unimportable_packages)
    is_broken = (
        has_new_crash
        or (saved.complete and not report.complete)
        or any(finding.is_tool_error for finding in new)
    )
    verdict = "regressed" if is_broken else verdict_of(saved.score, report.score)
    warnings = list(_warnings(saved, report))
    return Progress(verdict, saved.score, saved.category_scores, new, fixed, warnings)


def _warnings(saved: SavedReport, report: Report) -> Iterator[str]:
    if saved.stamp:
        yield from differences(saved.stamp, report.stamp)
    else:
        yield from differences(report.stamp._replace(model=saved.model_version or 0), report.stamp)
        yield "the saved report does not record its configuration, which may differ"
    if saved.name and saved.name != report.name and not report.scope:
        yield f"the saved report is of {saved.name}"
    saved_names = saved.category_scores.keys()
    if saved_names and report.categories and report.categories[0].name not in saved_names:
        yield "the two scores come from different kinds of scorecard"
    if not saved.complete:
        yield "the saved report is incomplete"
    if saved.score is None or report.score is None:
        yield "one of the two has no score"
