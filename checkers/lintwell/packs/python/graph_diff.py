"""How an edit of some modules has changed the import graph, and which files that concerns."""

from collections.abc import Iterator, Sequence

from lintwell.core.project.project import Project
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.imports.module_cycles import import_cycles
from lintwell.packs.python.imports.packages import Packages
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.package_cycles import PackageCycles


class ImportGraphDiff:
    """Both sides have the same files, so a module goes by its path."""

    def __init__(
        self, before: Project, after: Project, edited: Sequence[tuple[Module, Module]]
    ) -> None:
        self._states = before, after
        # A name that comes or goes can make an edge of a statement that asks for it.
        self._consulting = {
            module.path
            for number, project in enumerate(self._states)
            for module in project.view(CachedImportGraph).consulting(
                pair[number] for pair in edited
            )
        }
        moved = zip(
            after.view(Modules).all,
            before.view(CachedImportGraph).edges,
            after.view(CachedImportGraph).edges,
            strict=True,
        )
        self.modules = {module.path for module, old, new in moved if old != new}
        """Those whose imports differ, or point elsewhere."""
        self.modules |= {new.path for old, new in edited if _imports(old) != _imports(new)}

    def neighbours(self) -> set[str]:
        aims = (
            e
            for project, module in self._rewired()
            for e in project.view(ModuleImports).aimed_at(module)
        )
        return self._consulting.union(self.modules, (edge.imported.path for edge in aims))

    def tangles(self) -> set[str]:
        around = (project.view(import_cycles).around(module) for project, module in self._rewired())
        return self._consulting.union(m.path for tangle in around if tangle for m in tangle.modules)

    def cuts(self) -> set[str]:
        """The files whose imports to cut are not what they were."""
        parents = {
            p for project, m in self._rewired() for p in project.view(PackageCycles).parents_for(m)
        }
        found = self._consulting | self.modules
        for parent in parents:
            before, after = (
                project.view(PackageCycles).pairs_under(parent) for project in self._states
            )
            found.update(importer for importer, _ in before ^ after)
        return found

    def stage_heads(self) -> set[str]:
        stages = self._states[1].view(Packages).stages if self.modules else ()
        return {stage.head.path for stage in stages}

    def _rewired(self) -> Iterator[tuple[Project, Module]]:
        for project in self._states:
            for path in self.modules:
                if isinstance(module := project.files[path], Module):
                    yield project, module


def _imports(module: Module) -> object:
    return [(s.module, s.names, s.timing, s.versions) for s in module.imports]
