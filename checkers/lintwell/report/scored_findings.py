"""A project's findings by file, from which any set of its modules can be scored."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, partial

from lintwell.core.engine.analysis import Analysis
from lintwell.core.model.finding import Finding, Message
from lintwell.core.project.paths import is_within
from lintwell.packs.python.modules import Module, Modules
from lintwell.report import coverage
from lintwell.report.score import LINT, Scoring


class ScoredFindings:
    def __init__(
        self,
        analysis: Analysis,
        findings: Iterable[Finding],
        scope: str = "",
        other_linters: Iterable[Message] = (),
    ) -> None:
        project = analysis.project
        self.analysis = analysis
        self.sources = [m for m in project.view(Modules).sources if is_within(m.path, scope)]
        self.findings = [
            finding
            for finding in findings
            if is_within(finding.path, scope)
            and (finding.is_tool_error or project.file_of(finding).role == "source")
        ]
        """The findings that count towards the score."""
        self._by_path: defaultdict[str, list[Finding]] = defaultdict(list)
        for finding in self.findings:
            self._by_path[finding.path].append(finding)
        self._categories_of = cache(partial(coverage.measured_categories, analysis=analysis))
        self._non_python_categories = coverage.non_python_categories(analysis)
        paths = {module.path for module in self.sources}
        message_count = sum(message.path in paths for message in other_linters)
        self.overall = self._scoring(self.sources, self.findings, message_count)

    def findings_in(self, paths: Iterable[str]) -> list[Finding]:
        return [finding for path in paths for finding in self._by_path.get(path, ())]

    def scoring_of(self, modules: Sequence[Module]) -> Scoring:
        return self._scoring(modules, self.findings_in(module.path for module in modules))

    def _scoring(
        self, modules: Sequence[Module], findings: Sequence[Finding], message_count: int = 0
    ) -> Scoring:
        lines: Counter[str] = Counter()
        for module in modules:
            for category in {*self._categories_of(module), *self._non_python_categories, LINT}:
                lines[category] += module.summary.source_lines
        project = self.analysis.project
        return Scoring(project.catalogue, findings, lines, project.settings.weights, message_count)
