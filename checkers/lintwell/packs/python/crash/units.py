"""Units: whatever can be in `sys.modules`, each with its program, a summary of what it runs."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from lintwell.core.model.versions import (
    EVERY_VERSION,
    NEWEST_KNOWN,
    OLDEST_SUPPORTED,
    Version,
    Versions,
)
from lintwell.core.project.project import Project
from lintwell.packs.python import steps
from lintwell.packs.python.import_roots import Location
from lintwell.packs.python.modules import MODULES_IN_MEMORY, Modules
from lintwell.packs.python.steps import Block, Branch, ImportFrom, ImportModule, Program, flatten

# A compiled module may hold any name. One that was not read may also import its submodules.
_COMPILED_PROGRAM = Program(body=[steps.BindAnyName(0)])
_UNREAD_PROGRAM = Program(body=[steps.BindAnyName(0), steps.ImportUnknown(0, ".")])


class _Outline(NamedTuple):
    """What is asked of every unit before a replay. Finding it at once saves decoding twice."""

    dependencies: list["Unit"]
    imports_by_version: bool


class Unit:
    """A module, a package or a namespace folder. Sets of units are integers, a bit for each."""

    def __init__(self, location: Location, bit: int, units: "Units") -> None:
        self.location = location
        self.bit = bit
        self._units = units
        modules = units.project.view(Modules)
        self._layout = modules.layout
        self._resolved: dict[str, Unit | None] = {}
        self.module = modules.at(location)
        self.name = self._layout.name(location)
        self.path = self.module.path if self.module else ""
        is_plain_module = self.module is not None and not self.module.is_package
        self.is_package = self._layout.is_folder(location) and not is_plain_module

    @cached_property
    def parent(self) -> "Unit | None":
        return self._units.at(self.location[:-1]) if "." in self.name else None

    @property
    def top_package(self) -> "Unit":
        return self.parent.top_package if self.parent else self

    @property
    def program(self) -> Program:
        return self._units.program_of(self)

    def _read_program(self) -> Program:
        if self.module:
            return next(map(Program.decoded, self.module.facts(Program)), _UNREAD_PROGRAM)
        if len(self.location) < len(self._layout.prefix):  # A package above the project's root.
            return _UNREAD_PROGRAM
        return Program() if self.is_package else _COMPILED_PROGRAM

    @cached_property
    def supported_pythons(self) -> Versions:
        return self.module.settings.supported if self.module else EVERY_VERSION

    def python_version(self, *, on_newest: bool) -> Version | None:
        settings = self.module.settings if self.module else None
        if not settings or not settings.target:
            return None
        limit = (settings.newest or NEWEST_KNOWN) if on_newest else OLDEST_SUPPORTED
        return max(settings.target, limit)

    @property
    def imports_by_version(self) -> bool:
        """Whether a version check decides which of the project's modules it imports."""
        return self._outline.imports_by_version

    @property
    def dependencies(self) -> list["Unit"]:
        """The unit's parent, and the units that its top-level statements may import."""
        return self._outline.dependencies

    @cached_property
    def _outline(self) -> _Outline:
        body = self.program.body
        units = [self.parent, *self._import_targets_in(body)]
        return _Outline(
            list(dict.fromkeys(filter(None, units))), self._has_imports_by_version(body)
        )

    def _has_imports_by_version(self, body: Block) -> bool:
        branches = [step for step in body if isinstance(step, Branch)]
        supported = self.supported_pythons
        true_on = [arm.true_on & supported for branch in branches for arm in branch.arms]
        checks_version = any(versions not in (0, supported) for versions in true_on)
        return checks_version and any(self._import_targets_in(branches))

    @cached_property
    def reads_imported_names(self) -> bool:
        """Whether it reads any name of another module. A cycle in which none does cannot fail."""
        return any(map(self._reads_a_name, self.program.all_steps()))

    def _reads_a_name(self, step: Any) -> bool:
        if isinstance(step, ImportFrom):
            source, *children = self.import_targets(step)
            return bool(source) and not all(children)
        if isinstance(step, steps.Read | steps.Call):
            return True
        return bool(getattr(step, "value", None) or getattr(step, "parts", None))

    def find(self, name: str) -> "Unit | None":
        """Return the unit that an import of `name` here leads to, if it is in the project."""
        if name not in self._resolved:
            location = self._layout.locate(self.location, name)
            self._resolved[name] = None if location is None else self._units.at(location)
        return self._resolved[name]

    def child(self, name: str) -> "Unit | None":
        if not self.is_package:
            return None
        # A namespace package may continue under another root.
        return self.find(f".{name}" if self.module else f"{self.name}.{name}")

    @cached_property
    def subtree_bits(self) -> int:
        """The set of this unit and all below it."""
        depth = len(self.location)
        below = (location for location in self._layout.files if location[:depth] == self.location)
        return sum(self._units.at(location).bit for location in below)

    def _import_targets_in(self, block: Block) -> Iterator["Unit | None"]:
        for step in flatten(block):
            yield from self.import_targets(step)

    def import_targets(self, step: Any) -> list["Unit | None"]:
        target = self.find(step.module) if isinstance(step, ImportModule | ImportFrom) else None
        if target and isinstance(step, ImportFrom):
            return [target, *(target.child(name) for name, _ in step.names)]
        return [target]


class Units:
    def __init__(self, project: Project) -> None:
        self.project = project
        self._units: dict[Location, Unit] = {}
        self.program_of = lru_cache(MODULES_IN_MEMORY)(Unit._read_program)

    def at(self, location: Location) -> Unit:
        if location not in self._units:
            self._units[location] = Unit(location, 1 << len(self._units), self)
        return self._units[location]
