"""Whatever can have an entry in `sys.modules`, and what is known of it before any replay."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from lintwell.model.steps import (
    Block,
    ImportFrom,
    ImportModule,
    ImportUnknown,
    Open,
    Program,
    flatten,
)
from lintwell.model.versions import OLDEST_SUPPORTED, Version
from lintwell.project.import_roots import Location
from lintwell.project.project import Project

_COMPILED = Program(body=[Open(0)])
_UNSEEN = Program(body=[Open(0), ImportUnknown(0, ".")])


class Unit:
    """A module, a package or a namespace folder. Sets of units are integers, a bit for each."""

    def __init__(self, location: Location, bit: int, units: "Units") -> None:
        self.location = location
        self.bit = bit
        self._units = units
        self._layout = units.project.layout
        self._found: dict[str, Unit | None] = {}
        self.module = units.project.module_at(location)
        self.name = self._layout.name(location)
        self.path = self.module.path if self.module else ""
        self.is_package = self._layout.is_folder(location) and (
            not self.module or self.module.is_package
        )

    def __repr__(self) -> str:
        return f"<Unit {self.name}>"

    @cached_property
    def parent(self) -> "Unit | None":
        return self._units.at(self.location[:-1]) if "." in self.name else None

    @property
    def top(self) -> "Unit":
        return self.parent.top if self.parent else self

    @cached_property
    def program(self) -> Program:
        if self.module:
            return next((found.loaded() for found in self.module.facts(Program)), _UNSEEN)
        if len(self.location) < len(self._layout.prefix):  # A package above the project's root.
            return _UNSEEN
        return Program() if self.is_package else _COMPILED

    @cached_property
    def python(self) -> Version | None:
        target = self.module and self.module.settings.target
        return max(target, OLDEST_SUPPORTED) if target else None

    def find(self, name: str) -> "Unit | None":
        """What an import of `name` in this unit leads to, if it is in the project."""
        if name not in self._found:
            location = self._layout.locate(self.location, name)
            self._found[name] = None if location is None else self._units.at(location)
        return self._found[name]

    def child(self, name: str) -> "Unit | None":
        if not self.is_package:
            return None
        # A namespace package may go on under another root.
        return self.find(f".{name}" if self.module else f"{self.name}.{name}")

    @cached_property
    def family(self) -> int:
        """The set of this unit and all below it."""
        depth = len(self.location)
        below = (place for place in self._layout.files if place[:depth] == self.location)
        return sum(self._units.at(location).bit for location in below)

    @cached_property
    def needs(self) -> list["Unit"]:
        """The units that its own statements may import, and its parent."""
        return list(dict.fromkeys(filter(None, [self.parent, *self._imported(self.program.body)])))

    @cached_property
    def may_need(self) -> list["Unit"]:
        """The same, with what its functions import."""
        program = self.program
        blocks = (*program.functions.values(), *program.lazy.values(), program.ready)
        return [*self.needs, *filter(None, (u for block in blocks for u in self._imported(block)))]

    def _imported(self, block: Block) -> Iterator["Unit | None"]:
        for step in flatten(block):
            yield from self.imported_by(step)

    def imported_by(self, step: Any) -> list["Unit | None"]:
        target = self.find(step.module) if isinstance(step, ImportModule | ImportFrom) else None
        if target and isinstance(step, ImportFrom):
            return [target, *(target.child(name) for name, _ in step.names)]
        return [target]


class Units:
    def __init__(self, project: Project) -> None:
        self.project = project
        self._units: dict[Location, Unit] = {}

    def at(self, location: Location) -> Unit:
        if location not in self._units:
            self._units[location] = Unit(location, 1 << len(self._units), self)
        return self._units[location]
