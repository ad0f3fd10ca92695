"""What a change did to the project, for a report that compares with an earlier commit."""

from collections.abc import Sequence
from typing import NamedTuple

from lintwell.core.engine.analysis import Analysis
from lintwell.core.engine.gate import ChangeSinceBase
from lintwell.core.model.finding import Finding
from lintwell.core.model.score import Category
from lintwell.core.project.paths import is_within
from lintwell.packs.python.imports.package_graph import all_languages_graph
from lintwell.report.assessment import Assessment
from lintwell.report.causes import told_once


class Change(NamedTuple):
    commit: str
    """The commit that is compared with. `score` and `categories` are its own."""
    score: float | None
    categories: Sequence[Category]
    fixed: Sequence[Finding]
    causes: Sequence[Finding]
    """The new findings, with one for each cause."""
    failing_count: int
    new_stage_imports: Sequence[tuple[str, str]]


def change_within(
    scope: str, since: ChangeSinceBase, new: Sequence[Finding], analysis: Analysis
) -> Change:
    earlier = Assessment(since.base.analysis, since.before.findings, scope)
    before = all_languages_graph(since.base.analysis.project)
    after = all_languages_graph(analysis.project)
    return Change(
        since.base.commit,
        earlier.score,
        earlier.categories,
        [finding for finding in since.fixed if is_within(finding.path, scope)],
        told_once(new, analysis.project),
        sum(map(analysis.fails_on, new)),
        [edge for edge in after.edges if edge not in before.weights],
    )
