"""Tangles: sets of modules that all lead to each other through imports that run on import."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from lintwell.graph.cycles import cheapest_cut, components
from lintwell.graph.imports import Edge, Imports
from lintwell.project.files import Module

if TYPE_CHECKING:
    from grimp import ImportGraph


class Tangle:
    def __init__(self, modules: Sequence[Module], imports: Imports) -> None:
        self.modules = sorted(modules, key=lambda module: (module.name, module.path))
        self._imports = imports
        # Names repeat across a monorepo, and grimp reads dots as nesting; numbers do neither.
        self._keys = {module: f"m{index:06}" for index, module in enumerate(self.modules)}
        self._by_key = {key: module for module, key in self._keys.items()}

    @property
    def group(self) -> str:
        return f"cycle:{self.modules[0].path}"

    def edges_from(self, module: Module) -> list[Edge]:
        return [edge for edge in self._imports.run_on_import(module) if edge.imported in self._keys]

    @cached_property
    def edges(self) -> list[Edge]:
        return [edge for module in self.modules for edge in self.edges_from(module)]

    def way_round(self, edge: Edge) -> list[Module]:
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
        from grimp import ImportGraph

        graph = ImportGraph()
        for key in self._by_key:
            graph.add_module(key)
        for importer, imported in sorted(set(map(self._pair, self.edges))):
            graph.add_import(importer=importer, imported=imported)
        return graph


class Tangles:
    """Worked out only as far as the modules asked about can reach."""

    def __init__(self, imports: Imports) -> None:
        self._imports = imports
        self._tangles: dict[Module, Tangle | None] = {}

    def around(self, module: Module) -> Tangle | None:
        if module not in self._tangles:
            for members in components([module], self._unplaced_imports):
                tangle = Tangle(members, self._imports) if len(members) > 1 else None
                self._tangles.update(dict.fromkeys(members, tangle))
        return self._tangles[module]

    def _unplaced_imports(self, module: Module) -> list[Module]:
        edges = self._imports.run_on_import(module)
        return [edge.imported for edge in edges if edge.imported not in self._tangles]


def _cost_of_removing(edge: Edge) -> int:
    """A package that imports its own modules is offering its public names: cut elsewhere."""
    package = edge.importer.location
    is_facade = edge.importer.is_package and edge.imported.location[: len(package)] == package
    return 8 if is_facade else 1
