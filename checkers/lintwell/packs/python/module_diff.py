"""The modules that a change edited or added, and whether it changed how modules are found."""

from collections.abc import Callable
from typing import NamedTuple

from lintwell.core.engine.diff import ProjectDiff
from lintwell.core.model.facts import Manifest
from lintwell.core.project.project import Project
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.notebooks import SearchedFolder


class Edit(NamedTuple):
    old: Module
    new: Module


class ModuleDiff:
    def __init__(self, diff: ProjectDiff) -> None:
        self.edits: list[Edit] = []
        self.added: list[Module] = []
        for path in sorted(diff.changed):
            old, new = diff.before.code.get(path), diff.after.code.get(path)
            if isinstance(old, Module) and isinstance(new, Module):
                self.edits.append(Edit(old, new))
            elif isinstance(new, Module):
                self.added.append(new)
        self.old = [edit.old for edit in self.edits]
        self.new = [*(edit.new for edit in self.edits), *self.added]

    def edits_differ_in(self, measure: Callable[[Module], object]) -> bool:
        return any(measure(old) != measure(new) for old, new in self.edits)

    def differs_in(self, measure: Callable[[Module], object]) -> bool:
        """Whether an edit changed the measure, or an added module has one that is not empty."""
        return self.edits_differ_in(measure) or any(map(measure, self.added))


def changes_the_layout(diff: ProjectDiff) -> bool:
    """Whether a module went or got another name or role, or imports start from other places."""
    before, after, modules = diff.before, diff.after, diff.view(ModuleDiff)
    if not before.code.keys() <= after.code.keys() or _manifests(before) != _manifests(after):
        return True
    if modules.edits_differ_in(lambda module: (module.role, module.is_read)):
        return True
    if modules.edits_differ_in(lambda module: module.facts(SearchedFolder)):
        return True
    old, new = before.view(Modules).layout, after.view(Modules).layout
    if old.search_path != new.search_path:
        return True
    for module in modules.added:
        is_top_level = module.location[:-1] in new.roots or not old.exists(module.folder[:1])
        if is_top_level or old.exists(module.location) or module.role == "stub":
            return True
    # A new test can show that its whole folder holds tests.
    return bool(modules.added) and any(_has_new_role(m, after) for m in before.view(Modules).all)


def _manifests(project: Project) -> object:
    return {path: file.facts(Manifest) for path, file in project.manifests.items()}


def _has_new_role(old: Module, after: Project) -> bool:
    return after.view(Modules).roles.is_in_test_folder(old.path) != old.is_in_test_folder
