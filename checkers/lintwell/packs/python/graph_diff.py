"""How editing or adding modules changed the import graph, and which files that affects."""

from collections.abc import Iterator

from lintwell.core.engine.diff import ProjectDiff
from lintwell.core.project.project import Project
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.imports.module_cycles import import_cycles
from lintwell.packs.python.module_diff import ModuleDiff
from lintwell.packs.python.modules import Module
from lintwell.packs.python.package_cycles import PackageCycles


class ImportGraphDiff:
    """The difference between two import graphs. Its methods return sets of paths."""

    def __init__(self, diff: ProjectDiff) -> None:
        before, after, changed = diff.before, diff.after, diff.view(ModuleDiff)
        self._before, self._after = before, after
        old_graph, new_graph = before.view(CachedImportGraph), after.view(CachedImportGraph)
        self.changed_paths = new_graph.paths_that_differ_from(old_graph)
        """The paths of the modules whose imports differ, or lead elsewhere."""
        self.changed_paths |= {
            new.path for old, new in changed.edits if _import_keys(old) != _import_keys(new)
        }

    def neighbours(self) -> set[str]:
        """Return the modules whose imports changed, and all that they import or imported."""
        paths = set(self.changed_paths)
        for project, module in self._changed_modules():
            edges = project.view(ModuleImports).edges_with_unresolved(module)
            paths.update(edge.imported.path for edge in edges)
        return paths

    def cycle_members(self) -> set[str]:
        """Return the modules that share a cycle with one whose imports changed."""
        paths: set[str] = set()
        for project, module in self._changed_modules():
            if cycle := project.view(import_cycles).containing(module):
                paths.update(member.path for member in cycle.modules)
        return paths

    def package_cycle_importers(self) -> set[str]:
        """Return the modules that break package cycles, where other imports are now chosen."""
        parents = set()
        for project, module in self._changed_modules():
            parents.update(project.view(PackageCycles).common_parents(module))
        paths = set(self.changed_paths)
        for parent in parents:
            old = self._before.view(PackageCycles).breaker_paths(parent)
            new = self._after.view(PackageCycles).breaker_paths(parent)
            if old != new:  # Any of them can show that a new one is part of an old cycle.
                paths.update(importer for importer, _ in old | new)
        return paths

    def _changed_modules(self) -> Iterator[tuple[Project, Module]]:
        for project in (self._before, self._after):
            for path in self.changed_paths:
                if isinstance(module := project.code.get(path), Module):
                    yield project, module


def _import_keys(module: Module) -> object:
    return [(s.module, s.names, s.timing, s.versions) for s in module.imports]
