"""The project's source modules, grouped into packages."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import TypeAlias

from lintwell.core.graph.names import shared_start
from lintwell.core.project.parts import Part
from lintwell.core.project.paths import folder_of
from lintwell.core.project.project import Project
from lintwell.packs.python.import_roots import Location
from lintwell.packs.python.modules import Module, Modules

CodePart: TypeAlias = Part[Module]
"""A named set of modules: a package, a stage or a single module."""


class Packages:
    def __init__(self, project: Project) -> None:
        self._modules = project.view(Modules)

    def package_reported_in(self, module: Module) -> CodePart | None:
        """Return the package, without its subpackages, whose findings belong in this module."""
        layout = self._modules.layout
        folder = module.folder
        if folder in layout.packages:
            if not module.is_package:
                return None
        elif folder == layout.base(module.location):
            return None  # Loose modules in a root are no package.
        sources = [m for m in self._modules_by_folder[folder_of(module.path)] if m.role == "source"]
        is_main_module = module.is_package or sources[:1] == [module]
        return CodePart(layout.name(folder), sources) if is_main_module else None

    def children_of(self, package: Location) -> list[CodePart]:
        return self.make_parts(child_of_each(package, self._modules.sources))

    def divide(self, part: CodePart) -> list[CodePart]:
        """Return a part's children, at the first level that has several. A module has none."""
        if len(part.modules) < 2:
            return []
        common = shared_start(module.location for module in part.modules)
        return self.make_parts(child_of_each(common, part.modules))

    def with_subpackages(self, location: Location) -> CodePart:
        """Return a package with its subpackages, or a module."""
        return CodePart(self._modules.layout.name(location), self._modules.sources_below(location))

    def across_roots(self, package: Location) -> CodePart:
        """Return a package with its subpackages. Several roots may share a namespace package."""
        layout = self._modules.layout
        if package in layout.packages:
            return self.with_subpackages(package)
        name = package[len(layout.base(package)) :]
        portions = {root + name for root in layout.roots if layout.base(root + name) == root}
        portions = {package, *portions} - layout.packages
        modules = [m for portion in sorted(portions) for m in self._modules.sources_below(portion)]
        return CodePart(layout.name(package), modules)

    def make_parts(self, part_of: dict[Module, Location]) -> list[CodePart]:
        parts: defaultdict[Location, list[Module]] = defaultdict(list)
        for module, location in part_of.items():
            parts[location].append(module)
        names = {location: self._modules.layout.name(location) for location in parts}
        name_counts = Counter(names.values())
        return sorted(
            CodePart(name if name_counts[name] == 1 else "/".join(location), parts[location])
            for location, name in names.items()
        )

    @cached_property
    def _modules_by_folder(self) -> dict[str, list[Module]]:
        folders = defaultdict(list)
        for module in self._modules.all:
            folders[folder_of(module.path)].append(module)
        return folders


def child_of_each(package: Location, modules: Sequence[Module]) -> dict[Module, Location]:
    """Return, for each module below a package, the package's child that holds it."""
    below = [m for m in modules if _is_in(m, package) and m.location != package]
    return {module: module.location[: len(package) + 1] for module in below}


def _is_in(module: Module, folder: Location) -> bool:
    return module.folder[: len(folder)] == folder
