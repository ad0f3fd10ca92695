"""One contract, with its patterns worked out into pairs of packages."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations, product
from typing import NamedTuple

from lintwell.core.graph.names import dotted_prefixes
from lintwell.core.model.errors import ConfigError
from lintwell.packs.python.contracts.names import Known, compiled, is_within


class Ban(NamedTuple):
    source: str
    target: str
    walls: frozenset[str]
    """The packages that an indirect import is not followed through: they answer for themselves."""
    siblings: bool = False


class Exemption:
    def __init__(self, text: str, *, as_packages: bool, must_match: bool = True) -> None:
        self.text = "".join(text.split())
        self.must_match = must_match
        self._as_packages = as_packages
        importer, _, imported = self.text.partition("->")
        self._importer, self._imported = compiled(importer), compiled(imported)

    def covers(self, importer: str, imported: str, *, is_foreign: bool) -> bool:
        importers = dotted_prefixes(importer) if self._as_packages else [importer]
        targets = dotted_prefixes(imported) if self._as_packages or is_foreign else [imported]
        return any(map(self._importer.fullmatch, importers)) and any(
            map(self._imported.fullmatch, targets)
        )


class Contract(NamedTuple):
    rule: str
    name: str
    bans: Sequence[Ban] = ()
    exemptions: Sequence[Exemption] = ()
    indirect: bool = True
    type_checking: bool = True
    as_packages: bool = True
    roots: Sequence[str] = ()
    """If there are any, the only packages that an indirect import is followed through."""
    path: str | None = None
    """The file of import-linter's settings that it comes from."""
    faults: Sequence[str] = ()
    """What is wrong with it, or with how it fits the project."""


def stack(layers: Iterable[str], known: Known, container: str = "") -> list[Ban]:
    """From high to low. `a | b` are independent siblings, `a : b` may import each other."""
    tiers = [(_members(layer, known, container), ":" not in layer) for layer in layers]
    walls = _apart([name for names, _ in tiers for name in names])
    bans: list[Ban] = []
    for position, (names, independent) in enumerate(tiers):
        above = [name for higher, _ in tiers[:position] for name in higher]
        bans += (Ban(low, high, walls) for low, high in product(names, above))
        bans += (Ban(a, b, walls, True) for a, b in permutations(names, 2) if independent)
    return bans


def prohibitions(sources: Iterable[str], targets: Iterable[str], known: Known) -> list[Ban]:
    importers = [name for pattern in sources for name in known.inside(pattern)]
    forbidden = [name for pattern in targets for name in known.anywhere(pattern)]
    return [Ban(a, b, frozenset([a])) for a, b in product(importers, forbidden) if a != b]


def names_in(layer: str) -> Iterator[str]:
    return (name.strip() for name in layer.replace(":", "|").split("|"))


def _apart(layers: list[str]) -> frozenset[str]:
    for outer, inner in permutations(layers, 2):
        if is_within(inner, outer):
            raise ConfigError(f"the layers {outer!r} and {inner!r} overlap")
    return frozenset(layers)


def _members(layer: str, known: Known, container: str) -> list[str]:
    if "|" in layer and ":" in layer:
        raise ConfigError(f"the layer {layer!r} mixes | and :")
    prefix = f"{container}." if container else ""
    return [
        found
        for name in names_in(layer)
        for found in known.inside(prefix + name.strip("()"), optional=name.startswith("("))
    ]
