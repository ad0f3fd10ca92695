"""The project's source modules, gathered into packages and stages."""

from collections import defaultdict
from collections.abc import Collection, Sequence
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
            stage = module.location[: len(only) + 1] if only and _is_in(module, only) else top
            stages[stage].append(module)
        names = [layout.name(location) for location in stages]
        return sorted(
            Part(name if names.count(name) == 1 else "/".join(location), modules)
            for name, (location, modules) in zip(names, stages.items(), strict=True)
        )

    def _only_package(self, tops: dict[Module, Location]) -> Location | None:
        folders = {top for module, top in tops.items() if _is_in(module, top)}
        product = {top for top in folders if not SIDE_FOLDERS.intersection(top)} or folders
        regular = {tops[m] for m in tops if m.is_package and tops[m] in product}
        candidates = regular or product
        return self._innermost(candidates.pop(), tops) if len(candidates) == 1 else None

    def _innermost(self, top: Location, modules: Collection[Module]) -> Location:
        """In google.cloud.storage, the first two are namespaces and the package is the last."""
        while top not in self._project.layout.packages:
            inside = [module for module in modules if _is_in(module, top)]
            child = inside[0].location[: len(top) + 1]
            if not all(_is_in(module, child) for module in inside):
                break
            top = child
        return top

    @cached_property
    def _folders(self) -> dict[str, list[Module]]:
        folders = defaultdict(list)
        for module in self._project.modules:
            folders[folder_of(module.path)].append(module)
        return folders


def _is_in(module: Module, folder: Location) -> bool:
    return module.folder[: len(folder)] == folder
