"""The project's source modules, gathered into packages and stages."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from lintwell.model.measures import complexity_index
from lintwell.project.discovery import folder_of
from lintwell.project.files import Module
from lintwell.project.import_roots import Location
from lintwell.project.project import Project
from lintwell.project.roles import SIDE_FOLDERS


class Part(NamedTuple):
    """A package or a stage."""

    name: str
    modules: Sequence[Module]

    @property
    def source_lines(self) -> int:
        return sum(module.summary.source_lines for module in self.modules)

    @property
    def complexity_index(self) -> float:
        return complexity_index(self.source_lines)


class Packages:
    def __init__(self, project: Project) -> None:
        self._project = project

    def headed_by(self, module: Module) -> Part | None:
        """The package, without its subpackages, whose findings belong in this module."""
        layout = self._project.layout
        folder = module.location if module.is_package else module.location[:-1]
        if folder in layout.packages:
            if not module.is_package:
                return None
        elif folder == layout.base(module.location):
            return None  # Loose modules in a root are no package.
        own = [
            sibling for sibling in self._folders[folder_of(module.path)] if sibling.role == "source"
        ]
        heads = module.is_package or own[:1] == [module]
        return Part(layout.name(folder), own) if heads else None

    @cached_property
    def stages(self) -> list[Part]:
        """Each top-level package or module; if there is just one package, each of its children."""
        layout = self._project.layout
        sources = [module for module in self._project.modules if module.role == "source"]
        tops = {m: m.location[: len(layout.base(m.location)) + 1] for m in sources}
        only = self._only_package(tops)
        stages: defaultdict[Location, list[Module]] = defaultdict(list)
        for module, top in tops.items():
            inside = only is not None and module.location[: len(only)] == only
            stages[module.location[: len(only or ()) + 1] if inside else top].append(module)
        names = [layout.name(location) for location in stages]
        return sorted(
            Part(name if names.count(name) == 1 else "/".join(location), modules)
            for name, (location, modules) in zip(names, stages.items(), strict=True)
        )

    def _only_package(self, tops: dict[Module, Location]) -> Location | None:
        packages = self._project.layout.packages
        folders = {top for module, top in tops.items() if module.location != top}
        product = {top for top in folders if not SIDE_FOLDERS.intersection(top)} or folders
        regular = {tops[m] for m in tops if m.is_package and tops[m] in product}
        if len(regular or product) != 1:
            return None
        (only,) = regular or product
        while only not in packages:  # In google.cloud.storage, the package is the last of them.
            below = {m.location[: len(only) + 1] for m in tops if m.location[: len(only)] == only}
            if len(below) > 1 or self._is_plain_module(next(iter(below))):
                break
            (only,) = below
        return only

    def _is_plain_module(self, location: Location) -> bool:
        module = self._project.module_at(location)
        return module is not None and not module.is_package

    @cached_property
    def _folders(self) -> dict[str, list[Module]]:
        folders = defaultdict(list)
        for module in self._project.modules:
            folders[folder_of(module.path)].append(module)
        return folders
