"""Whatever can have an entry in `sys.modules`, and what is known of it before any replay."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from lintwell.core.model.versions import (
    EVERY_VERSION,
    NEWEST_KNOWN,
    OLDEST_SUPPORTED,
    Version,
    Versions,
)
from lintwell.core.project.project import Project
from lintwell.packs.python.import_roots import Location
from lintwell.packs.python.modules import Modules
from lintwell.packs.python.steps import (
    Block,
    Branch,
    Call,
    ImportFrom,
    ImportModule,
    ImportUnknown,
    Open,
    Program,
    Read,
    flatten,
)

_COMPILED = Program(body=[Open(0)])
_UNSEEN = Program(body=[Open(0), ImportUnknown(0, ".")])


class Unit:
    """A module, a package or a namespace folder. Sets of units are integers, a bit for each."""

    def __init__(self, location: Location, bit: int, units: "Units") -> None:
        self.location = location
        self.bit = bit
        self._units = units
        self._layout = units.project.view(Modules).layout
        self._found: dict[str, Unit | None] = {}
        self.module = units.project.view(Modules).at(location)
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
    def supported(self) -> Versions:
        return self.module.settings.supported if self.module else EVERY_VERSION

    def python(self, *, newest: bool) -> Version | None:
        settings = self.module and self.module.settings
        if not settings or not settings.target:
            return None
        return max(
            settings.target, (settings.newest or NEWEST_KNOWN) if newest else OLDEST_SUPPORTED
        )

    @cached_property
    def imports_by_version(self) -> bool:
        """Whether a version guard decides which of the project's modules it imports."""
        arms = (arm for step in self.program.body if isinstance(step, Branch) for arm in step.arms)
        split = any(0 != arm.true & self.supported != self.supported for arm in arms)
        branches = [step for step in self.program.body if isinstance(step, Branch)]
        return split and any(self._imported(branches))

    @cached_property
    def takes_names(self) -> bool:
        """Whether it asks anything of another module. A cycle in which none does cannot fail."""
        program = self.program
        steps = flatten([s for b in (program.body, *program.functions.values()) for s in b])
        return any(map(self._takes_names, steps))

    def _takes_names(self, step: Any) -> bool:
        if isinstance(step, ImportFrom):
            source, *children = self.import_time_targets(step)
            return bool(source) and not all(children)
        return isinstance(step, Read | Call) or bool(
            getattr(step, "value", None) or getattr(step, "parts", None)
        )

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

    def _imported(self, block: Block) -> Iterator["Unit | None"]:
        for step in flatten(block):
            yield from self.import_time_targets(step)

    def import_time_targets(self, step: Any) -> list["Unit | None"]:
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

    def forget_programs(self) -> None:
        """They are the bulk of a large project's replay, and are read again if they are needed."""
        for unit in self._units.values():
            vars(unit).pop("program", None)
