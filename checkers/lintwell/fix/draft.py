"""The project as it would be after the fixes. Only a change that holds up there gets in."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from lintwell.core.engine.analysis import Analysis
from lintwell.core.engine.entries import entries_of
from lintwell.core.engine.matching import Matching
from lintwell.core.engine.workspace import Workspace
from lintwell.core.formats.editing import CannotFixError
from lintwell.core.model.edit import Change
from lintwell.core.model.finding import Finding
from lintwell.core.project.settings import Selection
from lintwell.core.project.source import Buffer
from lintwell.packs.agent_plugins.fixes import align_versions, upgrade_types
from lintwell.packs.python.fixes.cycles import mend_crashes, undo_tangles
from lintwell.packs.python.fixes.deprecations import replace_deprecated
from lintwell.packs.python.fixes.idioms import modernize
from lintwell.packs.python.views import Views

_BY_FILE: dict[str, Callable[[Any, Sequence[Finding], Views], Change]] = {
    "deprecated-type": replace_deprecated,
    "deprecated-api": replace_deprecated,
    "legacy-idiom": modernize,
    "version-mismatch": align_versions,
    "deprecated-workflow-type": upgrade_types,
}
_BY_CAUSE = {"import-crash": mend_crashes, "import-cycle": undo_tangles}
_WATCHED = ("import-crash", "import-cycle", "invalid-workflow", "invalid-plugin")
_MOST_ROUNDS = 5


class Draft:
    def __init__(
        self, workspace: Workspace, scope: Mapping[str, Collection[str]], jobs: int | None
    ) -> None:
        """`scope` has, for each rule to fix, the files that may be edited."""
        self._workspace = workspace
        self._scope = scope
        self._jobs = jobs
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
            for rule in filter(self._scope.__contains__, _BY_CAUSE):
                while any(self._take([change]) for change in self._of_causes(rule)):
                    pass
            for rule in filter(self._scope.__contains__, _BY_FILE):
                self._take_what_holds(list(self._of_files(rule)))
            if self.contents == before:
                return

    def _in_scope(self) -> Iterator[Finding]:
        return (f for f in self._findings if f.path in self._scope.get(f.rule, ()))

    def _of_causes(self, rule: str) -> Iterable[Change]:
        findings = [finding for finding in self._findings if finding.rule == rule]
        return (
            _BY_CAUSE[rule](findings, self._analysis.views, self._scope[rule]) if findings else ()
        )

    def _of_files(self, rule: str) -> Iterator[Change]:
        by_path = defaultdict(list)
        for finding in (finding for finding in self._in_scope() if finding.rule == rule):
            by_path[finding.path].append(finding)
        for path, findings in by_path.items():
            with suppress(CannotFixError):
                change = _BY_FILE[rule](
                    self._analysis.project.files[path], findings, self._analysis.views
                )
                yield from [change] if change.findings else []

    def _take_what_holds(self, changes: Sequence[Change]) -> None:
        """All at once, as a rule. They are in different files, so each half can be tried alone."""
        if changes and not self._take(changes) and changes[1:]:
            self._take_what_holds(changes[: len(changes) // 2])
            self._take_what_holds(changes[len(changes) // 2 :])

    def _take(self, changes: Sequence[Change]) -> bool:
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
        source, selection = (
            Buffer(self._workspace.tree, contents),
            Selection([*self._scope, *_WATCHED]),
        )
        analysis = self._workspace.analyse(source, selection, use_baseline=False, jobs=self._jobs)
        result = analysis.check(analysis.project.files.values())
        return analysis, result.findings, Counter(map(_kind, result.suppressed))


def _kind(finding: Finding) -> tuple[str, str]:
    return finding.path, finding.rule
