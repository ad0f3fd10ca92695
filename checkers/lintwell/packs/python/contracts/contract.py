"""A contract: declared layers or forbidden imports, expanded into bans between packages."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations, product
from typing import NamedTuple

from lintwell.core.graph.names import enclosing_names
from lintwell.core.model.errors import ConfigError
from lintwell.packs.python.contracts.names import KnownModules, compile_pattern, is_within


class Ban(NamedTuple):
    """The rule that the package `source` may not import the package `target`."""

    source: str
    target: str
    stop_at: frozenset[str]
    """The packages that an indirect import is not followed through, as they have their own bans."""
    is_same_layer: bool = False


class Exemption:
    """An import that is allowed despite the bans, written as `importer -> imported`."""

    def __init__(self, text: str, *, is_recursive: bool, must_match: bool = True) -> None:
        self.text = "".join(text.split())
        self.must_match = must_match
        self._is_recursive = is_recursive
        importer, _, imported = self.text.partition("->")
        self._importer, self._imported = compile_pattern(importer), compile_pattern(imported)

    def covers(self, importer: str, imported: str, *, is_external: bool) -> bool:
        importers = enclosing_names(importer) if self._is_recursive else [importer]
        targets = enclosing_names(imported) if self._is_recursive or is_external else [imported]
        matches_importer = any(map(self._importer.fullmatch, importers))
        return matches_importer and any(map(self._imported.fullmatch, targets))


class Contract(NamedTuple):
    rule_name: str
    name: str
    bans: Sequence[Ban] = ()
    exemptions: Sequence[Exemption] = ()
    covers_indirect: bool = True
    covers_type_checking: bool = True
    is_recursive: bool = True
    """Whether the name of a package also stands for the modules inside it."""
    roots: Sequence[str] = ()
    """The only packages that an indirect import is followed through; empty for any."""
    path: str | None = None
    """The import-linter settings file that the contract comes from, if any."""
    problems: Sequence[str] = ()
    """Messages on what is wrong with the contract, or with how it fits the project."""


def layer_bans(layers: Iterable[str], known: KnownModules, container: str = "") -> list[Ban]:
    """Return the bans for layers from high to low. `a | b` are independent; `a : b` are not."""
    tiers = [(_layer_members(layer, known, container), ":" not in layer) for layer in layers]
    members = [name for names, _ in tiers for name in names]
    for outer, inner in permutations(members, 2):
        if is_within(inner, outer):
            raise ConfigError(f"the layers {outer!r} and {inner!r} overlap")
    stop_at = frozenset(members)
    bans: list[Ban] = []
    higher: list[str] = []
    for names, are_independent in tiers:
        bans += [Ban(low, high, stop_at) for low, high in product(names, higher)]
        if are_independent:
            bans += [Ban(a, b, stop_at, is_same_layer=True) for a, b in permutations(names, 2)]
        higher += names
    return bans


def forbidden_bans(
    sources: Iterable[str], targets: Iterable[str], known: KnownModules
) -> list[Ban]:
    importers = [name for pattern in sources for name in known.match_internal(pattern)]
    forbidden = [name for pattern in targets for name in known.match_any(pattern)]
    return [Ban(a, b, frozenset([a])) for a, b in product(importers, forbidden) if a != b]


def names_in(layer: str) -> Iterator[str]:
    return (name.strip() for name in layer.replace(":", "|").split("|"))


def _layer_members(layer: str, known: KnownModules, container: str) -> list[str]:
    if "|" in layer and ":" in layer:
        raise ConfigError(f"the layer {layer!r} mixes | and :")
    prefix = f"{container}." if container else ""
    members = []
    for name in names_in(layer):
        members += known.match_internal(prefix + name.strip("()"), optional=name.startswith("("))
    return members
