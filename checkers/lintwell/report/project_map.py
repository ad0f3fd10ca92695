"""The project as nested maps: each area has its parts, and the wires between them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from lintwell.packs.python.imports.package_graph import Wiring
from lintwell.packs.python.imports.packages import Part
from lintwell.packs.python.views import Views
from lintwell.report.table import Row, Table


class Area(NamedTuple):
    row: Row
    marks: Sequence[str]
    """`god`, `dead end` or `unconnected` among its siblings, or `plugin` or `templates`."""
    cycle: int | None
    """Siblings that lead to each other have the same number."""
    files: Sequence[str]
    """Those that are in none of its parts."""
    inside: "Map | None"


class Map(NamedTuple):
    areas: Sequence[Area]
    wires: Mapping[tuple[int, int], int]
    """From importer to imported, by their place in `areas`, with the number of imports."""


def map_of(wiring: Wiring, table: Table, views: Views) -> Map:
    cycles = {name: number for number, cycle in enumerate(wiring.cycles) for name in cycle}
    marked = {
        "god": set(wiring.god_modules),
        "dead end": set(wiring.dead_ends),
        "unconnected": set(wiring.unconnected),
    }
    areas = []
    for name, part in wiring.parts.items():
        children = views.packages.divide(part)
        inside = map_of(Wiring(children, views.skeleton), table, views) if children else None
        marks = [mark for mark, names in marked.items() if name in names]
        files = _files_beside(part, children)
        areas.append(Area(table.row(part, wiring), marks, cycles.get(name), files, inside))
    numbers = {name: number for number, name in enumerate(wiring.parts)}
    return Map(areas, {(numbers[a], numbers[b]): wiring.weights[a, b] for a, b in wiring.wires})


def _files_beside(part: Part, children: Sequence[Part]) -> list[str]:
    below = {module for child in children for module in child.modules}
    return [module.path for module in part.modules if module not in below]
