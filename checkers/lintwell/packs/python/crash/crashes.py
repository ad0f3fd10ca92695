"""The failures of all replays, gathered by their cause."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from functools import cached_property
from typing import TypeAlias

from lintwell.core.graph.cycles import components
from lintwell.core.project.project import Project
from lintwell.packs.python.crash.prefilter import CrashPrefilter
from lintwell.packs.python.crash.replay import Failure, Replay
from lintwell.packs.python.crash.startup import Startup, Startups
from lintwell.packs.python.crash.state import Site
from lintwell.packs.python.crash.units import Unit, Units
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.modules import Module, Modules

_LARGE = 2000
_Position: TypeAlias = tuple[str, int, int]


class Cause:
    """Failures whose loops share import statements, so that one edit is likely to mend them."""

    def __init__(self, failures: Iterable[Failure], scripts: set[Module]) -> None:
        self.failures = sorted(failures, key=_most_telling)
        self.entries = sorted({failure.entry.name for failure in self.failures})
        modules = [failure.entry.module for failure in self.failures if failure.entry.module]
        sources = [module for module in modules if module.role == "source"]
        self.packages = sorted(m.name for m in sources if m.is_package and "." not in m.name)
        """The top-level packages that cannot be imported at all."""
        self.is_severe = (
            bool(self.packages)
            or any(failure.in_startup or failure.is_in_urls for failure in self.failures)
            or any(module.is_script or module in scripts for module in sources)
        )

    @cached_property
    def sites(self) -> dict[_Position, tuple[Site, Failure]]:
        """Each import statement of its loops, with the failure that shows it best."""
        found: dict[_Position, tuple[Site, Failure]] = {}
        for failure in _distinct(self.failures):
            for position, site in _statements(failure).items():
                found.setdefault(position, (site, failure))
        return found

    def explains(self, failure: Failure) -> bool:
        return _statements(failure).keys() <= self.sites.keys()

    @cached_property
    def group(self) -> str:
        path, line, _ = min(self.sites, default=(self.failures[0].entry.path, 1, 1))
        return f"crash:{path}:{line}"


class Crashes:
    def __init__(self, project: Project) -> None:
        self._project = project
        at_risk = filter(project.view(CrashPrefilter).can_crash, project.view(Modules).all)
        entries = project.view(CachedImportGraph).leading_to(at_risk)
        units = self._units = Units(project)
        startups = Startups(units)
        self.entries: defaultdict[Startup, list[Unit]] = defaultdict(list)
        """The modules that are worth a replay, by the start-up that precedes them."""
        for module in entries:
            self.entries[startups.of(module)].append(units.at(module.location))
        for startup, some in list(self.entries.items()):
            if any(unit.imports_by_version for unit in some):
                self.entries[startup._replace(newest=True)] = some

    @cached_property
    def causes(self) -> list[Cause]:
        first: dict[Unit, Failure] = {}
        for startup, units in self.entries.items():
            first = {failure.entry: failure for failure in Replay(startup).failures(units)} | first
        failures = list(first.values())
        if len(self._project.view(Modules).all) > _LARGE:
            self._units.forget_programs()
        scripts = (
            self._project.view(Modules).entry_points("console_scripts", "gui_scripts")
            if failures
            else set()
        )
        causes = [Cause(related, scripts) for related in _related(failures)]
        return sorted(
            causes, key=lambda cause: (not cause.is_severe, -len(cause.entries), cause.group)
        )

    def entries_among(self, modules: Container[Module | None]) -> list[tuple[Startup, list[Unit]]]:
        found = (
            (s, [u for u in units if u.module in modules]) for s, units in self.entries.items()
        )
        return [(startup, units) for startup, units in found if units]

    def within(self, module: Module) -> Sequence[tuple[Cause, Site, Failure]]:
        return self._by_path.get(module.path, ())

    @cached_property
    def _by_path(self) -> dict[str, list[tuple[Cause, Site, Failure]]]:
        found = defaultdict(list)
        for cause in self.causes:
            for (path, _, _), (site, failure) in cause.sites.items():
                found[path].append((cause, site, failure))
        return found


def _most_telling(failure: Failure) -> tuple[bool, bool, int, str]:
    """Best of all is the module that the traceback starts in."""
    crash, entry = failure.crash, failure.entry
    return not failure.in_startup, crash.chain[0].unit is not entry, len(crash.chain), entry.name


def _statements(failure: Failure) -> dict[_Position, Site]:
    return {(s.unit.path, *s.statement): s for s in failure.crash.loop if s.statement}


def _distinct(failures: Iterable[Failure]) -> list[Failure]:
    """The first of those that took over one crash from another replay."""
    first: dict[int, Failure] = {}
    for failure in failures:
        first.setdefault(id(failure.crash), failure)
    return list(first.values())


def _related(failures: Sequence[Failure]) -> list[list[Failure]]:
    by_crash: defaultdict[object, list[Failure]] = defaultdict(list)
    for failure in failures:
        by_crash[id(failure.crash)].append(failure)
    # Crashes and statements are the two sides of one undirected graph.
    neighbours: defaultdict[object, list[object]] = defaultdict(list)
    for failure in _distinct(failures):
        for position in _statements(failure):
            neighbours[position].append(id(failure.crash))
            neighbours[id(failure.crash)].append(position)
    return [
        [failure for node in members for failure in by_crash.get(node, ())]
        for members in components(list(by_crash), neighbours.__getitem__)
    ]
