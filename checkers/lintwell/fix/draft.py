"""A draft is the project with fixes applied in memory.

A fix is kept only if it removes the findings that it is meant to, and causes no new one.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence

from lintwell.core.engine.analysis import Analysis
from lintwell.core.engine.entries import entries_of
from lintwell.core.engine.matching import Matching
from lintwell.core.engine.workspace import Workspace
from lintwell.core.model.edit import CannotFixError, ProposedFix
from lintwell.core.model.finding import Finding
from lintwell.core.pack import all_packs
from lintwell.core.project.settings import Selection
from lintwell.core.project.source import OverlaySource

_MAX_ROUNDS = 5


class Draft:
    def __init__(
        self, workspace: Workspace, editable: Mapping[str, Collection[str]], jobs: int | None
    ) -> None:
        """`editable` maps each rule to fix to the paths that its fix may edit."""
        self._workspace = workspace
        self._editable = editable
        self._jobs = jobs
        self._cross_file_fixes: dict[str, Callable[..., Iterable[ProposedFix]]] = {}
        self._per_file_fixes: dict[str, Callable[..., ProposedFix]] = {}
        for pack in all_packs():
            for rule, fix in pack.fixes.items():
                if rule in editable:
                    fixes = self._cross_file_fixes if fix.across_files else self._per_file_fixes
                    fixes[rule] = pack.load(fix.function)
        self.contents: dict[str, bytes] = {}  # The new content of each edited file, by path.
        self._analysis, self._findings, self._suppressed = self._check({})
        self._initial_counts = self.remaining_counts

    @property
    def remaining_counts(self) -> Counter[str]:
        return Counter(finding.rule for finding in self._fixable_findings())

    @property
    def fixed_counts(self) -> Counter[str]:
        return self._initial_counts - self.remaining_counts

    def apply_fixes(self) -> None:
        """Apply fixes until nothing changes, so that a second run has nothing to do."""
        for _ in range(_MAX_ROUNDS):
            before = dict(self.contents)
            for rule in self._cross_file_fixes:
                while any(self._apply_if_safe([fix]) for fix in self._propose_across_files(rule)):
                    pass
            for rule in self._per_file_fixes:
                self._apply_bisecting(list(self._propose_per_file(rule)))
            if self.contents == before:
                return

    def _fixable_findings(self) -> Iterator[Finding]:
        return (f for f in self._findings if f.path in self._editable.get(f.rule, ()))

    def _propose_across_files(self, rule: str) -> Iterable[ProposedFix]:
        findings = [finding for finding in self._findings if finding.rule == rule]
        if not findings:
            return ()
        return self._cross_file_fixes[rule](findings, self._analysis.project, self._editable[rule])

    def _propose_per_file(self, rule: str) -> Iterator[ProposedFix]:
        project = self._analysis.project
        by_path = defaultdict(list)
        for finding in self._fixable_findings():
            if finding.rule == rule:
                by_path[finding.path].append(finding)
        for path, findings in by_path.items():
            try:
                fix = self._per_file_fixes[rule](project.files[path], findings, project)
            except CannotFixError:
                continue
            if fix.findings:
                yield fix

    def _apply_bisecting(self, fixes: Sequence[ProposedFix]) -> None:
        """Try the fixes together, or else each half alone, since they are in different files."""
        if fixes and not self._apply_if_safe(fixes) and len(fixes) > 1:
            self._apply_bisecting(fixes[: len(fixes) // 2])
            self._apply_bisecting(fixes[len(fixes) // 2 :])

    def _apply_if_safe(self, fixes: Sequence[ProposedFix]) -> bool:
        """Keep all of these fixes or none, and return whether they were kept."""
        contents = dict(self.contents)
        for fix in fixes:
            contents.update(fix.contents)
        analysis, findings, suppressed = self._check(contents)
        old = entries_of(self._findings, self._analysis.project)
        new = entries_of(findings, analysis.project)
        matching = Matching(old, new, analysis.project).match_anywhere()
        targeted = _count_findings(finding for fix in fixes for finding in fix.findings)
        removed = _count_findings(entry.finding for entry in matching.fixed if entry.finding)
        if matching.unmatched or targeted - removed or suppressed - self._suppressed:
            return False
        self.contents = contents
        self._analysis, self._findings, self._suppressed = analysis, findings, suppressed
        return True

    def _check(
        self, contents: Mapping[str, bytes]
    ) -> tuple[Analysis, list[Finding], Counter[tuple[str, str]]]:
        """Check these contents. Suppressed findings are counted, as one could hide a new crash."""
        rules = self._workspace.catalogue.rules.values()
        guard_rules = [rule.name for rule in rules if rule.guards_fixes]
        source = OverlaySource(self._workspace.tree, contents)
        selection = Selection([*self._editable, *guard_rules])
        analysis = self._workspace.analyse(source, selection, use_baseline=False, jobs=self._jobs)
        result = analysis.check(analysis.project.files.values())
        return analysis, result.findings, _count_findings(result.suppressed)


def _count_findings(findings: Iterable[Finding]) -> Counter[tuple[str, str]]:
    return Counter((finding.path, finding.rule) for finding in findings)
