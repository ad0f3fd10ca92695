"""Import cycles: sets of modules that all import each other, directly or indirectly."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import TYPE_CHECKING, TypeAlias

from lintwell.core.graph.cycles import cheapest_cut, components
from lintwell.core.graph.grimp_graph import make_grimp_graph
from lintwell.core.model.versions import MINORS
from lintwell.core.project.project import Project
from lintwell.packs.python.facts import Statement
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.imports.edges import Edge, ModuleImports
from lintwell.packs.python.modules import Module

if TYPE_CHECKING:
    from grimp import ImportGraph

_COST_OF_FORWARD_IMPORT = 32.0
_TIE_BREAKER = 2**-16  # Of two cuts that cost the same, choose the one that `fix` can make.

_Sides: TypeAlias = tuple[Sequence[str], Sequence[str]]


class ModuleCycle:
    def __init__(self, edges: Iterable[Edge]) -> None:
        self.edges = sorted(edges, key=lambda edge: (edge.importer.name, edge.importer.path))
        grouped = groupby(self.edges, lambda edge: edge.importer)
        self._outgoing = {module: list(outgoing) for module, outgoing in grouped}
        self.modules = list(self._outgoing)
        # Names repeat across a monorepo, and the library grimp nests dotted names, so use numbers.
        self._keys = {module: f"m{index:06}" for index, module in enumerate(self.modules)}
        self._by_key = {key: module for module, key in self._keys.items()}

    @property
    def group(self) -> str:
        """The id that all findings about this cycle share."""
        return f"cycle:{self.modules[0].path}"

    def edges_from(self, module: Module) -> list[Edge]:
        return self._outgoing[module]

    def shortest_cycle(self, edge: Edge) -> list[Module]:
        """Return the shortest cycle through an edge, starting with its importer."""
        importer, imported = self._key_pair(edge)
        chain = self._graph.find_shortest_chain(imported, importer) or ()
        return [edge.importer, *(self._by_key[key] for key in chain[:-1])]

    @cached_property
    def cut(self) -> list[Edge]:
        """A few imports whose removal would break the cycle."""
        name_counts: Counter[_Sides] = Counter()
        for edge in self.edges:
            name_counts[_sides(edge)] += len(edge.statement.names) or 1
        weights: defaultdict[tuple[str, str], float] = defaultdict(float)
        for module, edges in self._outgoing.items():
            movable_lines = {s.first_line for s in module.facts(Statement) if s.can_be_moved}
            for edge in edges:
                is_movable = edge.statement.line in movable_lines
                weights[self._key_pair(edge)] += _cost_of_removing(edge, is_movable, name_counts)
        pairs = set(cheapest_cut(weights))
        return [edge for edge in self.edges if self._key_pair(edge) in pairs]

    def _key_pair(self, edge: Edge) -> tuple[str, str]:
        return self._keys[edge.importer], self._keys[edge.imported]

    @cached_property
    def _graph(self) -> "ImportGraph":
        return make_grimp_graph(self._by_key, map(self._key_pair, self.edges))


class ModuleCycles:
    """A project's cycles, computed only as far as the modules asked about can reach."""

    def __init__(
        self,
        edges_of: Callable[[Module], Sequence[Edge]],
        targets_of: Callable[[Module], Iterable[Module]],
    ) -> None:
        """`targets_of` gives the modules that `edges_of` leads to, but is faster."""
        self._targets_of = targets_of
        self._edges_of = edges_of
        self._components: dict[Module, list[Module]] = {}
        self._cycles: dict[Module, ModuleCycle | None] = {}

    def containing(self, module: Module) -> ModuleCycle | None:
        if module not in self._components:
            for members in components([module], self._unvisited_targets):
                self._components.update(dict.fromkeys(members, members))
        members = self._components[module]
        if len(members) > 1 and module not in self._cycles:
            self._cycles.update(dict.fromkeys(members))
            for cycle in _find_cycles([edge for m in members for edge in self._edges_of(m)]):
                self._cycles.update(dict.fromkeys(cycle.modules, cycle))
        return self._cycles.get(module)

    def _unvisited_targets(self, module: Module) -> list[Module]:
        return [other for other in self._targets_of(module) if other not in self._components]


def import_cycles(project: Project) -> ModuleCycles:
    """Return the cycles among the imports that run while a module is imported."""
    imports, graph = project.view(ModuleImports), project.view(CachedImportGraph)
    return ModuleCycles(imports.at_import_time, graph.import_time_targets)


def deferred_cycles(project: Project) -> ModuleCycles:
    """Return the cycles that there are when the imports inside functions count too."""
    imports, graph = project.view(ModuleImports), project.view(CachedImportGraph)
    return ModuleCycles(imports.at_run_time, graph.run_time_targets)


def _find_cycles(edges: Sequence[Edge]) -> list[ModuleCycle]:
    # Imports under guards for different versions of Python close no cycle together.
    cyclic_ids: set[int] = set()
    for version_edges in _edges_per_version(edges):
        cyclic_ids.update(id(edge) for cycle in edges_by_cycle(version_edges) for edge in cycle)
    cyclic = [edge for edge in edges if id(edge) in cyclic_ids]
    return [ModuleCycle(cycle) for cycle in edges_by_cycle(cyclic)]


def _edges_per_version(edges: Sequence[Edge]) -> Iterator[list[Edge]]:
    """Yield the edges that run on each Python version, once for versions that are alike."""
    masks = {edge.statement.versions for edge in edges}
    distinct = {tuple(mask >> minor & 1 for mask in masks): minor for minor in MINORS}
    for minor in distinct.values():
        yield [edge for edge in edges if edge.statement.versions >> minor & 1]


def edges_by_cycle(edges: Sequence[Edge]) -> list[list[Edge]]:
    """Return the edges that lie on a cycle, in one list for each cycle."""
    successors: defaultdict[Module, list[Module]] = defaultdict(list)
    for edge in edges:
        successors[edge.importer].append(edge.imported)
    groups = components(list(successors), successors.__getitem__)
    group_of = {module: index for index, members in enumerate(groups) for module in members}
    by_group: defaultdict[int, list[Edge]] = defaultdict(list)
    for edge in edges:
        if group_of[edge.importer] == group_of[edge.imported]:
            by_group[group_of[edge.importer]].append(edge)
    return list(by_group.values())


def _cost_of_removing(edge: Edge, is_movable: bool, name_counts: Counter[_Sides]) -> float:
    cost = _COST_OF_FORWARD_IMPORT if _points_forwards(edge, name_counts) else 1.0
    return cost - _TIE_BREAKER if is_movable else cost


def _points_forwards(edge: Edge, name_counts: Counter[_Sides]) -> bool:
    """Whether an import follows the design of the packages, so that a maintainer would keep it."""
    importer, imported = edge.importer, edge.imported
    source, target = _sides(edge)
    if imported.location[: len(importer.location)] == importer.location:
        return importer.is_package  # It offers the names of its own modules.
    if importer.location[: len(imported.location)] == imported.location:
        return False
    are_siblings = (source, target) == (importer.location, imported.location)
    if are_siblings and not importer.is_package and not imported.is_package:
        return False  # Nothing shows which of two modules in one folder is the lower.
    return name_counts[source, target] > name_counts[target, source]


def _sides(edge: Edge) -> _Sides:
    """Return the two modules or packages of one folder that an import runs between."""
    source, target = edge.importer.location, edge.imported.location
    shared = 0
    while shared < len(source) and source[: shared + 1] == target[: shared + 1]:
        shared += 1
    return source[: shared + 1], target[: shared + 1]
