"""Which cycles could crash at all, found by replaying each alone.

Few can, and only for those is every module that leads to them replayed in full.
"""

from collections.abc import Iterator

from lintwell.core.graph.cycles import reachable
from lintwell.core.project.cache_folder import digest
from lintwell.core.project.project import Project
from lintwell.packs.python.facts import Load
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.modules import Module, Modules


class CrashPrefilter:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._skeleton = project.view(CachedImportGraph)
        self._verdicts: dict[Module, bool] = {}

    def can_crash(self, module: Module) -> bool:
        knot = self._skeleton.loading_cycle_of(module)
        if knot and knot[0] not in self._verdicts:
            scope = sorted(reachable(knot, self._bearing_on), key=lambda member: member.path)
            inputs = [self._skeleton.signature, len(knot), *((m.path, m.key) for m in knot + scope)]
            memo = f"fragile:{digest(repr(inputs))}"
            self._verdicts[knot[0]] = self._project.cache.remember(
                memo, lambda: self._try(knot, scope)
            )
        return bool(knot) and self._verdicts[knot[0]]

    def _try(self, knot: list[Module], scope: list[Module]) -> bool:
        from lintwell.packs.python.crash.replay import can_crash

        return can_crash(self._project, knot, scope)

    def _bearing_on(self, module: Module) -> Iterator[Module]:
        """Its packages, through which it is reached, and what it takes with a star."""
        stars = (load.module for load in module.facts(Load) if "*" in load.names)
        locations = [
            self._project.view(Modules).layout.locate(module.location, name) for name in stars
        ]
        locations += [module.location[:end] for end in range(len(module.location))]
        return filter(None, map(self._project.view(Modules).at, locations))
