"""Which import cycles could crash at all, found by simulating the imports of each cycle alone.

Few can, and only for those is every module that leads to them simulated in full.
"""

from collections.abc import Iterator

from lintwell.core.graph.cycles import reachable
from lintwell.core.project.project import Project
from lintwell.packs.python.facts import Load
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.modules import Module, Modules


class CrashPrefilter:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._graph = project.view(CachedImportGraph)
        self._answer_by_first_member: dict[Module, bool] = {}

    def can_crash(self, module: Module) -> bool:
        cycle = self._graph.loading_cycle_of(module)
        if not cycle:
            return False
        if cycle[0] not in self._answer_by_first_member:
            scope = sorted(reachable(cycle, self._parents_and_star_imports), key=lambda m: m.path)
            key = f"can-crash:{len(cycle)}:{self._graph.steps_digest(cycle + scope)}"
            self._answer_by_first_member[cycle[0]] = self._project.cache.get_or_compute(
                key, lambda: self._simulate(cycle, scope)
            )
        return self._answer_by_first_member[cycle[0]]

    def _simulate(self, cycle: list[Module], scope: list[Module]) -> bool:
        from lintwell.packs.python.crash.replay import can_crash

        return can_crash(self._project, cycle, scope)

    def _parents_and_star_imports(self, module: Module) -> Iterator[Module]:
        modules = self._project.view(Modules)
        star_sources = [load.module for load in module.facts(Load) if "*" in load.names]
        locations = [modules.layout.locate(module.location, name) for name in star_sources]
        locations += [module.location[:end] for end in range(len(module.location))]
        return filter(None, map(modules.at, locations))
