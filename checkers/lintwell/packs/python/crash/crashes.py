"""The project's import crashes, grouped by cause.

An entry is a module whose import is replayed (simulated) as the first one after the start-up,
such as `django.setup()`. A unit is a simulated module, and a site is a line of a traceback.
"""

import gc
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cache, cached_property
from typing import TypeAlias

from lintwell.core.graph.cycles import components
from lintwell.core.project.project import Project
from lintwell.packs.python.crash.prefilter import CrashPrefilter
from lintwell.packs.python.crash.replay import Failure, Replay
from lintwell.packs.python.crash.startup import Startup, StartupFinder
from lintwell.packs.python.crash.state import Site
from lintwell.packs.python.crash.units import Unit, Units
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.modules import Module, Modules

_LARGE_PROJECT_MODULES = 2000
_PathLineColumn: TypeAlias = tuple[str, int, int]


class Cause:
    """Failures whose cycles share import statements, so that one edit is likely to fix them all."""

    def __init__(self, failures: Iterable[Failure], scripts: set[Module]) -> None:
        self.failures = sorted(failures, key=_clearest_first)
        self.entries = sorted({failure.entry.name for failure in self.failures})
        modules = [failure.entry.module for failure in self.failures if failure.entry.module]
        sources = [module for module in modules if module.role == "source"]
        self.packages = sorted(m.name for m in sources if m.is_package and "." not in m.name)
        """The top-level packages that cannot be imported at all."""
        self.is_severe = (
            bool(self.packages)
            or any(failure.is_in_startup or failure.is_in_urls for failure in self.failures)
            or any(module.is_script or module in scripts for module in sources)
        )

    @cached_property
    def sites(self) -> dict[_PathLineColumn, tuple[Site, Failure]]:
        """The import statements of the cycles, each with the failure that shows it best."""
        sites: dict[_PathLineColumn, tuple[Site, Failure]] = {}
        for failure in _one_per_crash(self.failures):
            for position, site in _cycle_imports(failure).items():
                sites.setdefault(position, (site, failure))
        return sites

    def explains(self, failure: Failure) -> bool:
        return _cycle_imports(failure).keys() <= self.sites.keys()

    @cached_property
    def group(self) -> str:
        """The id that the findings of this cause share."""
        path, line, _ = min(self.sites, default=(self.failures[0].entry.path, 1, 1))
        return f"crash:{path}:{line}"


class Crashes:
    def __init__(self, project: Project) -> None:
        self._modules = project.view(Modules)
        at_risk = list(filter(project.view(CrashPrefilter).can_crash, self._modules.all))
        entries = project.view(CachedImportGraph).leading_to(at_risk)
        units = self._units = Units(project)
        startups = StartupFinder(units)
        self._entries_by_startup: defaultdict[Startup, list[Unit]] = defaultdict(list)
        for module in entries:
            self._entries_by_startup[startups.for_module(module)].append(units.at(module.location))
        self._replay = cache(Replay)
        for startup, entry_units in list(self._entries_by_startup.items()):
            loaded = set(filter(self._replay(startup).has_loaded, entry_units))
            is_settled = all(units.at(module.location) in loaded for module in at_risk)
            if is_settled and not any(unit.imports_by_version for unit in loaded):
                # The start-up has been through every risky cycle, so no entry can run one again.
                del self._entries_by_startup[startup]
            elif any(unit.imports_by_version for unit in entry_units):
                self._entries_by_startup[startup._replace(on_newest=True)] = entry_units

    @cached_property
    def causes(self) -> list[Cause]:
        by_entry: dict[Unit, Failure] = {}
        for startup, units in self._entries_by_startup.items():
            # An entry that fails on two Python versions keeps its first failure.
            by_entry = {f.entry: f for f in self._replay(startup).failures(units)} | by_entry
        self._replay.cache_clear()
        if len(self._modules.all) > _LARGE_PROJECT_MODULES:
            self._units.program_of.cache_clear()
            gc.collect()  # A replay's state refers to itself, and later rules can use its memory.
        if not by_entry:
            return []
        scripts = self._modules.entry_points("console_scripts", "gui_scripts")
        causes = [Cause(group, scripts) for group in _group_by_cause(list(by_entry.values()))]
        return sorted(causes, key=lambda c: (not c.is_severe, -len(c.entries), c.group))

    def entries_among(self, modules: Container[object]) -> Iterator[tuple[Startup, list[Unit]]]:
        for startup, units in self._entries_by_startup.items():
            if selected := [unit for unit in units if unit.module in modules]:
                yield startup, selected


def _clearest_first(failure: Failure) -> tuple[bool, bool, int, str]:
    """Return a sort key that prefers the start-up, then the module that starts the traceback."""
    crash, entry = failure.crash, failure.entry
    return not failure.is_in_startup, crash.chain[0].unit is not entry, len(crash.chain), entry.name


def _cycle_imports(failure: Failure) -> dict[_PathLineColumn, Site]:
    return {(s.unit.path, *s.statement): s for s in failure.crash.cycle if s.statement}


def _one_per_crash(failures: Iterable[Failure]) -> list[Failure]:
    """Return the first failure for each `Crash` object. A reused replay shares its crash."""
    first_by_id: dict[int, Failure] = {}
    for failure in failures:
        first_by_id.setdefault(id(failure.crash), failure)
    return list(first_by_id.values())


def _group_by_cause(failures: Sequence[Failure]) -> list[list[Failure]]:
    by_crash: defaultdict[object, list[Failure]] = defaultdict(list)
    for failure in failures:
        by_crash[id(failure.crash)].append(failure)
    # Crashes and statements are the two sides of one undirected graph.
    neighbours: defaultdict[object, list[object]] = defaultdict(list)
    for failure in _one_per_crash(failures):
        for position in _cycle_imports(failure):
            neighbours[position].append(id(failure.crash))
            neighbours[id(failure.crash)].append(position)
    return [
        [failure for node in members for failure in by_crash.get(node, ())]
        for members in components(list(by_crash), lambda node: neighbours[node])
    ]
