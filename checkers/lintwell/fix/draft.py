"""A draft is the project with fixes applied in memory."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from lintwell.core.engine.workspace import Workspace
from lintwell.core.model.edit import CannotFixError, ProposedFix, Reason
from lintwell.core.model.finding import Finding
from lintwell.core.pack import all_packs
from lintwell.fix.verification import check_state, objection_to_findings, objection_to_syntax

_MAX_ROUNDS = 5

_Contents: TypeAlias = frozenset[tuple[str, bytes]]


class Note(NamedTuple):
    """A reason to show to the user."""

    finding: Finding
    text: str
    content: bytes
    """The finding's file as it was then, since other edits move its lines."""


class Outcome(NamedTuple):
    contents: Mapping[str, bytes]  # The new content of each edited file, by path.
    fixed_counts: Counter[str]  # By rule.
    unsafe: Sequence[Note]
    """The unsafe edits that were made."""
    left: Sequence[Note]
    """The findings that remain."""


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
        self._state = check_state(workspace, {}, editable, jobs)
        self._initial_counts = self._remaining_counts()
        self._targeted_counts: Counter[str] = Counter()
        self._allows_unsafe = False
        self._has_skipped_unsafe = False
        self._unsafe: list[Note] = []
        self._reasons_left: dict[object, str] = {}  # By `Finding.order`.
        self._rejected: set[_Contents] = set()

    def make_safe_edits(self) -> Outcome:
        self._apply_fixes()
        return self._outcome()

    def add_unsafe_edits(self) -> Outcome:
        """Go on from the safe edits, so that an unsafe one is made only where there is no other."""
        self._allows_unsafe = True
        if self._has_skipped_unsafe:
            self._apply_fixes()
        return self._outcome()

    def _apply_fixes(self) -> None:
        """Apply fixes until nothing changes, so that a second run has nothing to do."""
        for _ in range(_MAX_ROUNDS):
            before = self._state
            self._rejected.clear()
            self._reasons_left.clear()
            for rule in self._cross_file_fixes:
                while fixes := list(self._propose_across_files(rule)):
                    self._apply_bisecting(fixes)
            for rule in self._per_file_fixes:
                self._apply_bisecting(list(self._propose_per_file(rule)))
            if self._state is before:
                return

    def _outcome(self) -> Outcome:
        left = []
        for finding in self._fixable_findings():
            text = self._reasons_left.get(finding.order, "there is no mechanical edit for it")
            left.append(self._note(Reason(finding, text)))
        # An edit can remove findings that it did not aim at, and can uncover new ones.
        fixed_counts = (self._initial_counts - self._remaining_counts()) | self._targeted_counts
        return Outcome(self._state.contents, fixed_counts, list(self._unsafe), left)

    def _remaining_counts(self) -> Counter[str]:
        return Counter(finding.rule for finding in self._fixable_findings())

    def _fixable_findings(self) -> Iterator[Finding]:
        return (f for f in self._state.findings if f.path in self._editable.get(f.rule, ()))

    def _propose_across_files(self, rule: str) -> Iterator[ProposedFix]:
        """Yield a fix for each group of findings. One that shares a file with another waits."""
        groups = defaultdict(list)
        for finding in self._state.findings:
            if finding.rule == rule:
                groups[finding.group].append(finding)
        taken: set[str] = set()
        for findings in groups.values():
            paths = {finding.path for finding in findings}
            if taken.intersection(paths):
                continue
            fix = self._best_fix(rule, findings)
            if fix and taken.isdisjoint(fix.contents):
                taken.update(paths, fix.contents)
                yield fix

    def _best_fix(self, rule: str, findings: Sequence[Finding]) -> ProposedFix | None:
        project = self._state.analysis.project
        try:
            for fix in self._cross_file_fixes[rule](findings, project, self._editable[rule]):
                if not self._must_skip(fix) and _key(fix) not in self._rejected:
                    return fix
        except CannotFixError as error:
            self._leave(findings, error.reason)
        return None

    def _propose_per_file(self, rule: str) -> Iterator[ProposedFix]:
        by_path = defaultdict(list)
        for finding in self._fixable_findings():
            if finding.rule == rule:
                by_path[finding.path].append(finding)
        for findings in by_path.values():
            try:
                if fix := self._fix_file(rule, findings):
                    yield fix
            except CannotFixError as error:
                self._leave(findings, error.reason)

    def _fix_file(self, rule: str, findings: Sequence[Finding]) -> ProposedFix | None:
        """Return the fix for one file's findings, without any unsafe edits that must wait."""
        project = self._state.analysis.project
        while findings:
            fix = self._per_file_fixes[rule](project.files[findings[0].path], findings, project)
            for finding, text in fix.left:
                self._leave([finding], text)
            if not self._must_skip(fix):
                return fix if fix.findings else None
            unsafe = {reason.finding.order for reason in fix.unsafe}
            findings = [finding for finding in findings if finding.order not in unsafe]
        return None

    def _must_skip(self, fix: ProposedFix) -> bool:
        if fix.unsafe and not self._allows_unsafe:
            self._has_skipped_unsafe = True
            return True
        return False

    def _apply_bisecting(self, fixes: Sequence[ProposedFix]) -> None:
        """Try the fixes together, or else each half alone, since they are in different files."""
        if not fixes or not (objection := self._try_to_apply(fixes)):
            return
        if len(fixes) == 1:
            self._rejected.add(_key(fixes[0]))
            self._leave(fixes[0].findings, objection)
            return
        self._apply_bisecting(fixes[: len(fixes) // 2])
        self._apply_bisecting(fixes[len(fixes) // 2 :])

    def _try_to_apply(self, fixes: Sequence[ProposedFix]) -> str | None:
        """Keep all of these fixes, or keep none and return why."""
        edited: dict[str, bytes] = {}
        for fix in fixes:
            edited.update(fix.contents)
        if objection := objection_to_syntax(self._state.analysis.project, edited):
            return objection
        contents = {**self._state.contents, **edited}
        state = check_state(self._workspace, contents, self._editable, self._jobs)
        targets = [finding for fix in fixes for finding in fix.findings]
        if objection := objection_to_findings(self._state, state, targets):
            return objection
        self._unsafe += [self._note(reason) for fix in fixes for reason in fix.unsafe]
        self._targeted_counts.update(finding.rule for finding in targets)
        self._state = state
        return None

    def _leave(self, findings: Iterable[Finding], reason: str) -> None:
        for finding in findings:
            self._reasons_left.setdefault(finding.order, reason)

    def _note(self, reason: Reason) -> Note:
        content = self._state.analysis.project.source.read(reason.finding.path)
        return Note(reason.finding, reason.text, content)


def _key(fix: ProposedFix) -> _Contents:
    return frozenset(fix.contents.items())
