"""Cycles between sibling packages at every depth, and the imports that would break them.

Siblings are the children of one parent package. The parent of the top-level packages is None,
even if they lie under different roots. The library grimp picks the imports to remove.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

from lintwell.core.graph.cycles import components
from lintwell.core.graph.grimp_graph import make_grimp_graph
from lintwell.core.project.cache_folder import short_hash
from lintwell.core.project.project import Project
from lintwell.packs.python.contracts.presence import has_contracts
from lintwell.packs.python.import_roots import Location
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.modules import Module, Modules

_GRIMP_ROOT = "all"
_SiblingImports: TypeAlias = dict[tuple[Location, Location], list[tuple[Module, Module]]]
"""For each pair of siblings, the importing and imported modules that connect them."""
_BreakerRows: TypeAlias = dict[str, list[Any]]
"""For each importer's path, its `CycleBreaker`s as plain lists, which the cache can hold."""


class CycleBreaker(NamedTuple):
    """An import whose removal would help to break the cycle among `siblings`."""

    imported_path: str
    shortest_cycle: Sequence[str]
    siblings: Sequence[str]
    group_id: str


class PackageCycles:
    def __init__(self, project: Project) -> None:
        self._cache = project.cache
        self._modules = project.view(Modules)
        self._layout = self._modules.layout
        self._graph = project.view(CachedImportGraph)
        self._violates_layers: Callable[[Module, Module], bool] | None = None
        self._contracts_key = ""
        if project.view(has_contracts):
            # An earlier commit's layers also depend on the current one's settings and modules.
            states = project, project.current
            files = [(f.path, f.key) for state in states for f in state.manifests.values()]
            self._contracts_key = short_hash(repr([files, list(project.current.code)]))
            from lintwell.packs.python.contracts.view import Contracts

            self._violates_layers = project.view(Contracts).violates_layers
        self._rows_by_parent: dict[Location | None, _BreakerRows] = {}

    def breakers_in(self, module: Module) -> Iterator[CycleBreaker]:
        for parent in self.common_parents(module):
            for row in self._breaker_rows(parent).get(module.path, ()):
                yield CycleBreaker(*row)

    def common_parents(self, module: Module) -> list[Location | None]:
        """Return the innermost package that the module shares with each module that it imports."""
        targets = self._graph.import_time_targets(module)
        return list(dict.fromkeys(self._common_parent(module, target) for target in targets))

    def breaker_paths(self, parent: Location | None) -> set[tuple[str, str]]:
        """Return the importing and the imported path of each breaker among a package's children."""
        rows = self._breaker_rows(parent)
        return {(path, CycleBreaker(*row).imported_path) for path in rows for row in rows[path]}

    def _breaker_rows(self, parent: Location | None) -> _BreakerRows:
        if parent not in self._rows_by_parent:
            key = f"cuts:{parent}:{self._graph.import_time_digest}:{self._contracts_key}"
            rows = self._cache.get_or_compute(key, lambda: self._compute_rows(parent))
            self._rows_by_parent[parent] = rows
        return self._rows_by_parent[parent]

    def _compute_rows(self, parent: Location | None) -> _BreakerRows:
        imports = self._sibling_imports(parent)
        successors: defaultdict[Location, list[Location]] = defaultdict(list)
        for importer, imported in imports:
            successors[importer].append(imported)
        rows: _BreakerRows = {}
        for members in components(list(successors), successors.__getitem__):
            # A cycle with no package in it is left to the rule `import-cycle`.
            if len(members) > 1 and any(map(self._layout.is_folder, members)):
                for module, breaker in self._find_breakers(sorted(members), imports):
                    rows.setdefault(module.path, []).append(list(breaker))
        return rows

    def _common_parent(self, module: Module, other: Module) -> Location | None:
        location = module.location
        depth, parent = len(self._top_level(module)), None
        while depth <= len(location) and location[:depth] == other.location[:depth]:
            depth, parent = depth + 1, location[:depth]
        return parent

    def _top_level(self, module: Module) -> Location:
        return module.location[: len(self._layout.base(module.location)) + 1]

    def _sibling_imports(self, parent: Location | None) -> _SiblingImports:
        if parent is None:
            sibling_of = {module: self._top_level(module) for module in self._modules.sources}
        else:
            below = [m for m in self._modules.sources_below(parent) if m.location != parent]
            sibling_of = {module: module.location[: len(parent) + 1] for module in below}
        imports: _SiblingImports = defaultdict(list)
        for module, sibling in sibling_of.items():
            for target in self._graph.import_time_targets(module):
                if sibling_of.get(target, sibling) != sibling:
                    imports[sibling, sibling_of[target]].append((module, target))
        return imports

    def _find_breakers(
        self, members: list[Location], imports: _SiblingImports
    ) -> Iterator[tuple[Module, CycleBreaker]]:
        """Yield the breakers of the cycle among these siblings, each with its importer."""
        # Names repeat across a monorepo, and a folder's may hold a dot, so grimp gets numbers.
        keys = {member: f"{_GRIMP_ROOT}.s{index:06}" for index, member in enumerate(members)}
        by_key = {key: member for member, key in keys.items()}
        edges = _edges_by_keys(imports, keys)
        illegal = []
        if self._violates_layers:
            illegal = sorted(edge for edge in edges if self._violates_layers(*edges[edge]))
        cache_key = f"nominated:{short_hash(repr([sorted(edges), illegal]))}"
        picked = self._cache.get_or_compute(cache_key, lambda: _pick_breakers(list(edges), illegal))
        siblings = [self._layout.name(member) for member in members]
        group_id = f"packages:{'/'.join(members[0])}"
        for source, target, cycle in picked:
            if any(self._layout.is_folder(by_key[key]) for key in cycle):
                importer, imported = edges[source, target]
                names = [self._layout.name(by_key[key]) for key in cycle]
                yield importer, CycleBreaker(imported.path, names, siblings, group_id)


def _edges_by_keys(
    imports: _SiblingImports, keys: dict[Location, str]
) -> dict[tuple[str, str], tuple[Module, Module]]:
    """Return the imports among the siblings in `keys`, by the names that grimp knows them by."""
    edges = {}
    for (source, target), pairs in imports.items():
        if source in keys and target in keys:
            for importer, imported in pairs:
                edge = _module_key(keys[source], importer), _module_key(keys[target], imported)
                edges[edge] = importer, imported
    return edges


def _pick_breakers(
    imports: list[tuple[str, str]], illegal: list[tuple[str, str]]
) -> list[tuple[str, str, list[str]]]:
    """Return the imports to remove, each with its shortest cycle. Layer violations always go."""
    siblings = make_grimp_graph([], {(_parent_key(a), _parent_key(b)) for a, b in imports})
    legal = make_grimp_graph([_GRIMP_ROOT, *siblings.modules], set(imports).difference(illegal))
    picked = []
    for source, target in sorted(legal.nominate_cycle_breakers(_GRIMP_ROOT).union(illegal)):
        chain = siblings.find_shortest_chain(_parent_key(target), _parent_key(source)) or ()
        picked.append((source, target, [_parent_key(source), *chain[:-1]]))
    return picked


def _module_key(sibling: str, module: Module) -> str:
    return f"{sibling}.{ascii(module.path).replace('.', ':')}"


def _parent_key(key: str) -> str:
    return key.rpartition(".")[0]
