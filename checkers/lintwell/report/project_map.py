"""Builds the HTML report's dependency map: an area for each package or module, nested."""

from collections.abc import Callable

from lintwell.core.model.project_map import Area, Map, Row
from lintwell.core.project.parts import M, Part, PartGraph


def build_map(
    graph: PartGraph[M],
    graph_inside: Callable[[Part[M]], PartGraph[M]],
    row_of: Callable[[Part[M], PartGraph[M]], Row],
) -> Map:
    cycle_numbers = {name: number for number, cycle in enumerate(graph.cycles) for name in cycle}
    names_by_mark = {
        "god": set(graph.god_modules),
        "dead end": set(graph.dead_ends),
        "unconnected": set(graph.unconnected),
    }
    areas = []
    for name, part in graph.parts.items():
        inside = graph_inside(part)
        submap = build_map(inside, graph_inside, row_of) if inside.parts else None
        marks = [mark for mark, names in names_by_mark.items() if name in names]
        files = paths_outside(inside, part)
        areas.append(Area(row_of(part, graph), marks, cycle_numbers.get(name), files, submap))
    indexes = {name: number for number, name in enumerate(graph.parts)}
    return Map(areas, {(indexes[a], indexes[b]): graph.weights[a, b] for a, b in graph.edges})


def paths_outside(graph: PartGraph[M], whole: Part[M]) -> list[str]:
    """Return the files of `whole` that are in none of the graph's parts."""
    nested = {module for part in graph.parts.values() for module in part.modules}
    return [module.path for module in whole.modules if module not in nested]
