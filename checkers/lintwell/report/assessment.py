"""The scorecards of a project (Python's, and any from packs), and which one gives its score."""

from collections.abc import Iterable, Sequence
from itertools import chain

from lintwell.core.engine.analysis import Analysis
from lintwell.core.model.finding import Finding, Message
from lintwell.core.model.score import Category
from lintwell.core.model.scorecard import PackScorecard
from lintwell.report.language_scorecard import language_scorecards
from lintwell.report.scored_findings import ScoredFindings


class Assessment:
    def __init__(
        self,
        analysis: Analysis,
        findings: Sequence[Finding],
        scope: str = "",
        other_linters: Iterable[Message] = (),
    ) -> None:
        project = analysis.project
        self.cards_by_pack: dict[str, Sequence[PackScorecard]] = {}
        for pack in project.packs:
            if pack.scorecards and project.found_by(pack):
                self.cards_by_pack[pack.name] = pack.load(pack.scorecards)(project, findings, scope)
        self.cards_by_codebase = {
            code: language_scorecards(code, findings, analysis, scope) for code in project.codebases
        }
        self.pack_scorecards = [
            *chain(*self.cards_by_pack.values(), *self.cards_by_codebase.values())
        ]
        covered = {id(finding) for card in self.pack_scorecards for finding in card.findings}
        uncovered = [finding for finding in findings if id(finding) not in covered]
        self.python = ScoredFindings(analysis, uncovered, scope, other_linters)
        self.lead = self._find_lead()
        """The pack's scorecard that covers the most lines, or None if Python covers as many."""

    @property
    def is_complete(self) -> bool:
        """Whether all scorecards could read their files. If not, the wrong one may be `lead`."""
        return not any(card.is_broken for card in self.pack_scorecards)

    @property
    def score(self) -> float | None:
        return self.lead.score if self.lead else self.python.overall.score

    @property
    def categories(self) -> Sequence[Category]:
        return self.lead.categories if self.lead else self.python.overall.categories

    @property
    def points_lost_by_path(self) -> dict[str, float]:
        return self.lead.losses if self.lead else self.python.overall.points_lost_by_path

    @property
    def lines_by_path(self) -> dict[str, int]:
        lines = {module.path: module.summary.source_lines for module in self.python.sources}
        for card in self.pack_scorecards:
            lines.update(card.lines_by_path)
        return lines

    def _find_lead(self) -> PackScorecard | None:
        python_lines = 0
        if self.python.overall.score is not None:
            python_lines = sum(module.summary.source_lines for module in self.python.sources)
        larger = [c for c in self.pack_scorecards if c.can_lead and c.line_count > python_lines]
        return max(larger, key=lambda card: card.line_count, default=None)
