"""Which modules each one leads to on import, without the statements, kept from run to run.

An edit changes the entry of its own module and of few others, so a check of one file can ask about
the whole graph without reading any other file's imports.
"""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from lintwell.core.graph.cycles import components, reachable
from lintwell.core.project.cache_folder import digest
from lintwell.core.project.files import File
from lintwell.core.project.project import Project
from lintwell.packs.python.facts import Load, qualify
from lintwell.packs.python.import_roots import Location
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.modules import Module, Modules

# Up to this many entries are sooner worked out again than all of them written back.
_NOT_WORTH_SAVING = 20


class _Entry(NamedTuple):
    """Modules go by their place in the project's list."""

    key: str
    consulted: list[int]
    """Those whose names decided where an import points."""
    imported: list[int]
    used: list[int]
    loaded: list[int]
    tried: list[int]
    is_source: bool


class CachedImportGraph:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._imports = project.view(ModuleImports)
        self._modules = project.view(Modules).all
        self._numbers = {module: number for number, module in enumerate(self._modules)}
        pythons = {m.settings.folder: (m.settings.target, m.settings.newest) for m in self._modules}
        paths = "\0".join(module.path for module in self._modules)
        self.signature = digest(f"{project.view(Modules).layout.signature}{pythons}{paths}")
        """Stands for all that is not a file's content."""
        self._entries = self._up_to_date()
        self._knots: dict[int, list[Module]] = {}

    @cached_property
    def shape(self) -> str:
        """Stands for the graph of the imports that run on import."""
        return digest(f"{self.signature}{[(e.imported, e.is_source) for e in self._entries]}")

    @property
    def edges(self) -> list[tuple[list[int], ...]]:
        return [(e.imported, e.used, e.loaded, e.tried) for e in self._entries]

    def consulting(self, modules: Iterable[Module]) -> list[Module]:
        """Those whose imports point where they do because of the names in one of these."""
        numbers = set(map(self._numbers.__getitem__, modules))
        entries = zip(self._modules, self._entries, strict=True)
        return [module for module, entry in entries if not numbers.isdisjoint(entry.consulted)]

    def loaders_of(self, module: Module) -> list[Module]:
        number = self._numbers[module]
        return [m for m, e in zip(self._modules, self._entries, strict=True) if number in e.loaded]

    def import_time_targets(self, module: Module) -> list[Module]:
        """As `Imports.run_on_import`."""
        return [self._modules[number] for number in self._entries[self._numbers[module]].imported]

    def run_time_targets(self, module: Module) -> list[Module]:
        """As `Imports.run_at_all`."""
        return [self._modules[number] for number in self._entries[self._numbers[module]].used]

    def guarded_targets(self, module: Module) -> list[Module]:
        """Those that it imports only under a guard."""
        return [self._modules[number] for number in self._entries[self._numbers[module]].tried]

    def loading_cycle_of(self, module: Module) -> list[Module]:
        """The modules that it may load and be loaded by, counting packages; none if on no cycle."""
        start = self._numbers[module]
        if start not in self._knots:
            for members in components([start], self._unplaced):
                is_cycle = len(members) > 1 or members[0] in self._entries[members[0]].loaded
                knot = [self._modules[number] for number in sorted(members)] if is_cycle else []
                self._knots.update(dict.fromkeys(members, knot))
        return self._knots[start]

    def leading_to(self, modules: Iterable[Module]) -> list[Module]:
        """These, and all that may load one of them."""
        loaders: list[list[int]] = [[] for _ in self._entries]
        for number, entry in enumerate(self._entries):
            for loaded in entry.loaded:
                loaders[loaded].append(number)
        found = reachable(map(self._numbers.__getitem__, modules), loaders.__getitem__)
        return [self._modules[number] for number in sorted(found)]

    def _unplaced(self, number: int) -> list[int]:
        return [loaded for loaded in self._entries[number].loaded if loaded not in self._knots]

    def _up_to_date(self) -> list[_Entry]:
        project, name = self._project, f"skeleton:{self.signature}"
        saved = project.cache.recall(name) or [("?", [], [], [], [], [], False)] * len(
            self._modules
        )
        entries = list(map(_Entry._make, saved))
        changed = {n for n, module in enumerate(self._modules) if entries[n].key != module.key}
        stale = changed.union(
            n for n, e in enumerate(entries) if not changed.isdisjoint(e.consulted)
        )
        for number in stale:
            entries[number] = self._entry(self._modules[number])
        if len(stale) > _NOT_WORTH_SAVING or len(stale) == len(entries):
            project.cache.memorize(name, entries)
        return entries

    def _entry(self, module: Module) -> _Entry:
        imported = (edge.imported for edge in self._imports.at_import_time(module))
        used = (edge.imported for edge in self._imports.at_run_time(module))
        consulted, loaded = self._imports.consulted_for(module), self._loaded_by(module)
        groups = (consulted, imported, used, loaded, self._tried_by(module))
        numbers = [sorted(set(map(self._numbers.__getitem__, group))) for group in groups]
        return _Entry._make([module.key, *numbers, module.role == "source"])

    def _tried_by(self, module: Module) -> set[Module]:
        edges = self._imports.at_run_time(module)
        return {e.imported for e in edges} - {e.imported for e in edges if not e.statement.guarded}

    def _loaded_by(self, module: Module) -> Iterator[Module]:
        if self._project.view(Modules).at(module.location) is not module:
            return
        locate = self._project.view(Modules).layout.locate
        names = (n for m, names in module.facts(Load) for n in (m, *(qualify(m, n) for n in names)))
        places = {locate(module.location, name) for name in names}
        if "." in module.name:
            places.add(module.location[:-1])
        yield from filter(None, map(self._nearest, places))

    def _nearest(self, location: Location | None) -> Module | None:
        """A folder without `__init__.py` runs nothing, but the package around it does."""
        while location and not self._project.view(Modules).at(location):
            location = location[:-1]
        return self._project.view(Modules).at(location)


def unreadable_imports(project: Project, files: Collection[File]) -> list[str]:
    """Return the other modules that these files lead to and that cannot be read."""
    modules = [file for file in files if isinstance(file, Module)]
    unread = {module for module in project.view(Modules).all if not module.is_read} - set(modules)
    if not unread:
        return []
    reached = reachable(modules, project.view(CachedImportGraph).import_time_targets)
    return sorted(module.path for module in unread & reached)
