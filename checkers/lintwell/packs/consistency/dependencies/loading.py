"""Replays a plain install's imports, to see whether the lack of a library stops one."""

from functools import cached_property

from lintwell.core.project.project import Project
from lintwell.packs.consistency.dependencies.distributions import (
    Distribution,
    Distributions,
    normalized,
)
from lintwell.packs.python.crash.replay import Failure, Replay
from lintwell.packs.python.crash.startup import Startup
from lintwell.packs.python.crash.units import Units
from lintwell.packs.python.facts import Import
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.modules import Module, Modules


class PlainInstall:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._distributions = project.view(Distributions)
        self._units = Units(project)

    def failure_without(self, statement: Import, module: Module) -> Failure | None:
        """Return how `import package` or a command fails, if this import does."""
        if statement.timing != "import" or statement.readiness != "none":
            return None
        home = self._distributions.for_module(module)
        loaders = self._project.view(CachedImportGraph).leading_to([module])
        own = [m for m in loaders if self._distributions.for_module(m) is home]
        entries = [m for m in own if self._is_main_package(m, home)]
        # A command that explains what it lacks is meant to be optional.
        if not statement.guarded:
            entries += [m for m in own if m in self._commands and m not in entries]
        missing = self._units.at(module.location), statement.line
        units = [self._units.at(entry.location) for entry in entries]
        failures = Replay(Startup(), missing=missing).failures(units)
        return next((f for f in failures if f.crash.error == "ModuleNotFoundError"), None)

    def _is_main_package(self, module: Module, home: Distribution) -> bool:
        """Beside the package that has the distribution's name, another may be for an extra."""
        if "." in module.name or not self._distributions.ships(module):
            return False
        name, modules = normalized(home.name or ""), self._distributions.modules[home]
        has_namesake = any(normalized(other.name) == name for other in modules)
        return normalized(module.name) == name if has_namesake else module.is_package

    @cached_property
    def _commands(self) -> set[Module]:
        return self._project.view(Modules).entry_points("console_scripts", "gui_scripts")
