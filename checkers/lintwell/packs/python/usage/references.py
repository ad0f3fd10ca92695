"""Finds who takes a name from a module, or the module itself, by searching back from the name."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from lintwell.core.graph.cycles import reachable
from lintwell.core.project.project import Project
from lintwell.packs.python import standard
from lintwell.packs.python.facts import OWN_MODULE
from lintwell.packs.python.imports.symbols import Symbols
from lintwell.packs.python.modules import MODULES_IN_MEMORY, Module, Modules
from lintwell.packs.python.usage.facts import ImportedUses, OwnUses
from lintwell.packs.python.usage.search import WordSearch

STAR = "*"


class Member(NamedTuple):
    """A top-level name of a module, or its `MODULE_CODE` or `DOCTEST`."""

    module: Module
    name: str


class References:
    def __init__(self, project: Project) -> None:
        self._modules = project.view(Modules)
        self._symbols = project.view(Symbols)
        self.own_uses_in = lru_cache(MODULES_IN_MEMORY)(_own_uses)
        self.imported_uses_in = lru_cache(MODULES_IN_MEMORY)(_imported_uses)
        self._users_by_module = cache(self._find_users)
        self._holders_by_module = cache(self._find_holders)

    def own_users_of(self, member: Member) -> list[Member]:
        """Return the members of its own module that use this one."""
        users = self.own_uses_in(member.module).users.get(member.name, ())
        return [Member(member.module, user) for user in users]

    def users_of(self, member: Member) -> Iterator[Member]:
        """Yield the members that import this one or read it as an attribute of its module."""
        yield from self._users_by_module(member.name).get(member.module, ())
        yield from self._copies_of(member)

    def all_users_of(self, member: Member) -> set[Member]:
        """Return what uses it in any module, other than itself and the star imports on the way."""
        copies = reachable([member], self._copies_of)
        users = {user for copy in copies for user in self.own_users_of(copy)}
        return users.union(*map(self.users_of, copies)) - copies

    def _copies_of(self, member: Member) -> Iterator[Member]:
        """Yield the members that star imports bind to this one."""
        if not member.name.startswith("_"):
            for star in self._users_by_module(STAR).get(member.module, ()):
                yield Member(star.module, member.name)

    def importers_of(self, module: Module) -> Iterator[Module]:
        word = module.location[-1]
        for importer in self._search.files_with(word):
            names = _with_word(word, self.imported_uses_in(importer).users)
            if importer is not module and any(
                module in self.modules_in(importer, n) for n in names
            ):
                yield importer

    def holders_of(self, module: Module) -> Sequence[Module]:
        """Return the modules that store this one or pass it on as an object."""
        return self._holders_by_module(module.location[-1]).get(module, ())

    def members_in(self, importer: Module, name: str) -> Iterator[Member]:
        """Yield each member on the way from a dotted name to its definition."""
        for symbol in self._symbols.trail(importer, name):
            if not symbol.module:
                yield from self._lookalikes(symbol.name)
                continue
            if symbol.attributes:
                yield Member(symbol.module, symbol.attributes[0])
            # The package may bind the name of its submodule to something else.
            if package := self._modules.at(symbol.module.location[:-1]):
                yield Member(package, symbol.module.location[-1])

    def modules_in(self, importer: Module, name: str) -> set[Module]:
        """Return the modules that a dotted name leads to or through."""
        modules = set()
        for symbol in self._symbols.trail(importer, name):
            if symbol.module:
                modules.add(symbol.module)
            else:
                modules.update(member.module for member in self._lookalikes(f"{symbol.name}."))
        return modules

    def module_named(self, importer: Module, name: str) -> Module | None:
        if name == OWN_MODULE:
            return importer
        end = self._symbols.trail(importer, name)[-1]
        if end.attributes or not end.module:
            return None
        # After `from .cart import cart`, the package's attribute is no longer the module.
        package, last = self._modules.at(end.module.location[:-1]), end.name.rpartition(".")[2]
        binding = self._symbols.globals(package).get(last) if package else None
        is_replaced = binding and (binding.origin or "").endswith(f".{last}.{last}")
        return None if is_replaced else end.module

    def _find_users(self, word: str) -> Mapping[Module, list[Member]]:
        """Return the users of every member that has this name, by the member's module."""
        users: defaultdict[Module, list[Member]] = defaultdict(list)
        for importer in self._search.files_with(word):
            uses = self.imported_uses_in(importer).users
            for name in _with_word(word, uses):
                for member in self.members_in(importer, name):
                    if member.name == word:
                        users[member.module] += [Member(importer, user) for user in uses[name]]
        return users

    def _find_holders(self, word: str) -> Mapping[Module | None, list[Module]]:
        holders = defaultdict(list)
        for importer in self._search.files_with(word):
            for name in _with_word(word, self.imported_uses_in(importer).passed):
                holders[self.module_named(importer, name)].append(importer)
        return holders

    def _lookalikes(self, name: str) -> Iterator[Member]:
        """Yield what an import from outside the project could mean, once `sys.path` is changed."""
        parts = name.split(".")
        if parts[0] in standard.modules():
            return
        for length, part in enumerate(parts[:-1], 1):
            for module in self.modules_by_last_name.get(part, ()):
                if list(module.location[-length:]) == parts[:length]:
                    yield Member(module, parts[length])

    @cached_property
    def modules_by_last_name(self) -> Mapping[str, list[Module]]:
        modules = defaultdict(list)
        for module in self._modules.all:
            modules["".join(module.location[-1:])].append(module)
        return modules

    @cached_property
    def _search(self) -> WordSearch[Module]:
        return WordSearch(self._modules.encoded_facts(ImportedUses))


def _own_uses(module: Module) -> OwnUses:
    return module.first(OwnUses) or OwnUses({})


def _imported_uses(module: Module) -> ImportedUses:
    return module.first(ImportedUses) or ImportedUses({})


def _with_word(word: str, names: Sequence[str] | Mapping[str, object]) -> list[str]:
    return [name for name in names if word in name and word in name.lstrip(OWN_MODULE).split(".")]
