"""The project as nested maps: each area has its parts, and the wires between them."""

from collections.abc import Sequence

from lintwell.core.model.project_map import Area, Map
from lintwell.core.project.project import Project
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.imports.package_graph import PackageGraph
from lintwell.packs.python.imports.packages import CodePart, Packages
from lintwell.report.table import Table


def map_of(wiring: PackageGraph, table: Table, project: Project) -> Map:
    cycles = {name: number for number, cycle in enumerate(wiring.cycles) for name in cycle}
    marked = {
        "god": set(wiring.god_modules),
        "dead end": set(wiring.dead_ends),
        "unconnected": set(wiring.unconnected),
    }
    areas = []
    for name, part in wiring.parts.items():
        children = project.view(Packages).divide(part)
        inside = (
            map_of(PackageGraph(children, project.view(CachedImportGraph)), table, project)
            if children
            else None
        )
        marks = [mark for mark, names in marked.items() if name in names]
        files = _files_beside(part, children)
        areas.append(Area(table.row(part, wiring), marks, cycles.get(name), files, inside))
    numbers = {name: number for number, name in enumerate(wiring.parts)}
    return Map(areas, {(numbers[a], numbers[b]): wiring.weights[a, b] for a, b in wiring.wires})


def _files_beside(part: CodePart, children: Sequence[CodePart]) -> list[str]:
    below = {module for child in children for module in child.modules}
    return [module.path for module in part.modules if module not in below]
