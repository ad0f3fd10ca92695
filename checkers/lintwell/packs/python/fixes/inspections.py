"""What the whole project does with types at run time, which decides if one may be respelled."""

from collections.abc import Iterator

from lintwell.core.graph.cycles import reachable
from lintwell.core.project.files import File
from lintwell.core.project.project import Project
from lintwell.packs.python import standard
from lintwell.packs.python.imports.symbols import Symbols
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.readers.type_uses import Alias, Inspection, SubclassListing, UsedAsClass

_UNIONS = ("typing.Optional", "typing.Union")


class Inspections:
    def __init__(self, project: Project) -> None:
        self._symbols = project.view(Symbols)
        self._files: dict[Module, File] = {}
        for module in project.view(Modules).all:
            if module.role in ("notebook", "stub"):
                continue
            if file := project.read_as(module.path, "type uses"):
                self._files[module] = file
        project.prepare(self._files.values())
        self._aliases: dict[Module, dict[str, Alias]] = {}
        self._inspectors: dict[str | None, str] = {}
        self.classes: set[str] = set()
        """The names of other libraries that the project's use shows to be classes."""
        self.lists_subclasses = False
        """Whether any module uses `__subclasses__`."""
        for module, file in self._files.items():
            for inspection in file.facts(Inspection):
                self._add(inspection, module)
            for used in file.facts(UsedAsClass):
                self.classes.add(self._symbols.trail(module, used.name)[-1].name)
            if file.facts(SubclassListing):
                self.lists_subclasses = True

    def inspector_of(self, name: str) -> str | None:
        """Describe the code that could tell this type of `typing` from its modern form, if any."""
        return self._inspectors.get(name) or self._inspectors.get(None)

    def _add(self, inspection: Inspection, module: Module) -> None:
        place = f"`{inspection.function}` in {module.path}" if inspection.function else module.path
        names: list[str | None] = [None]
        if inspection.name:
            names = list(self._foreign_names_in(module, inspection.name))
        if any(name in _UNIONS for name in names):
            names += _UNIONS  # Each is made into the other.
        for name in names:
            self._inspectors.setdefault(name, place)

    def _foreign_names_in(self, module: Module, name: str) -> Iterator[str]:
        """Yield the name's definition, or what it is made of if it is an alias in the project."""
        for owner, part in reachable([(module, name)], self._parts):
            symbol = self._symbols.trail(owner, part)[-1]
            if not symbol.module:
                yield standard.as_typing_name(symbol.name)

    def _parts(self, use: tuple[Module, str]) -> list[tuple[Module, str]]:
        symbol = self._symbols.trail(*use)[-1]
        owner = symbol.module
        if not owner or owner not in self._files or len(symbol.attributes) != 1:
            return []
        if owner not in self._aliases:
            self._aliases[owner] = {alias.name: alias for alias in self._files[owner].facts(Alias)}
        alias = self._aliases[owner].get(symbol.attributes[0])
        return [(owner, part) for part in alias.parts] if alias else []
