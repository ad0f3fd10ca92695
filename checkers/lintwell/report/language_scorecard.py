"""A scorecard for each other language, by Python's model and over what is measured."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property

from lintwell.core.engine.analysis import Analysis
from lintwell.core.model.finding import Finding
from lintwell.core.model.score import Category
from lintwell.core.model.scorecard import PackScorecard
from lintwell.core.model.wording import counts_text
from lintwell.core.project.codebase import Codebase
from lintwell.core.project.files import CodeFile
from lintwell.core.project.paths import is_within
from lintwell.packs.python.modules import Modules
from lintwell.report.score import Scoring


class LanguageScorecard(PackScorecard):
    def __init__(
        self, files: Sequence[CodeFile], findings: Sequence[Finding], analysis: Analysis
    ) -> None:
        lines = {file.path: file.summary.source_lines for file in files}
        super().__init__(files[0].language, lines, findings)
        self.kind = self.name.lower()
        self._rules = analysis.project.catalogue.rules
        self.scoring = scoring_of(files, self.findings, analysis)
        self.score = self.scoring.score or 0

    @cached_property
    def categories(self) -> list[Category]:
        measured = [c for c in self.scoring.categories if c.score is not None]
        total = sum(category.weight for category in measured)
        categories = []
        for category in measured:
            rules = [f.rule for f in self.findings if self._rules[f.rule].category == category.name]
            factors = [counts_text(Counter(rules)) or "no findings"]
            weight = round(100 * category.weight / total, 1)
            categories.append(category._replace(weight=weight, factors=factors))
        return categories

    def gain_without(self, findings: Sequence[Finding]) -> float:
        return self.scoring.gain_without(findings)

    def burden_of(self, findings: Sequence[Finding]) -> float:
        return self.scoring.burden_of(findings)


def scoring_of(
    files: Sequence[CodeFile], findings: Sequence[Finding], analysis: Analysis
) -> Scoring:
    lines: Counter[str] = Counter()
    for file in files:
        for category in {rule.category for rule in analysis.rules_for(file) if rule.category}:
            lines[category] += file.summary.source_lines
    project = analysis.project
    return Scoring(project.catalogue, findings, lines, project.settings.weights)


def language_scorecards(
    codebase: Codebase, findings: Sequence[Finding], analysis: Analysis, scope: str
) -> list[LanguageScorecard]:
    project, by_language = analysis.project, defaultdict(list)
    for path, file in codebase.files.items():
        if isinstance(file, CodeFile) and file.role == "source" and is_within(path, scope):
            by_language[file.language].append(file)
    own = list(filter(project.is_in_other_language, findings))
    cards = [LanguageScorecard(files, own, analysis) for files in by_language.values()]
    for card in cards:
        card.can_lead = not project.view(Modules).sources_within(scope)
    return sorted((c for c in cards if c.scoring.score is not None), key=lambda c: -c.line_count)
