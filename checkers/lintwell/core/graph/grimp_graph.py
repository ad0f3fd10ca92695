"""Builds a grimp import graph from the imports that lintwell has already read."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from grimp import ImportGraph


def make_grimp_graph(modules: Iterable[str], imports: Iterable[tuple[str, str]]) -> "ImportGraph":
    from grimp import ImportGraph

    graph = ImportGraph()
    # Sorted, since grimp breaks ties by the order of insertion.
    for module in sorted(modules):
        graph.add_module(module)
    for importer, imported in sorted(set(imports)):
        graph.add_import(importer=importer, imported=imported)
    return graph
