"""Replays a plain install's imports, to see whether the lack of a library stops one."""

from collections.abc import Callable
from functools import cache, cached_property, partial
from typing import Any

from lintwell.core.project.cache_folder import short_hash
from lintwell.core.project.project import Project
from lintwell.packs.consistency.dependencies.distributions import Distribution, Distributions
from lintwell.packs.python.crash.replay import Failure, Replay
from lintwell.packs.python.crash.startup import Startup
from lintwell.packs.python.crash.units import Unit, Units
from lintwell.packs.python.facts import Import
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.packaging import normalized


class PlainInstall:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._distributions = project.view(Distributions)
        self._units = Units(project)
        self._entries = cache(self._entries_of)
        self._main_packages = cache(self._main_packages_of)
        self._digest_of = cache(self._loaded_digest)
        self._imports_run_by = cache(self._places_run_by)

    def failure_without(self, statement: Import, module: Module) -> Failure | None:
        """Return how `import package` or a command fails, if this import does."""
        if statement.timing != "import" or statement.readiness != "none":
            return None
        home, place = self._distributions.for_module(module), (module.path, statement.line)
        for entry in self._entries(home):
            # A command that explains what it lacks is meant to be optional.
            is_explained = statement.guarded and entry not in self._main_packages(home)
            if is_explained or place not in self._imports_run_by(entry):
                continue
            if self._remembered(f"fails at {place!a}", entry, partial(self._fails, place, entry)):
                return self._failure_at(place, entry)
        return None

    def _fails(self, place: tuple[str, int], entry: Module) -> bool:
        return self._failure_at(place, entry) is not None

    def _failure_at(self, place: tuple[str, int], entry: Module) -> Failure | None:
        failure = self._import(entry, lambda unit, line: (unit.path, line) == place)
        return failure if failure and failure.crash.error == "ModuleNotFoundError" else None

    def _remembered(self, question: str, entry: Module, answer: Callable[[], Any]) -> Any:
        """Return an answer that depends only on what importing the entry may load."""
        key = f"plain install {self._digest_of(entry)} {question}"
        return self._project.cache.get_or_compute(key, answer)

    def _loaded_digest(self, entry: Module) -> str:
        graph = self._project.view(CachedImportGraph)
        keys = [module.key for module in graph.loaded_by([entry])]
        return short_hash(f"{graph.signature} {entry.path} {keys}")

    def _entries_of(self, home: Distribution) -> list[Module]:
        own = self._distributions.modules[home]
        packages = self._main_packages(home)
        return list(dict.fromkeys([*packages, *filter(self._commands.__contains__, own)]))

    def _places_run_by(self, entry: Module) -> set[tuple[str, int]]:
        places = self._remembered("runs", entry, partial(self._trace, entry))
        return {(path, line) for path, line in places}

    def _trace(self, entry: Module) -> list[tuple[str, int]]:
        places = set()

        def note(unit: Unit, line: int) -> bool:
            places.add((unit.path, line))
            return False

        self._import(entry, note)
        return sorted(places)

    def _import(self, entry: Module, is_missing: Callable[[Unit, int], bool]) -> Failure | None:
        return Replay(Startup(), is_missing=is_missing).failure_of(self._units.at(entry.location))

    def _main_packages_of(self, home: Distribution) -> list[Module]:
        """Beside the package that has the distribution's name, another may be for an extra."""
        name, modules = normalized(home.name or ""), self._distributions.modules[home]
        namesakes = [module for module in modules if normalized(module.name) == name]
        candidates = namesakes or [module for module in modules if module.is_package]
        return [m for m in candidates if "." not in m.name and self._distributions.ships(m)]

    @cached_property
    def _commands(self) -> set[Module]:
        return self._project.view(Modules).entry_points("console_scripts", "gui_scripts")
