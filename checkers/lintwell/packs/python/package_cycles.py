"""Cycles between sibling packages, at every depth."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

from lintwell.core.graph.cycles import components
from lintwell.core.graph.grimp_graph import make_grimp_graph
from lintwell.core.project.cache_folder import digest
from lintwell.core.project.project import Project
from lintwell.packs.python.contracts.presence import has_contracts
from lintwell.packs.python.import_roots import Location
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.modules import Module, Modules

_PARENT = "all"
_Pair: TypeAlias = tuple[Module, Module]
_Wires: TypeAlias = dict[tuple[Location, Location], list[_Pair]]


class Cut(NamedTuple):
    """An import that is nominated for cutting."""

    imported: str
    """A path."""
    shortest_cycle: Sequence[str]
    siblings: Sequence[str]
    group: str


class PackageCycles:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._layout = project.view(Modules).layout
        self._skeleton = project.view(CachedImportGraph)
        self._is_illegal: Callable[[Module, Module], bool] | None = None
        if project.view(has_contracts):
            from lintwell.packs.python.contracts.view import Contracts

            self._is_illegal = project.view(Contracts).goes_against_layers
        self._cuts: dict[Location | None, dict[str, list[Any]]] = {}
        """By parent package. Top-level packages have none, even under different roots."""

    def cuts_in(self, module: Module) -> Iterator[Cut]:
        for parent in self.parents_for(module):
            yield from (Cut(*row) for row in self._cuts_under(parent).get(module.path, ()))

    def parents_for(self, module: Module) -> list[Location | None]:
        """The packages between whose children its imports run."""
        others = self._skeleton.import_time_targets(module)
        return list(dict.fromkeys(self._parent(module, other) for other in others))

    def pairs_under(self, parent: Location | None) -> set[tuple[str, str]]:
        """The paths at the two ends of each cut."""
        cuts = self._cuts_under(parent).items()
        return {(importer, Cut(*row).imported) for importer, rows in cuts for row in rows}

    def _cuts_under(self, parent: Location | None) -> dict[str, list[Any]]:
        """By the importer's path, each as a list."""
        if parent not in self._cuts:
            self._cuts[parent] = self._remembered(parent)
        return self._cuts[parent]

    def _remembered(self, parent: Location | None) -> dict[str, list[Any]]:
        def work_out() -> dict[str, list[Any]]:
            cuts = defaultdict(list)
            for importer, cut in self._cuts_among(self._wires(parent)):
                cuts[importer.path].append(list(cut))
            return cuts

        if self._is_illegal:
            return work_out()
        return dict(self._project.cache.remember(f"cuts:{parent}:{self._skeleton.shape}", work_out))

    def _parent(self, one: Module, other: Module) -> Location | None:
        depth, shared = len(self._top(one)), None
        while depth <= len(one.location) and one.location[:depth] == other.location[:depth]:
            depth, shared = depth + 1, one.location[:depth]
        return shared

    def _top(self, module: Module) -> Location:
        return module.location[: len(self._layout.base(module.location)) + 1]

    def _homes(self, parent: Location | None) -> dict[Module, Location]:
        """The sibling that each module below a package is in."""
        if parent is None:
            return {module: self._top(module) for module in self._project.view(Modules).sources}
        inside = (
            m for m in self._project.view(Modules).sources_below(parent) if m.location != parent
        )
        return {module: module.location[: len(parent) + 1] for module in inside}

    def _wires(self, parent: Location | None) -> _Wires:
        homes = self._homes(parent)
        wires: _Wires = defaultdict(list)
        for module, home in homes.items():
            for other in self._skeleton.import_time_targets(module):
                if homes.get(other, home) != home:
                    wires[home, homes[other]].append((module, other))
        return wires

    def _cuts_among(self, wires: _Wires) -> Iterator[tuple[Module, Cut]]:
        successors: defaultdict[Location, list[Location]] = defaultdict(list)
        for importer, imported in wires:
            successors[importer].append(imported)
        for members in components(list(successors), successors.__getitem__):
            # Among plain modules, it is a cycle of modules and no more.
            if len(members) > 1 and any(map(self._layout.is_folder, members)):
                yield from self._cuts_of(sorted(members), wires)

    def _cuts_of(self, members: list[Location], wires: _Wires) -> Iterator[tuple[Module, Cut]]:
        # Names repeat across a monorepo, and a folder's may hold a dot; numbers do neither.
        keys = {member: f"{_PARENT}.s{index:06}" for index, member in enumerate(members)}
        by_key = dict(zip(keys.values(), keys, strict=True))
        inner = ((keys[a], keys[b], wires[a, b]) for a, b in wires if a in keys and b in keys)
        pairs = {(_key(a, p[0]), _key(b, p[1])): p for a, b, wire in inner for p in wire}
        illegal = sorted(
            key for key, pair in pairs.items() if self._is_illegal and self._is_illegal(*pair)
        )
        memo = f"nominated:{digest(repr([sorted(pairs), illegal]))}"
        nominated = self._project.cache.remember(memo, lambda: _nominate(list(pairs), illegal))
        siblings, group = list(map(self._layout.name, members)), f"packages:{'/'.join(members[0])}"
        for tail, head, way in nominated:
            places = list(map(by_key.__getitem__, way))
            if any(map(self._layout.is_folder, places)):
                importer, imported = pairs[tail, head]
                yield (
                    importer,
                    Cut(imported.path, list(map(self._layout.name, places)), siblings, group),
                )


def _nominate(
    imports: list[tuple[str, str]], illegal: list[tuple[str, str]]
) -> list[tuple[str, str, list[str]]]:
    """Each with its way round. An import against the project's own layers has to go in any case."""
    wires = {(_sibling(tail), _sibling(head)) for tail, head in imports}
    siblings = make_grimp_graph([], wires)
    legal = make_grimp_graph([_PARENT, *siblings.modules], set(imports).difference(illegal))
    cuts = sorted(legal.nominate_cycle_breakers(_PARENT).union(illegal))
    ways = (
        siblings.find_shortest_chain(_sibling(head), _sibling(tail)) or () for tail, head in cuts
    )
    return [(*cut, [_sibling(cut[0]), *way[:-1]]) for cut, way in zip(cuts, ways, strict=True)]


def _key(sibling: str, module: Module) -> str:
    return f"{sibling}.{ascii(module.path).replace('.', ':')}"


def _sibling(key: str) -> str:
    return key.rpartition(".")[0]
