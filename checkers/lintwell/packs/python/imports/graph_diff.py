"""How an edit of some modules has changed the import graph, and which files that concerns."""

from collections.abc import Iterator, Sequence

from lintwell.core.engine.analysis import Analysis
from lintwell.core.project.files import Module
from lintwell.packs.python.views import Views


class Rewiring:
    """Both sides have the same files, so a module goes by its path."""

    def __init__(self, sides: Sequence[Analysis], edited: Sequence[tuple[Module, Module]]) -> None:
        self._views = before, after = [side.views for side in sides]
        # A name that comes or goes can make an edge of a statement that asks for it.
        self._consulting = {
            module.path
            for number, views in enumerate(self._views)
            for module in views.skeleton.consulting(pair[number] for pair in edited)
        }
        moved = zip(after.project.modules, before.skeleton.edges, after.skeleton.edges, strict=True)
        self.modules = {module.path for module, old, new in moved if old != new}
        """Those whose imports differ, or point elsewhere."""
        self.modules |= {new.path for old, new in edited if _imports(old) != _imports(new)}

    def neighbours(self) -> set[str]:
        aims = (e for views, module in self._rewired() for e in views.imports.aimed_at(module))
        return self._consulting.union(self.modules, (edge.imported.path for edge in aims))

    def tangles(self) -> set[str]:
        around = (views.tangles.around(module) for views, module in self._rewired())
        return self._consulting.union(m.path for tangle in around if tangle for m in tangle.modules)

    def cuts(self) -> set[str]:
        """The files whose imports to cut are not what they were."""
        parents = {p for views, m in self._rewired() for p in views.sibling_cycles.parents_for(m)}
        found = self._consulting | self.modules
        for parent in parents:
            before, after = (views.sibling_cycles.pairs_under(parent) for views in self._views)
            found.update(importer for importer, _ in before ^ after)
        return found

    def stage_heads(self) -> set[str]:
        stages = self._views[1].packages.stages if self.modules else ()
        return {stage.head.path for stage in stages}

    def _rewired(self) -> Iterator[tuple[Views, Module]]:
        for views in self._views:
            for path in self.modules:
                if isinstance(module := views.project.files[path], Module):
                    yield views, module


def _imports(module: Module) -> object:
    return [(s.module, s.names, s.timing, s.versions) for s in module.imports]
