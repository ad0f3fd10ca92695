"""The project's source modules, grouped into packages and stages.

A stage is a top-level package or module or, if there is only one package, a child of it.
"""

import posixpath
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from functools import cached_property
from typing import NamedTuple

from lintwell.core.project.paths import folder_of, join
from lintwell.core.project.project import Project
from lintwell.core.project.roles import SUPPORT_FOLDERS
from lintwell.packs.python.import_roots import Location
from lintwell.packs.python.measures import complexity_index
from lintwell.packs.python.modules import Module, Modules


class CodePart(NamedTuple):
    """A named set of modules: a package, a stage or a single module."""

    name: str
    modules: Sequence[Module]

    @property
    def main_module(self) -> Module:
        """The module that its findings are reported in: its `__init__.py`, or its first module."""
        return min(self.modules, key=lambda module: module.location)

    @property
    def common_path(self) -> str:
        """The path of its only file, or of the folder that holds all of its files."""
        return posixpath.commonpath([module.path for module in self.modules])

    @property
    def source_lines(self) -> int:
        return sum(module.summary.source_lines for module in self.modules)

    @property
    def complexity_index(self) -> float:
        return complexity_index(self.source_lines)


class Packages:
    def __init__(self, project: Project) -> None:
        self._project = project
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

    @cached_property
    def stages(self) -> list[CodePart]:
        return self._stages_among(self._modules.sources)

    def _stages_among(self, modules: Sequence[Module]) -> list[CodePart]:
        layout = self._modules.layout
        top_levels = {m: m.location[: len(layout.base(m.location)) + 1] for m in modules}
        package = self._only_package(top_levels)
        stage_of = {m: top for m, top in top_levels.items() if not m.is_support_code} or top_levels
        if package and (children := _child_of_each(package, modules)):
            stage_of = {m: top for m, top in stage_of.items() if not _is_in(m, package)} | children
        return self._make_parts(stage_of)

    def stage_reported_in(self, module: Module) -> CodePart | None:
        packages = self._modules.layout.packages
        if module.folder in packages and module.folder[:-1] in packages and not module.is_package:
            return None  # This spares working out the stages.
        return self._stage_by_main_module.get(module)

    @cached_property
    def _stage_by_main_module(self) -> dict[Module, CodePart]:
        return {stage.main_module: stage for stage in self.stages}

    def children_of(self, package: Location) -> list[CodePart]:
        return self._make_parts(_child_of_each(package, self._modules.sources))

    def parts_at(self, scope: str) -> list[CodePart]:
        """Return the module at a path, a package's children, or the stages of any other folder."""
        layout = self._modules.layout
        sources = self._modules.sources_within(scope)
        if scope in self._project.files:
            return [CodePart(module.name or module.path, [module]) for module in sources]
        location = layout.location(join(scope, "__init__.py"))
        if scope and layout.is_importable_folder(location):
            return self.children_of(location) or self._make_parts(dict.fromkeys(sources, location))
        return self._stages_among(sources)

    def divide(self, part: CodePart) -> list[CodePart]:
        """Return a part's children, at the first level that has several. A module has none."""
        if len(part.modules) < 2:
            return []
        common: Location = ()
        for names in zip(*(module.location for module in part.modules), strict=False):
            if len(set(names)) > 1:
                break
            common += (names[0],)
        return self._make_parts(_child_of_each(common, part.modules))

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

    def _make_parts(self, part_of: dict[Module, Location]) -> list[CodePart]:
        parts: defaultdict[Location, list[Module]] = defaultdict(list)
        for module, location in part_of.items():
            parts[location].append(module)
        names = {location: self._modules.layout.name(location) for location in parts}
        name_counts = Counter(names.values())
        return sorted(
            CodePart(name if name_counts[name] == 1 else "/".join(location), parts[location])
            for location, name in names.items()
        )

    def _only_package(self, top_levels: dict[Module, Location]) -> Location | None:
        folders = {top for module, top in top_levels.items() if _is_in(module, top)}
        product = {top for top in folders if not SUPPORT_FOLDERS.intersection(top)} or folders
        regular = {top for module, top in top_levels.items() if module.is_package} & product
        candidates = regular or product
        return self._innermost(candidates.pop(), top_levels) if len(candidates) == 1 else None

    def _innermost(self, top: Location, modules: Collection[Module]) -> Location:
        """Return the package below any namespaces, such as `storage` in google.cloud.storage."""
        while top not in self._modules.layout.packages:
            inside = [module for module in modules if _is_in(module, top)]
            child = inside[0].location[: len(top) + 1]
            if not all(_is_in(module, child) for module in inside):
                break
            top = child
        return top

    @cached_property
    def _modules_by_folder(self) -> dict[str, list[Module]]:
        folders = defaultdict(list)
        for module in self._modules.all:
            folders[folder_of(module.path)].append(module)
        return folders


def _child_of_each(package: Location, modules: Sequence[Module]) -> dict[Module, Location]:
    """Return, for each module below a package, the package's child that holds it."""
    below = [m for m in modules if _is_in(m, package) and m.location != package]
    return {module: module.location[: len(package) + 1] for module in below}


def _is_in(module: Module, folder: Location) -> bool:
    return module.folder[: len(folder)] == folder
