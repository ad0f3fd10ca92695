"""Builds the HTML report's dependency map: an area for each package or module, nested."""

from collections.abc import Sequence

from lintwell.core.model.project_map import Area, Map
from lintwell.core.project.project import Project
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.imports.package_graph import PackageGraph
from lintwell.packs.python.imports.packages import CodePart, Packages
from lintwell.report.table import Table


def build_map(graph: PackageGraph, table: Table, project: Project) -> Map:
    cycle_numbers = {name: number for number, cycle in enumerate(graph.cycles) for name in cycle}
    names_by_mark = {
        "god": set(graph.god_modules),
        "dead end": set(graph.dead_ends),
        "unconnected": set(graph.unconnected),
    }
    areas = []
    for name, part in graph.parts.items():
        children = project.view(Packages).divide(part)
        submap = None
        if children:
            child_graph = PackageGraph(children, project.view(CachedImportGraph))
            submap = build_map(child_graph, table, project)
        marks = [mark for mark, names in names_by_mark.items() if name in names]
        files = _direct_files(part, children)
        areas.append(Area(table.row(part, graph), marks, cycle_numbers.get(name), files, submap))
    indexes = {name: number for number, name in enumerate(graph.parts)}
    return Map(areas, {(indexes[a], indexes[b]): graph.weights[a, b] for a, b in graph.edges})


def _direct_files(part: CodePart, children: Sequence[CodePart]) -> list[str]:
    nested = {module for child in children for module in child.modules}
    return [module.path for module in part.modules if module not in nested]
