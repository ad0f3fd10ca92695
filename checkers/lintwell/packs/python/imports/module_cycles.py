"""Tangles: sets of modules that all lead to each other through imports that run on import."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import TYPE_CHECKING

from lintwell.core.graph.cycles import cheapest_cut, components
from lintwell.core.graph.grimp_graph import make_grimp_graph
from lintwell.core.model.versions import MINORS
from lintwell.core.project.project import Project
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.imports.edges import Edge, ModuleImports
from lintwell.packs.python.modules import Module

if TYPE_CHECKING:
    from grimp import ImportGraph


class ModuleCycle:
    def __init__(self, edges: Iterable[Edge]) -> None:
        self.edges = sorted(edges, key=lambda edge: (edge.importer.name, edge.importer.path))
        self._from = {m: list(own) for m, own in groupby(self.edges, lambda edge: edge.importer)}
        self.modules = list(self._from)
        # Names repeat across a monorepo, and grimp reads dots as nesting; numbers do neither.
        self._keys = {module: f"m{index:06}" for index, module in enumerate(self.modules)}
        self._by_key = {key: module for module, key in self._keys.items()}

    @property
    def group(self) -> str:
        return f"cycle:{self.modules[0].path}"

    def edges_from(self, module: Module) -> list[Edge]:
        return self._from[module]

    def shortest_cycle(self, edge: Edge) -> list[Module]:
        """The shortest cycle through an edge, starting with its importer."""
        chain = self._graph.find_shortest_chain(
            self._keys[edge.imported], self._keys[edge.importer]
        )
        return [edge.importer, *(self._by_key[key] for key in (chain or ())[:-1])]

    @cached_property
    def cut(self) -> list[Edge]:
        """A few imports whose removal would undo the tangle."""
        weights: Counter[tuple[str, str]] = Counter()
        for edge in self.edges:
            weights[self._pair(edge)] += _cost_of_removing(edge)
        pairs = set(cheapest_cut(weights))
        return [edge for edge in self.edges if self._pair(edge) in pairs]

    def _pair(self, edge: Edge) -> tuple[str, str]:
        return self._keys[edge.importer], self._keys[edge.imported]

    @cached_property
    def _graph(self) -> "ImportGraph":
        return make_grimp_graph(self._by_key, map(self._pair, self.edges))


class ModuleCycles:
    """Worked out only as far as the modules asked about can reach."""

    def __init__(
        self,
        edges_of: Callable[[Module], Sequence[Edge]],
        import_time_targets: Callable[[Module], Iterable[Module]],
    ) -> None:
        """`imported_by` is a quicker way to the ends of a module's edges."""
        self._imported_by = import_time_targets
        self._edges_of = edges_of
        self._components: dict[Module, list[Module]] = {}
        self._tangles: dict[Module, ModuleCycle | None] = {}

    def around(self, module: Module) -> ModuleCycle | None:
        if module not in self._components:
            for members in components([module], self._unplaced_imports):
                self._components.update(dict.fromkeys(members, members))
        members = self._components[module]
        if len(members) > 1 and module not in self._tangles:
            self._tangles.update(dict.fromkeys(members))
            for tangle in _tangles_of([edge for m in members for edge in self._edges_of(m)]):
                self._tangles.update(dict.fromkeys(tangle.modules, tangle))
        return self._tangles.get(module)

    def _unplaced_imports(self, module: Module) -> list[Module]:
        return [other for other in self._imported_by(module) if other not in self._components]


def import_cycles(project: Project) -> ModuleCycles:
    """Return the cycles among the imports that run while a module is imported."""
    imports, graph = project.view(ModuleImports), project.view(CachedImportGraph)
    return ModuleCycles(imports.at_import_time, graph.import_time_targets)


def deferred_cycles(project: Project) -> ModuleCycles:
    """Return the cycles that there are when the imports inside functions count too."""
    imports, graph = project.view(ModuleImports), project.view(CachedImportGraph)
    return ModuleCycles(imports.at_run_time, graph.run_time_targets)


def _tangles_of(edges: Sequence[Edge]) -> list[ModuleCycle]:
    """Imports under guards for different versions of Python close no cycle together."""
    cyclic = {id(edge) for some in _by_version(edges) for loop in loops(some) for edge in loop}
    return [ModuleCycle(loop) for loop in loops([edge for edge in edges if id(edge) in cyclic])]


def _by_version(edges: Sequence[Edge]) -> Iterator[list[Edge]]:
    masks = {edge.statement.versions for edge in edges}
    distinct = {tuple(mask >> minor & 1 for mask in masks): minor for minor in MINORS}
    for minor in distinct.values():
        yield [edge for edge in edges if edge.statement.versions >> minor & 1]


def loops(edges: Sequence[Edge]) -> list[list[Edge]]:
    """The edges that lie on a cycle, by the tangle that they belong to."""
    successors: defaultdict[Module, list[Module]] = defaultdict(list)
    for edge in edges:
        successors[edge.importer].append(edge.imported)
    found = components(list(successors), successors.__getitem__)
    number = {module: index for index, members in enumerate(found) for module in members}
    inside: defaultdict[int, list[Edge]] = defaultdict(list)
    for edge in edges:
        if number[edge.importer] == number[edge.imported]:
            inside[number[edge.importer]].append(edge)
    return list(inside.values())


def _cost_of_removing(edge: Edge) -> int:
    """A package that imports its own modules is offering its public names: cut elsewhere."""
    package = edge.importer.location
    is_facade = edge.importer.is_package and edge.imported.location[: len(package)] == package
    return 8 if is_facade else 1
