"""Resolves a name through the modules that re-export it. The steps on the way are its trail."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from lintwell.core.project.project import Project
from lintwell.packs.python.facts import OWN_MODULE, Deprecation, Global
from lintwell.packs.python.modules import Module, Modules

_TRAILS_IN_MEMORY = 15_000


class Symbol(NamedTuple):
    """One step in the chain of re-exports from a use of a name to its definition."""

    name: str
    """The absolute dotted name at this step."""
    module: Module | None = None
    """The module that the name starts with; None if that is outside the project."""
    attributes: Sequence[str] = ()
    binding: Global | None = None
    """The module's binding of the first attribute."""


def _deprecations(module: Module) -> dict[str, str]:
    """Return the message of each definition that is marked `@deprecated`."""
    return dict(module.facts(Deprecation))


class Symbols:
    def __init__(self, project: Project) -> None:
        self._modules = project.view(Modules)
        self._globals: dict[Module, dict[str, Global]] = {}
        self._sources_by_module: dict[Module, list[Module | None]] = {}
        self._trails: dict[tuple[object, str], list[Symbol]] = {}
        self._sources_by_name = cache(self._index_star_sources)
        self.deprecations = cache(_deprecations)

    def globals(self, module: Module) -> Mapping[str, Global]:
        if module not in self._globals:
            self._globals[module] = {
                binding.name: binding for binding in module.facts_to_keep(Global)
            }
        return self._globals[module]

    def may_define(self, package: Module, name: str) -> bool:
        """Whether the package's own code may define what `from package import name` asks for."""
        if name == "*" or name.startswith("__"):
            return True
        if name not in self.globals(package):
            sources = self._star_sources(package)
            if (
                None in sources
                or "*" in self.globals(package)
                or "*" in self._sources_by_name(package)
            ):
                return True
        # Imports that lead back to the package ask for a submodule that the build makes.
        end = self.trail(package, f".{name}")[-1]
        return end.module is not package or bool(end.binding and not end.binding.origin)

    def consulted_modules(self, package: Module, name: str) -> Iterator[Module]:
        """Yield the modules that `may_define` looks at."""
        for symbol in self.trail(package, f".{name}"):
            if symbol.module:
                yield from filter(None, self._star_sources(symbol.module))
        yield from filter(None, self._star_sources(package))

    def trail(self, module: Module, name: str) -> Sequence[Symbol]:
        """Return each step from a name, as `module` writes it, to its definition."""
        key = self._name_scope(module, name), name
        if key not in self._trails:
            if len(self._trails) == _TRAILS_IN_MEMORY:
                self._trails.clear()
            self._trails[key] = list(self._follow(module, name))
        return self._trails[key]

    def _name_scope(self, module: Module, name: str) -> object:
        """Return the module, folder or root throughout which this name means the same."""
        if name.startswith(OWN_MODULE):
            return module
        if name.startswith("."):
            return module.folder
        return self._modules.layout.import_root(module.folder)

    def _follow(self, module: Module, name: str) -> Iterator[Symbol]:
        seen = set()
        while True:
            symbol = self._resolve(module, name)
            yield symbol
            owner, binding = symbol.module, symbol.binding
            if not (owner and binding and binding.origin) or (owner, binding) in seen:
                return
            seen.add((owner, binding))  # Not the name, which a cycle can make longer each time.
            module, name = owner, ".".join([binding.origin, *symbol.attributes[1:]])

    def split_at_module(self, importer: Module, name: str) -> tuple[Module | None, list[str]]:
        """Return the innermost project module that a dotted name starts with, and the rest."""
        dots = name[: len(name) - len(name.lstrip("."))]
        parts = name.lstrip(".").split(".")
        min_parts = 0 if dots else 1
        for end in reversed(range(min_parts, len(parts) + 1)):
            location = self._modules.layout.locate(importer.location, dots + ".".join(parts[:end]))
            if module := self._modules.at(location):
                return module, parts[end:]
        return None, parts

    def _resolve(self, module: Module, name: str) -> Symbol:
        if name.startswith(OWN_MODULE):
            return self._make_symbol(module, name.lstrip(f".{OWN_MODULE}").split("."))
        owner, attributes = self.split_at_module(module, name)
        return self._make_symbol(owner, attributes) if owner else Symbol(name)

    def _make_symbol(self, module: Module, attributes: Sequence[str]) -> Symbol:
        binding = self._find_binding(module, attributes[0]) if attributes else None
        return Symbol(".".join([module.name, *attributes]), module, attributes, binding)

    def _find_binding(self, module: Module, name: str) -> Global | None:
        if binding := self.globals(module).get(name):
            return binding
        sources = self._sources_by_name(module).get(name, [])
        definers = [source for source in sources if not self.globals(source)[name].origin]
        return Global(name, f"{(definers or sources)[0].name}.{name}", "yes") if sources else None

    def _index_star_sources(self, module: Module) -> dict[str, list[Module]]:
        index: dict[str, list[Module]] = {}
        for source in filter(None, self._star_sources(module)[1:]):
            for name in self.globals(source):
                index.setdefault(name, []).append(source)
        return index

    def _star_sources(self, module: Module) -> list[Module | None]:
        """Return the module and all that its star imports lead to. None is outside the project."""
        if module not in self._sources_by_module:
            sources = self._sources_by_module[module] = [module]
            for source in sources:
                if source:
                    sources += [s for s in self._star_imported(source) if s not in sources]
        return self._sources_by_module[module]

    def _star_imported(self, module: Module) -> Iterable[Module | None]:
        names = [s.module for s in reversed(module.imports) if "*" in s.names]
        locate = self._modules.layout.locate
        return dict.fromkeys(self._modules.at(locate(module.location, name)) for name in names)
