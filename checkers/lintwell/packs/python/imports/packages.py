"""The project's source modules, gathered into packages and stages."""

import posixpath
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from lintwell.core.project.paths import folder_of, is_within, join
from lintwell.core.project.project import Project
from lintwell.core.project.roles import SUPPORT_FOLDERS
from lintwell.packs.python.import_roots import Location
from lintwell.packs.python.measures import complexity_index
from lintwell.packs.python.modules import Module, Modules


class CodePart(NamedTuple):
    """A package or a stage."""

    name: str
    modules: Sequence[Module]

    @property
    def head(self) -> Module:
        """Where its findings go: its `__init__.py`, or its first module."""
        return min(self.modules, key=lambda module: module.location)

    @property
    def home(self) -> str:
        """Its file, or the folder that holds all of its files."""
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

    def headed_by(self, module: Module) -> CodePart | None:
        """The package, without its subpackages, whose findings belong in this module."""
        layout = self._project.view(Modules).layout
        folder = module.folder
        if folder in layout.packages:
            if not module.is_package:
                return None
        elif folder == layout.base(module.location):
            return None  # Loose modules in a root are no package.
        own = [
            sibling for sibling in self._folders[folder_of(module.path)] if sibling.role == "source"
        ]
        heads = module.is_package or own[:1] == [module]
        return CodePart(layout.name(folder), own) if heads else None

    @cached_property
    def stages(self) -> list[CodePart]:
        return self.stages_of(self._project.view(Modules).sources)

    def stages_of(self, modules: Sequence[Module]) -> list[CodePart]:
        """Each top-level package or module; if there is just one package, each of its children."""
        layout = self._project.view(Modules).layout
        tops = {m: m.location[: len(layout.base(m.location)) + 1] for m in modules}
        only = self._only_package(tops)
        homes = {m: top for m, top in tops.items() if not m.is_support_code} or tops
        if only and (children := _children(only, modules)):
            homes = {m: top for m, top in homes.items() if not _is_in(m, only)} | children
        return self._parts(homes)

    def stage_headed_by(self, module: Module) -> CodePart | None:
        is_deep = self._project.view(Modules).layout.packages.issuperset(
            [module.folder, module.folder[:-1]]
        )
        return None if is_deep and not module.is_package else self._stage_heads.get(module)

    @cached_property
    def _stage_heads(self) -> dict[Module, CodePart]:
        return {stage.head: stage for stage in self.stages}

    def children_of(self, package: Location) -> list[CodePart]:
        return self._parts(_children(package, self._project.view(Modules).sources))

    def parts_at(self, place: str) -> list[CodePart]:
        """A package's children, or the stages of any other folder."""
        project = self._project
        inside = [
            module for module in project.view(Modules).sources if is_within(module.path, place)
        ]
        if place in project.files:
            return [CodePart(module.name or module.path, [module]) for module in inside]
        location = project.view(Modules).layout.location(join(place, "__init__.py"))
        if place and project.view(Modules).layout.is_importable_folder(location):
            return self.children_of(location) or self._parts(dict.fromkeys(inside, location))
        return self.stages_of(inside)

    def divide(self, part: CodePart) -> list[CodePart]:
        """Its children, going down until there are several. A module has none."""
        locations = [module.location for module in part.modules]
        depth = len(
            list(takewhile(lambda names: len(set(names)) == 1, zip(*locations, strict=False)))
        )
        return self._parts(_children(locations[0][:depth], part.modules)) if locations[1:] else []

    def whole(self, location: Location) -> CodePart:
        """A package with its subpackages, or a module."""
        return CodePart(
            self._project.view(Modules).layout.name(location),
            self._project.view(Modules).sources_below(location),
        )

    def _parts(self, homes: dict[Module, Location]) -> list[CodePart]:
        parts: defaultdict[Location, list[Module]] = defaultdict(list)
        for module, home in homes.items():
            parts[home].append(module)
        names = {location: self._project.view(Modules).layout.name(location) for location in parts}
        uses = Counter(names.values())
        return sorted(
            CodePart(name if uses[name] == 1 else "/".join(location), parts[location])
            for location, name in names.items()
        )

    def _only_package(self, tops: dict[Module, Location]) -> Location | None:
        folders = {top for module, top in tops.items() if _is_in(module, top)}
        product = {top for top in folders if not SUPPORT_FOLDERS.intersection(top)} or folders
        regular = {tops[m] for m in tops if m.is_package and tops[m] in product}
        candidates = regular or product
        return self._innermost(candidates.pop(), tops) if len(candidates) == 1 else None

    def _innermost(self, top: Location, modules: Collection[Module]) -> Location:
        """In google.cloud.storage, the first two are namespaces and the package is the last."""
        while top not in self._project.view(Modules).layout.packages:
            inside = [module for module in modules if _is_in(module, top)]
            child = inside[0].location[: len(top) + 1]
            if not all(_is_in(module, child) for module in inside):
                break
            top = child
        return top

    @cached_property
    def _folders(self) -> dict[str, list[Module]]:
        folders = defaultdict(list)
        for module in self._project.view(Modules).all:
            folders[folder_of(module.path)].append(module)
        return folders


def _children(package: Location, modules: Sequence[Module]) -> dict[Module, Location]:
    inside = (
        module for module in modules if _is_in(module, package) and module.location != package
    )
    return {module: module.location[: len(package) + 1] for module in inside}


def _is_in(module: Module, folder: Location) -> bool:
    return module.folder[: len(folder)] == folder
