"""Following a name through the modules that re-export it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from lintwell.core.project.project import Project
from lintwell.packs.python.facts import OWN_MODULE, Global
from lintwell.packs.python.modules import Module, Modules


class Symbol(NamedTuple):
    """One stop on the way from a use to the definition."""

    name: str
    """Absolute, as it is spelt at this stop."""
    module: Module | None = None
    """None outside the project."""
    attributes: Sequence[str] = ()
    found: Global | None = None
    """What the module binds the first attribute to."""


class Symbols:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._globals: dict[Module, dict[str, Global]] = {}
        self._stars: dict[Module, list[Module | None]] = {}
        self._trails: dict[tuple[object, str], list[Symbol]] = {}

    def globals(self, module: Module) -> Mapping[str, Global]:
        if module not in self._globals:
            self._globals[module] = {found.name: found for found in module.facts(Global)}
        return self._globals[module]

    def may_define(self, package: Module, name: str) -> bool:
        """Whether `from package import name` can be answered by the package's own code."""
        if name == "*" or name.startswith("__"):
            return True
        if name not in self.globals(package):
            sources = list(self._star_sources(package))
            if any(source is None or "*" in self.globals(source) for source in sources):
                return True
        # Imports that lead in a circle ask for a submodule that the build makes.
        end = self.trail(package, f".{name}")[-1]
        return end.module is not package or bool(end.found and not end.found.origin)

    def consulted(self, package: Module, name: str) -> Iterator[Module]:
        """The modules that `may_define` looks at."""
        for stop in self.trail(package, f".{name}"):
            yield from filter(None, self._star_sources(stop.module)) if stop.module else ()
        yield from filter(None, self._star_sources(package))

    def trail(self, module: Module, name: str) -> Sequence[Symbol]:
        """The stops from what `module` calls `name` to its definition."""
        key = self._frame_of(module, name), name
        if key not in self._trails:
            self._trails[key] = list(self._follow(module, name))
        return self._trails[key]

    def _frame_of(self, module: Module, name: str) -> object:
        """A relative name means the same throughout a folder, and an absolute one under a root."""
        if name.startswith((OWN_MODULE, ".")):
            return module.folder if name[0] == "." else module
        return self._project.view(Modules).layout.root_around(module.folder)

    def _follow(self, module: Module, name: str) -> Iterator[Symbol]:
        seen = set()
        while True:
            symbol = self._resolve(module, name)
            yield symbol
            owner, found = symbol.module, symbol.found
            if not (owner and found and found.origin) or (owner, found) in seen:
                return
            seen.add((owner, found))  # Not the name, which a circle can make longer each time.
            module, name = owner, ".".join([found.origin, *symbol.attributes[1:]])

    def _resolve(self, module: Module, name: str) -> Symbol:
        """Split a dotted name at the innermost of the project's modules that it starts with."""
        parts = name.lstrip(f".{OWN_MODULE}").split(".")
        if name.startswith(OWN_MODULE):
            return self._within(module, parts)
        dots = name[: len(name) - len(name.lstrip("."))]
        for end in range(len(parts), -1 if dots else 0, -1):
            location = self._project.view(Modules).layout.locate(
                module.location, dots + ".".join(parts[:end])
            )
            if owner := self._project.view(Modules).at(location):
                return self._within(owner, parts[end:])
        return Symbol(name)

    def _within(self, module: Module, attributes: Sequence[str]) -> Symbol:
        found = self._find(module, attributes[0]) if attributes else None
        return Symbol(".".join([module.name, *attributes]), module, attributes, found)

    def _find(self, module: Module, name: str) -> Global | None:
        if own := self.globals(module).get(name):
            return own
        holders = [s for s in self._star_sources(module) if s and name in self.globals(s)]
        definers = [source for source in holders if not self.globals(source)[name].origin]
        return Global(name, f"{(definers or holders)[0].name}.{name}", True) if holders else None

    def _star_sources(self, module: Module) -> list[Module | None]:
        """The module itself, then those that its stars lead to. None is outside the project."""
        if module not in self._stars:
            sources = self._stars[module] = [module]
            for source in sources:
                sources += [s for s in self._starred(source) if s not in sources] if source else []
        return self._stars[module]

    def _starred(self, module: Module) -> Iterable[Module | None]:
        stars = (found.module for found in reversed(module.imports) if "*" in found.names)
        locations = (
            self._project.view(Modules).layout.locate(module.location, name) for name in stars
        )
        return dict.fromkeys(map(self._project.view(Modules).at, locations))
