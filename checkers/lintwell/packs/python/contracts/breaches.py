"""The imports that break one contract."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from lintwell.core.graph.names import dotted_prefixes
from lintwell.packs.python.contracts.contract import Ban, Contract, Exemption
from lintwell.packs.python.contracts.names import is_within
from lintwell.packs.python.facts import Import


class Link(NamedTuple):
    """An import, by name, since it may be of another library."""

    importer: str
    imported: str
    statement: Import
    is_foreign: bool


class Breach(NamedTuple):
    contract: Contract
    ban: Ban
    statement: Import
    chain: Sequence[str]
    """From the importer to the module that it may not reach."""


class Audit:
    def __init__(self, contract: Contract, links: Sequence[Link]) -> None:
        self.contract = contract
        self._links = links
        self._bans: defaultdict[str, list[Ban]] = defaultdict(list)
        for ban in contract.bans:
            self._bans[ban.source].append(ban)
        self._routes: dict[tuple[str, frozenset[str]], Mapping[str, str]] = {}

    def breaches(self, links: Iterable[Link]) -> Iterator[Breach]:
        for link in links:
            for ban in self._bans_on(link):
                if chain := self._chain(link, ban):
                    yield Breach(self.contract, ban, link.statement, chain)

    def is_stale(self, exemption: Exemption) -> bool:
        return exemption.must_match and not any(_covers(exemption, link) for link in self._links)

    def _bans_on(self, link: Link) -> list[Ban]:
        bans = [ban for source in self._homes(link.importer) for ban in self._bans.get(source, ())]
        return bans if bans and self._counts(link) else []

    def _homes(self, name: str) -> Iterable[str]:
        return dotted_prefixes(name) if self.contract.as_packages else [name]

    def _counts(self, link: Link) -> bool:
        if link.statement.timing == "typing" and not self.contract.type_checking:
            return False
        return not any(_covers(exemption, link) for exemption in self.contract.exemptions)

    def _chain(self, link: Link, ban: Ban) -> list[str] | None:
        chain = [link.importer, link.imported]
        route = self._route(ban) if self.contract.indirect else {}
        while chain[-1] in route:
            chain.append(route[chain[-1]])
        # Where one package holds the other, the inner one may import itself.
        is_inside = self._is_in(chain[-1], ban.source) and self._is_in(link.importer, ban.target)
        return chain if self._is_target(chain[-1], ban) and not is_inside else None

    def _route(self, ban: Ban) -> Mapping[str, str]:
        """For each module outside the walls that leads to the target, its next step there."""
        key = ban.target, ban.walls
        if key not in self._routes:
            route: dict[str, str] = {}
            frontier = [name for name in self._importers if self._is_target(name, ban)]
            for name in frontier:
                steps = [i for i in self._importers.get(name, ()) if i not in route]
                steps = [importer for importer in steps if self._is_passable(importer, ban)]
                route |= dict.fromkeys(steps, name)
                frontier += steps
            self._routes[key] = route
        return self._routes[key]

    def _is_passable(self, name: str, ban: Ban) -> bool:
        roots = self.contract.roots
        is_seen = not roots or any(is_within(name, root) for root in roots)
        walled = not ban.walls.isdisjoint(self._homes(name))
        return is_seen and not walled and not self._is_target(name, ban)

    def _is_target(self, name: str, ban: Ban) -> bool:
        return (
            is_within(name, ban.target) if name in self._foreign else self._is_in(name, ban.target)
        )

    def _is_in(self, name: str, package: str) -> bool:
        return is_within(name, package) if self.contract.as_packages else name == package

    @cached_property
    def _foreign(self) -> set[str]:
        return {link.imported for link in self._links if link.is_foreign}

    @cached_property
    def _importers(self) -> dict[str, list[str]]:
        importers: dict[str, list[str]] = {}
        pairs = {(link.imported, link.importer) for link in self._links if self._counts(link)}
        for imported, importer in sorted(pairs):
            importers.setdefault(imported, []).append(importer)
        return importers


def _covers(exemption: Exemption, link: Link) -> bool:
    return exemption.covers(link.importer, link.imported, is_foreign=link.is_foreign)
