"""Finds breaches: imports that break a contract, which bans packages from importing others."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple, TypeAlias

from lintwell.core.graph.names import enclosing_names
from lintwell.core.project.codebase import NamedImport
from lintwell.packs.python.contracts.contract import Ban, Contract, Exemption
from lintwell.packs.python.contracts.names import is_within

ImportsOf: TypeAlias = tuple[str, Callable[[], Sequence[NamedImport]]]
"""A module's name and its imports. They are worked out only for the modules that matter."""


class Breach(NamedTuple):
    contract: Contract
    ban: Ban
    position: tuple[int, int]
    chain: Sequence[str]
    """The modules from the importer to the one that it may not reach."""


class ContractChecker:
    def __init__(self, contract: Contract, imports: Sequence[ImportsOf]) -> None:
        self.contract = contract
        self._imports = imports
        self._bans_by_source: defaultdict[str, list[Ban]] = defaultdict(list)
        for ban in contract.bans:
            self._bans_by_source[ban.source].append(ban)
        self._next_steps_cache: dict[tuple[str, frozenset[str]], Mapping[str, str]] = {}
        self._importers_cache: dict[frozenset[str], dict[str, list[str]]] = {}
        self._external_names: set[str] = set()  # Among the imports that have been looked at.

    def breaches(self, edges: Iterable[NamedImport]) -> Iterator[Breach]:
        for edge in edges:
            if edge.is_external:
                self._external_names.add(edge.imported)
            for ban in self._bans_for(edge):
                if route := self._banned_chain(edge, ban):
                    yield Breach(self.contract, ban, edge.position, route)

    def is_stale(self, exemption: Exemption) -> bool:
        edges = (edge for _, imports in self._imports for edge in imports())
        return exemption.must_match and not any(_covers(exemption, edge) for edge in edges)

    def bans_directly(self, importer: str, imported: str) -> bool:
        edge = NamedImport(importer, imported, (1, 1), is_for_types=False, is_external=False)
        return any(self._is_in(imported, ban.target) for ban in self._bans_for(edge))

    def _bans_for(self, edge: NamedImport) -> list[Ban]:
        sources = self._covering_names(edge.importer)
        bans = [ban for source in sources for ban in self._bans_by_source.get(source, ())]
        return bans if bans and self._applies_to(edge) else []

    def _covering_names(self, name: str) -> Iterable[str]:
        return enclosing_names(name) if self.contract.is_recursive else [name]

    def _applies_to(self, edge: NamedImport) -> bool:
        if edge.is_for_types and not self.contract.covers_type_checking:
            return False
        return not any(_covers(exemption, edge) for exemption in self.contract.exemptions)

    def _banned_chain(self, edge: NamedImport, ban: Ban) -> list[str] | None:
        route = [edge.importer, edge.imported]
        next_step = self._next_steps(ban) if self.contract.covers_indirect else {}
        while route[-1] in next_step:
            route.append(next_step[route[-1]])
        # Where one package holds the other, the inner one may import itself.
        is_inside = self._is_in(route[-1], ban.source) and self._is_in(edge.importer, ban.target)
        return route if self._is_target(route[-1], ban) and not is_inside else None

    def _next_steps(self, ban: Ban) -> Mapping[str, str]:
        """Return, for each module that leads to the ban's target, the next module on the way."""
        key = ban.target, ban.stop_at
        if key not in self._next_steps_cache:
            next_step: dict[str, str] = {}
            importers = self._importers(ban.stop_at)
            frontier = [name for name in importers if self._is_target(name, ban)]
            for name in frontier:
                for importer in importers.get(name, ()):
                    if importer not in next_step and not self._is_target(importer, ban):
                        next_step[importer] = name
                        frontier.append(importer)
            self._next_steps_cache[key] = next_step
        return self._next_steps_cache[key]

    def _may_pass_through(self, name: str, stop_at: frozenset[str]) -> bool:
        roots = self.contract.roots
        is_in_roots = not roots or any(is_within(name, root) for root in roots)
        return is_in_roots and stop_at.isdisjoint(self._covering_names(name))

    def _is_target(self, name: str, ban: Ban) -> bool:
        if name in self._external_names:
            return is_within(name, ban.target)
        return self._is_in(name, ban.target)

    def _is_in(self, name: str, package: str) -> bool:
        return is_within(name, package) if self.contract.is_recursive else name == package

    def _importers(self, stop_at: frozenset[str]) -> dict[str, list[str]]:
        """Return the importers of each module, among those that a chain may pass through."""
        if stop_at not in self._importers_cache:
            passable = (
                get() for name, get in self._imports if self._may_pass_through(name, stop_at)
            )
            edges = list(filter(self._applies_to, chain.from_iterable(passable)))
            self._external_names.update(edge.imported for edge in edges if edge.is_external)
            importers = self._importers_cache[stop_at] = {}
            for imported, importer in sorted({(edge.imported, edge.importer) for edge in edges}):
                importers.setdefault(imported, []).append(importer)
        return self._importers_cache[stop_at]


def _covers(exemption: Exemption, edge: NamedImport) -> bool:
    return exemption.covers(edge.importer, edge.imported, is_external=edge.is_external)
