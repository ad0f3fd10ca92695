"""The project as it would be after the fixes. Only a change that holds up there gets in."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress

from lintwell.core.engine.analysis import Analysis
from lintwell.core.engine.entries import entries_of
from lintwell.core.engine.matching import Matching
from lintwell.core.engine.workspace import Workspace
from lintwell.core.model.edit import CannotFixError, ProposedFix
from lintwell.core.model.finding import Finding
from lintwell.core.pack import all_packs
from lintwell.core.project.settings import Selection
from lintwell.core.project.source import Buffer

_MOST_ROUNDS = 5


class Draft:
    def __init__(
        self, workspace: Workspace, scope: Mapping[str, Collection[str]], jobs: int | None
    ) -> None:
        """`scope` has, for each rule to fix, the files that may be edited."""
        self._workspace = workspace
        self._scope = scope
        self._jobs = jobs
        self._cross_file_fixes: dict[str, Callable[..., Iterable[ProposedFix]]] = {}
        self._per_file_fixes: dict[str, Callable[..., ProposedFix]] = {}
        for pack in all_packs():
            for rule, fix in pack.fixes.items():
                if rule in scope:
                    fixes = self._cross_file_fixes if fix.across_files else self._per_file_fixes
                    fixes[rule] = pack.load(fix.function)
        self.contents: dict[str, bytes] = {}
        self._analysis, self._findings, self._silenced = self._checked({})
        self._at_first = Counter(finding.rule for finding in self._in_scope())

    @property
    def left(self) -> Counter[str]:
        return Counter(finding.rule for finding in self._in_scope())

    @property
    def fixed(self) -> Counter[str]:
        return self._at_first - self.left

    def make(self) -> None:
        """Until nothing more comes of it, so that a second run has nothing to do."""
        for _ in range(_MOST_ROUNDS):
            before = dict(self.contents)
            for rule in self._cross_file_fixes:
                while any(self._take([change]) for change in self._of_causes(rule)):
                    pass
            for rule in self._per_file_fixes:
                self._take_what_holds(list(self._of_files(rule)))
            if self.contents == before:
                return

    def _in_scope(self) -> Iterator[Finding]:
        return (f for f in self._findings if f.path in self._scope.get(f.rule, ()))

    def _of_causes(self, rule: str) -> Iterable[ProposedFix]:
        findings = [finding for finding in self._findings if finding.rule == rule]
        return (
            self._cross_file_fixes[rule](findings, self._analysis.project, self._scope[rule])
            if findings
            else ()
        )

    def _of_files(self, rule: str) -> Iterator[ProposedFix]:
        by_path = defaultdict(list)
        for finding in (finding for finding in self._in_scope() if finding.rule == rule):
            by_path[finding.path].append(finding)
        for path, findings in by_path.items():
            with suppress(CannotFixError):
                change = self._per_file_fixes[rule](
                    self._analysis.project.files[path], findings, self._analysis.project
                )
                yield from [change] if change.findings else []

    def _take_what_holds(self, changes: Sequence[ProposedFix]) -> None:
        """All at once, as a rule. They are in different files, so each half can be tried alone."""
        if changes and not self._take(changes) and changes[1:]:
            self._take_what_holds(changes[: len(changes) // 2])
            self._take_what_holds(changes[len(changes) // 2 :])

    def _take(self, changes: Sequence[ProposedFix]) -> bool:
        contents = self.contents | {p: c for change in changes for p, c in change.contents.items()}
        analysis, findings, silenced = self._checked(contents)
        old, new = (
            entries_of(self._findings, self._analysis.project),
            entries_of(findings, analysis.project),
        )
        matching = Matching(old, new, analysis.project).anywhere()
        meant = Counter(_kind(finding) for change in changes for finding in change.findings)
        gone = Counter(_kind(entry.finding) for entry in matching.fixed if entry.finding)
        if matching.unmatched or meant - gone or silenced - self._silenced:
            return False
        self.contents, self._analysis, self._findings, self._silenced = (
            contents,
            analysis,
            findings,
            silenced,
        )
        return True

    def _checked(
        self, contents: Mapping[str, bytes]
    ) -> tuple[Analysis, list[Finding], Counter[tuple[str, str]]]:
        """The findings, and those that comments silence: a new crash must not hide among them."""
        guards = [
            name for name, rule in self._workspace.catalogue.rules.items() if rule.guards_fixes
        ]
        source = Buffer(self._workspace.tree, contents)
        selection = Selection([*self._scope, *guards])
        analysis = self._workspace.analyse(source, selection, use_baseline=False, jobs=self._jobs)
        result = analysis.check(analysis.project.files.values())
        return analysis, result.findings, Counter(map(_kind, result.suppressed))


def _kind(finding: Finding) -> tuple[str, str]:
    return finding.path, finding.rule
