"""Finds breaches: imports that break a contract, which bans packages from importing others."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from lintwell.core.graph.names import enclosing_names
from lintwell.core.project.codebase import NamedImport
from lintwell.packs.python.contracts.contract import Ban, Contract, Exemption
from lintwell.packs.python.contracts.names import is_within


class Breach(NamedTuple):
    contract: Contract
    ban: Ban
    position: tuple[int, int]
    chain: Sequence[str]
    """The modules from the importer to the one that it may not reach."""


class ContractChecker:
    def __init__(self, contract: Contract, edges: Sequence[NamedImport]) -> None:
        self.contract = contract
        self._edges = edges
        self._bans_by_source: defaultdict[str, list[Ban]] = defaultdict(list)
        for ban in contract.bans:
            self._bans_by_source[ban.source].append(ban)
        self._next_steps_cache: dict[tuple[str, frozenset[str]], Mapping[str, str]] = {}

    def breaches(self, edges: Iterable[NamedImport]) -> Iterator[Breach]:
        for edge in edges:
            for ban in self._bans_for(edge):
                if chain := self._banned_chain(edge, ban):
                    yield Breach(self.contract, ban, edge.position, chain)

    def is_stale(self, exemption: Exemption) -> bool:
        return exemption.must_match and not any(_covers(exemption, edge) for edge in self._edges)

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
        chain = [edge.importer, edge.imported]
        next_step = self._next_steps(ban) if self.contract.covers_indirect else {}
        while chain[-1] in next_step:
            chain.append(next_step[chain[-1]])
        # Where one package holds the other, the inner one may import itself.
        is_inside = self._is_in(chain[-1], ban.source) and self._is_in(edge.importer, ban.target)
        return chain if self._is_target(chain[-1], ban) and not is_inside else None

    def _next_steps(self, ban: Ban) -> Mapping[str, str]:
        """Return, for each module that leads to the ban's target, the next module on the way."""
        key = ban.target, ban.stop_at
        if key not in self._next_steps_cache:
            next_step: dict[str, str] = {}
            frontier = [name for name in self._importers if self._is_target(name, ban)]
            for name in frontier:
                for importer in self._importers.get(name, ()):
                    if importer not in next_step and self._may_pass_through(importer, ban):
                        next_step[importer] = name
                        frontier.append(importer)
            self._next_steps_cache[key] = next_step
        return self._next_steps_cache[key]

    def _may_pass_through(self, name: str, ban: Ban) -> bool:
        roots = self.contract.roots
        is_in_roots = not roots or any(is_within(name, root) for root in roots)
        is_stop = not ban.stop_at.isdisjoint(self._covering_names(name))
        return is_in_roots and not is_stop and not self._is_target(name, ban)

    def _is_target(self, name: str, ban: Ban) -> bool:
        if name in self._external_names:
            return is_within(name, ban.target)
        return self._is_in(name, ban.target)

    def _is_in(self, name: str, package: str) -> bool:
        return is_within(name, package) if self.contract.is_recursive else name == package

    @cached_property
    def _external_names(self) -> set[str]:
        return {edge.imported for edge in self._edges if edge.is_external}

    @cached_property
    def _importers(self) -> dict[str, list[str]]:
        importers: dict[str, list[str]] = {}
        pairs = {(edge.imported, edge.importer) for edge in self._edges if self._applies_to(edge)}
        for imported, importer in sorted(pairs):
            importers.setdefault(imported, []).append(importer)
        return importers


def _covers(exemption: Exemption, edge: NamedImport) -> bool:
    return exemption.covers(edge.importer, edge.imported, is_external=edge.is_external)
