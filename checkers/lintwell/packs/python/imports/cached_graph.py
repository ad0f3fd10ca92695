"""The graph of which modules import which, without the statements, cached from run to run.

An edit changes the entry of its own module and of few others, so a check of one file can ask about
the whole graph without reading any other file's imports. A module "loads" all that importing it
may run, which includes its parent package and the imports in functions that it calls.
"""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from lintwell.core.graph.cycles import components, reachable
from lintwell.core.project.cache_folder import short_hash
from lintwell.core.project.files import File
from lintwell.core.project.project import Project
from lintwell.packs.python.facts import Load, qualify
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.modules import Module, Modules

# Recomputing up to this many entries is faster than writing all of them back.
_MAX_UNSAVED_ENTRIES = 20


class _Entry(NamedTuple):
    """What one module imports, by kind of import. Each number is an index into all modules."""

    content_key: str
    consulted: list[int]
    """The modules whose top-level names decided where an import leads."""
    import_time: list[int]
    run_time: list[int]
    loaded: list[int]
    guarded: list[int]
    is_source: bool


class CachedImportGraph:
    def __init__(self, project: Project) -> None:
        self._cache = project.cache
        self._imports = project.view(ModuleImports)
        self._modules = project.view(Modules)
        self._all = self._modules.all
        self._numbers = {module: number for number, module in enumerate(self._all)}
        versions = {f: (s.target, s.newest) for f, s in project.configuration.members.items()}
        paths = "\0".join(module.path for module in self._all)
        self.signature = short_hash(f"{self._modules.layout.signature}{versions}{paths}")
        """A digest of all that the graph depends on, other than the files' contents."""
        self._entries = self._refreshed_entries()
        self._loading_cycles: dict[int, list[Module]] = {}

    @cached_property
    def import_time_digest(self) -> str:
        return short_hash(
            f"{self.signature}{[(e.import_time, e.is_source) for e in self._entries]}"
        )

    @property
    def edges(self) -> list[tuple[list[int], ...]]:
        return [(e.import_time, e.run_time, e.loaded, e.guarded) for e in self._entries]

    def resolved_through(self, modules: Iterable[Module]) -> list[Module]:
        """Return the modules whose imports are resolved by the names in any of these."""
        numbers = {self._numbers[module] for module in modules}
        entries = zip(self._all, self._entries, strict=True)
        return [module for module, entry in entries if not numbers.isdisjoint(entry.consulted)]

    def loaders_of(self, module: Module) -> list[Module]:
        number = self._numbers[module]
        return [m for m, e in zip(self._all, self._entries, strict=True) if number in e.loaded]

    def import_time_targets(self, module: Module) -> list[Module]:
        return [self._all[number] for number in self._entries[self._numbers[module]].import_time]

    def run_time_targets(self, module: Module) -> list[Module]:
        """Return the modules that this one imports, at import time or in a function."""
        return [self._all[number] for number in self._entries[self._numbers[module]].run_time]

    def guarded_targets(self, module: Module) -> list[Module]:
        """Return the modules that this one imports only conditionally or in a `try`."""
        return [self._all[number] for number in self._entries[self._numbers[module]].guarded]

    def loading_cycle_of(self, module: Module) -> list[Module]:
        """Return the modules that both load this one and are loaded by it; none if on no cycle."""
        start = self._numbers[module]
        if start not in self._loading_cycles:
            for members in components([start], self._unvisited_loads):
                is_cycle = len(members) > 1 or members[0] in self._entries[members[0]].loaded
                cycle = [self._all[number] for number in sorted(members)] if is_cycle else []
                self._loading_cycles.update(dict.fromkeys(members, cycle))
        return self._loading_cycles[start]

    def leading_to(self, modules: Iterable[Module]) -> list[Module]:
        """Return these modules, and all that may load one of them, directly or not."""
        loaders: list[list[int]] = [[] for _ in self._entries]
        for number, entry in enumerate(self._entries):
            for loaded in entry.loaded:
                loaders[loaded].append(number)
        numbers = reachable([self._numbers[module] for module in modules], loaders.__getitem__)
        return [self._all[number] for number in sorted(numbers)]

    def _unvisited_loads(self, number: int) -> list[int]:
        return [n for n in self._entries[number].loaded if n not in self._loading_cycles]

    def _refreshed_entries(self) -> list[_Entry]:
        cache_key = f"import-graph:{self.signature}"
        blank = _Entry("?", [], [], [], [], [], False)
        rows = self._cache.get_memo(cache_key) or [blank] * len(self._all)
        entries = list(map(_Entry._make, rows))
        changed = {n for n, m in enumerate(self._all) if entries[n].content_key != m.key}
        stale = changed | {n for n, e in enumerate(entries) if not changed.isdisjoint(e.consulted)}
        for number in stale:
            entries[number] = self._make_entry(self._all[number])
        if len(stale) > _MAX_UNSAVED_ENTRIES or len(stale) == len(entries):
            self._cache.put_memo(cache_key, entries)
        return entries

    def _make_entry(self, module: Module) -> _Entry:
        edges = self._imports.at_run_time(module)
        targets = {edge.imported for edge in edges}
        unguarded = {edge.imported for edge in edges if not edge.statement.guarded}
        return _Entry(
            content_key=module.key,
            consulted=self._numbers_of(self._imports.consulted_for(module)),
            import_time=self._numbers_of(e.imported for e in self._imports.at_import_time(module)),
            run_time=self._numbers_of(targets),
            loaded=self._numbers_of(self._modules_loaded_by(module)),
            guarded=self._numbers_of(targets - unguarded),
            is_source=module.role == "source",
        )

    def _numbers_of(self, modules: Iterable[Module]) -> list[int]:
        return sorted({self._numbers[module] for module in modules})

    def _modules_loaded_by(self, module: Module) -> Iterator[Module]:
        if self._modules.at(module.location) is not module or module.kind == "notebook":
            return
        names = []
        for load in module.facts(Load):
            names += [load.module, *(qualify(load.module, name) for name in load.names)]
        locations = {self._modules.layout.locate(module.location, name) for name in names}
        if "." in module.name:
            locations.add(module.location[:-1])
        for location in locations:
            # A folder without `__init__.py` runs nothing, but the package around it does.
            while location and not self._modules.at(location):
                location = location[:-1]
            if loaded := self._modules.at(location):
                yield loaded


def unreadable_imports(project: Project, files: Collection[File]) -> list[str]:
    """Return the other modules that these files lead to and that cannot be read."""
    modules = [file for file in files if isinstance(file, Module)]
    unread = {module for module in project.view(Modules).all if not module.is_read} - set(modules)
    if not unread:
        return []
    reached = reachable(modules, project.view(CachedImportGraph).import_time_targets)
    return sorted(module.path for module in unread & reached)
