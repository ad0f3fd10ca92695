"""The graph of which modules import which, without the statements, cached from run to run.

An edit changes the entry of its own module and of few others, so a check of one file can ask about
the whole graph without reading any other file's imports. A module "loads" all that importing it
may run, which includes its parent package and the imports in functions that it calls.
"""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

from lintwell.core.graph.cycles import components, reachable
from lintwell.core.project.cache_folder import short_hash
from lintwell.core.project.files import File
from lintwell.core.project.project import Project
from lintwell.packs.python.facts import Global, Load, ScriptPython, qualify
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.steps import StepsDigest

# Computing one entry takes about as long as saving this many.
_SAVED_PER_COMPUTED = 250


class _Entry(NamedTuple):
    """What one module imports, by kind of import. Each number is an index into all modules."""

    content_key: str
    names_key: str
    """A digest of its top-level names and star imports, by which others' imports are resolved."""
    steps_key: str
    """A digest of all that the replay of imports reads of it, apart from the numbers of lines."""
    undefined: list[str]
    """The imported names that lead nowhere. Other statements may still give it the same edges."""
    consulted: list[int]
    """The modules whose top-level names decided where an import leads."""
    import_time: list[int]
    run_time: list[int]
    loaded: list[int]
    guarded: list[int]
    is_source: bool

    @property
    def edges(self) -> object:
        return self.import_time, self.run_time, self.loaded, self.guarded, self.undefined


class CachedImportGraph:
    def __init__(self, project: Project) -> None:
        self._cache = project.cache
        self._is_current = project.current is project
        self._saved_rows = project.current.view(_saved_graphs)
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

    def paths_that_differ_from(self, earlier: "CachedImportGraph") -> set[str]:
        """Return the modules that are new or have other edges. All earlier ones must be here."""
        old_entries: list[_Entry | None] = list(earlier._entries)
        if len(earlier._all) != len(self._all):
            old_entries = self._renumbered(earlier._entries, [m.path for m in earlier._all])
        entries = zip(self._all, old_entries, self._entries, strict=True)
        return {module.path for module, old, new in entries if not old or old.edges != new.edges}

    def _renumbered(self, entries: list[_Entry], paths: list[str]) -> list[_Entry | None]:
        """Return the entries of a graph of these paths, with their edges in this one's numbers."""
        number_by_path = {module.path: number for module, number in self._numbers.items()}
        numbers = [number_by_path[path] for path in paths]
        renumbered: list[_Entry | None] = [None] * len(self._all)
        for number, entry in zip(numbers, entries, strict=True):
            renumbered[number] = entry._replace(
                import_time=[numbers[old] for old in entry.import_time],
                run_time=[numbers[old] for old in entry.run_time],
                loaded=[numbers[old] for old in entry.loaded],
                guarded=[numbers[old] for old in entry.guarded],
            )
        return renumbered

    def _names_key(self, module: Module) -> str:
        stars = [statement.module for statement in module.imports if "*" in statement.names]
        origins = [binding[:2] for binding in module.facts(Global)]
        return short_hash(f"{stars}{origins}")

    def steps_digest(self, modules: Iterable[Module]) -> str:
        """Return a digest of all that decides whether a replay of these modules crashes."""
        keys = [(m.path, self._entries[self._numbers[m]].steps_key) for m in modules]
        return short_hash(f"{self.signature}{keys}")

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

    def directly_loaded_by(self, module: Module) -> list[Module]:
        return [self._all[number] for number in self._entries[self._numbers[module]].loaded]

    def loaded_by(self, modules: Iterable[Module]) -> list[Module]:
        """Return these modules, and all that they may load, directly or not."""
        numbers = reachable(self._numbers_of(modules), lambda number: self._entries[number].loaded)
        return [self._all[number] for number in sorted(numbers)]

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
        blank = _Entry("?", "?", "?", [], [], [], [], [], [], False)
        if cache_key not in self._saved_rows:
            self._saved_rows[cache_key] = self._cache.get_memo(cache_key)
        rows = self._saved_rows[cache_key] or [blank] * len(self._all)
        entries = list(map(_Entry._make, rows))
        changed = {n for n, m in enumerate(self._all) if entries[n].content_key != m.key}
        new_keys = {number: self._names_key(self._all[number]) for number in changed}
        renamed = {n for n in changed if entries[n].names_key != new_keys[n]}
        stale = changed | {n for n, e in enumerate(entries) if not renamed.isdisjoint(e.consulted)}
        for number, names_key in new_keys.items():
            entries[number] = self._with_content(entries[number], self._all[number], names_key)
        for number in stale:
            entries[number] = self._with_resolved_imports(entries[number], self._all[number])
        # The next run starts from the current state, so an earlier one does not replace that.
        is_worth_saving = self._is_current and len(stale) * _SAVED_PER_COMPUTED > len(entries)
        if is_worth_saving or len(stale) == len(entries):
            self._cache.put_memo(cache_key, entries)
            self._saved_rows[cache_key] = self._saved_rows[cache_key] or entries
        return entries

    def _with_content(self, entry: _Entry, module: Module, names_key: str) -> _Entry:
        """Fill in the fields that depend on no other module's content."""
        kinds = (StepsDigest, Load, ScriptPython)
        texts = [module.store.text_of(module.path, kind) for kind in kinds]
        # A Django application's start-up is recognized by what its modules import.
        texts += [statement.module for statement in module.imports]
        return entry._replace(
            content_key=module.key,
            names_key=names_key,
            steps_key=short_hash(f"{texts}{module.role}{module.is_script}"),
            loaded=self._numbers_of(self._modules_loaded_by(module)),
            is_source=module.role == "source",
        )

    def _with_resolved_imports(self, entry: _Entry, module: Module) -> _Entry:
        edges = self._imports.at_run_time(module)
        targets = {edge.imported for edge in edges}
        unguarded = {edge.imported for edge in edges if not edge.statement.guarded}
        return entry._replace(
            undefined=self._imports.undefined_names(module),
            consulted=self._numbers_of(self._imports.consulted_for(module)),
            import_time=self._numbers_of(e.imported for e in self._imports.at_import_time(module)),
            run_time=self._numbers_of(targets),
            guarded=self._numbers_of(targets - unguarded),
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


def _saved_graphs(project: Project) -> dict[str, Any]:
    """The graphs as the last run left them, which are closer to an earlier commit than new ones."""
    return {}


def unreadable_imports(project: Project, files: Collection[File]) -> list[str]:
    """Return the other modules that these files lead to and that cannot be read."""
    modules = [file for file in files if isinstance(file, Module)]
    unread = {module for module in project.view(Modules).all if not module.is_read} - set(modules)
    if not unread:
        return []
    reached = reachable(modules, project.view(CachedImportGraph).import_time_targets)
    return sorted(module.path for module in unread & reached)
