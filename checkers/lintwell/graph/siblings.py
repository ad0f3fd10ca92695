"""Cycles between sibling packages, at every depth."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from lintwell.graph.cycles import components
from lintwell.graph.filled import filled_graph
from lintwell.graph.imports import Edge, Imports
from lintwell.project.files import Module
from lintwell.project.import_roots import Location
from lintwell.project.project import Project

_PARENT = "all"
_Wires: TypeAlias = dict[tuple[Location, Location], list[Edge]]


class Cut(NamedTuple):
    """An import without which, and the others of its group, the siblings would be in order."""

    edge: Edge
    way_round: Sequence[str]
    siblings: Sequence[str]
    group: str


class SiblingCycles:
    def __init__(
        self, project: Project, imports: Imports, is_illegal: Callable[[Edge], bool]
    ) -> None:
        self._is_illegal = is_illegal
        self._layout = project.layout
        self._wires: defaultdict[Location | None, _Wires] = defaultdict(dict)
        """By parent package. Top-level packages have none, even under different roots."""
        self._cuts: dict[Location | None, list[Cut]] = {}
        for module in project.sources:
            for edge in imports.run_on_import(module):
                self._add(edge)

    def cuts_in(self, module: Module) -> Iterator[Cut]:
        for parent in (None, *(module.location[:end] for end in range(len(module.location)))):
            if parent not in self._cuts:
                self._cuts[parent] = list(self._cuts_among(self._wires[parent]))
            yield from (cut for cut in self._cuts[parent] if cut.edge.importer is module)

    def _add(self, edge: Edge) -> None:
        ours, theirs = (self._lineage(module) for module in (edge.importer, edge.imported))
        for parent, tail, head in zip([None, *ours], ours, theirs, strict=False):
            if tail != head and edge.imported.role == "source":
                self._wires[parent].setdefault((tail, head), []).append(edge)
                return

    def _lineage(self, module: Module) -> list[Location]:
        top = len(self._layout.base(module.location)) + 1
        return [module.location[:end] for end in range(top, len(module.location) + 1)]

    def _cuts_among(self, wires: _Wires) -> Iterator[Cut]:
        successors: defaultdict[Location, list[Location]] = defaultdict(list)
        for importer, imported in wires:
            successors[importer].append(imported)
        for members in components(list(successors), successors.__getitem__):
            # Among plain modules, it is a cycle of modules and no more.
            if len(members) > 1 and any(map(self._layout.is_folder, members)):
                yield from self._nominate(sorted(members), wires)

    def _nominate(self, members: list[Location], wires: _Wires) -> Iterator[Cut]:
        # Names repeat across a monorepo, and a folder's may hold a dot; numbers do neither.
        keys = {member: f"{_PARENT}.s{index:06}" for index, member in enumerate(members)}
        by_key = dict(zip(keys.values(), keys, strict=True))
        inner = {(keys[a], keys[b]): wires[a, b] for a, b in wires if a in keys and b in keys}
        edges, siblings = _by_modules(inner), filled_graph([], inner)
        # An import against the project's own layers has to go in any case.
        illegal = {pair for pair in edges if any(map(self._is_illegal, edges[pair]))}
        legal = filled_graph([_PARENT, *by_key], edges.keys() - illegal)
        for pair in sorted(illegal | legal.nominate_cycle_breakers(_PARENT)):
            start, following = (key.rpartition(".")[0] for key in pair)
            back = siblings.find_shortest_chain(following, start) or ()
            way = [by_key[key] for key in (start, *back[:-1])]
            if any(map(self._layout.is_folder, way)):
                yield from self._cuts_of(edges[pair], way, members)

    def _cuts_of(
        self, edges: list[Edge], way: list[Location], members: list[Location]
    ) -> list[Cut]:
        way_round, siblings = (list(map(self._layout.name, some)) for some in (way, members))
        return [
            Cut(edge, way_round, siblings, f"packages:{'/'.join(members[0])}") for edge in edges
        ]


def _by_modules(wires: dict[tuple[str, str], list[Edge]]) -> dict[tuple[str, str], list[Edge]]:
    edges = defaultdict(list)
    for (tail, head), wire in wires.items():
        for edge in wire:
            edges[_key(tail, edge.importer), _key(head, edge.imported)].append(edge)
    return edges


def _key(sibling: str, module: Module) -> str:
    return f"{sibling}.{module.path.replace('.', ':')}"
