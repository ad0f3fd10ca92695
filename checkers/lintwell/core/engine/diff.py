"""How two states of a project differ, and in which files that can change a rule's findings.

Elsewhere both states have the same findings, so `--since` and `--staged` need not check there.
An aspect is something that findings depend on, such as the import cycles. A rule's page lists its
aspects under `depends-on`, and its check must use nothing else. The pack that defines an aspect
says which files a change of it affects.
"""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, TypeAlias, TypeVar

from lintwell.core.model.rule import Rule
from lintwell.core.pack import all_aspects, load
from lintwell.core.project.files import File
from lintwell.core.project.project import Project

T = TypeVar("T")

Affected: TypeAlias = set[str] | None
"""The paths of the files that a change affects, or None if it can affect any file."""


class ProjectDiff:
    def __init__(self, before: Project, after: Project) -> None:
        self.before = before
        self.after = after
        old, new = before.files, after.files
        self.changed = {p for p in {*old, *new} if _content_key(old, p) != _content_key(new, p)}
        """The paths of the files that were added, edited or deleted, if some pack reads them."""
        self._views: dict[Callable[[ProjectDiff], Any], Any] = {}

    def view(self, make: Callable[["ProjectDiff"], T]) -> T:
        """Return `make(diff)`, which is computed once and cached."""
        if make not in self._views:
            self._views[make] = make(self)
        view: T = self._views[make]
        return view

    def affected_files(self, rule: Rule) -> Affected:
        if rule.depends_on is None or self._affects_every_file:
            return None
        paths = set(self.changed)
        if any(rule.name in pack.shared_rules for pack in self.after.packs):
            paths |= self._affected_in_other_languages
        for aspect in rule.depends_on:
            affected = self.view(load(all_aspects()[aspect].affected))
            if affected is None:
                return None
            paths |= affected
        return paths

    @cached_property
    def _affected_in_other_languages(self) -> set[str]:
        """All such files, and the settings that name them, unless only Python has changed."""
        before, after = self.before, self.after
        paths = {*before.other_code, *after.other_code}
        # Any file can be imported there, such as a style sheet.
        moved = set(before.tree.existing_paths).symmetric_difference(after.tree.existing_paths)
        has_moved = any(path not in before.code and path not in after.code for path in moved)
        return {*paths, *after.manifests} if has_moved or paths & self.changed else set()

    @cached_property
    def _affects_every_file(self) -> bool:
        for pack in self.after.packs:
            if pack.affects_every_file and pack.load(pack.affects_every_file)(self):
                return True
        return False


def _content_key(files: Mapping[str, File], path: str) -> str | None:
    return files[path].key if path in files else None
