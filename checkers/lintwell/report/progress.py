"""A report, held against one that was saved earlier."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from lintwell.core.engine.entries import Entry, entries_of
from lintwell.core.engine.matching import Matching
from lintwell.core.model.finding import Finding
from lintwell.core.project.project import Project
from lintwell.report.saved_report import SavedReport
from lintwell.report.stamp import differences

if TYPE_CHECKING:
    from lintwell.report.report import Report

Verdict: TypeAlias = Literal["improved", "regressed", "unchanged"]

_UNSEEN = 0.05
"""A change that one decimal does not show."""


class Progress(NamedTuple):
    verdict: Verdict
    score: float | None
    """The earlier one, as are the categories."""
    categories: Mapping[str, float | None]
    new: Sequence[Finding]
    fixed: Sequence[Finding]
    warnings: Sequence[str]


def verdict_of(before: float | None, after: float | None) -> Verdict:
    if before is None or after is None or abs(after - before) < _UNSEEN:
        return "unchanged"
    return "improved" if after > before else "regressed"


def progress_since(saved: SavedReport, report: "Report", project: Project) -> Progress:
    running = {*report.stamp.rules, "unreadable-file"}
    old = [
        Entry(f.rule, f.path, f.symbol, f.value, str, f)
        for f in saved.findings
        if f.rule in running
    ]
    matching = Matching(old, entries_of(report.everything, project), project).anywhere()
    unreadable = {finding.path for finding in report.everything if finding.leaves_a_gap}
    new = [entry.finding for entry in matching.unmatched if entry.finding]
    fixed = [e.finding for e in matching.fixed if e.finding and e.path not in unreadable]
    # A file that can no longer be read takes its debt with it, and a crash costs few points.
    has_crashed = not set(report.unimportable).issubset(saved.unimportable)
    is_broken = (
        has_crashed
        or saved.complete > report.complete
        or any(finding.leaves_a_gap for finding in new)
    )
    verdict = "regressed" if is_broken else verdict_of(saved.score, report.score)
    warnings = list(_warnings(saved, report))
    return Progress(verdict, saved.score, saved.categories, new, fixed, warnings)


def _warnings(saved: SavedReport, report: "Report") -> Iterator[str]:
    if saved.stamp:
        yield from differences(saved.stamp, report.stamp)
    else:
        yield from differences(report.stamp._replace(model=saved.model or 0), report.stamp)
        yield "the saved report does not record its configuration, which may differ"
    if saved.name and saved.name != report.name and not report.stamp.place:
        yield f"the saved report is of {saved.name}"
    if saved.categories and report.categories and report.categories[0].name not in saved.categories:
        yield "the two scores come from different kinds of scorecard"
    if not saved.complete:
        yield "the saved report is incomplete"
    if saved.score is None or report.score is None:
        yield "one of the two has no score"
