"""A project's *stages*: the main parts of its code, as a maintainer would list them.

They are the top-level packages and modules, without scripts. A package that holds most of the code
gives way to its children. The setting `stages` replaces this guess.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TypeAlias

from lintwell.core.model.errors import ConfigError, unknown_name
from lintwell.core.project.paths import join
from lintwell.core.project.project import Project
from lintwell.packs.python.import_roots import Location
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.imports.packages import CodePart, Packages, child_of_each
from lintwell.packs.python.imports.scripts import is_among_scripts
from lintwell.packs.python.modules import Module, Modules

_StageOf: TypeAlias = dict[Module, Location]

_MAX_SHARE_OF_A_PROGRAM, _MAX_SHARE_OF_LOOSE_CODE = 0.25, 0.1
"""The share of the code above which what nothing imports is a stage all the same."""
_LINES_OF_A_LARGE_PACKAGE = 2000
_MOST_IF_LARGE, _MOST_IF_SMALL = 0.5, 0.75
"""The share of the code above which a package gives way to its children."""


class Stages:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._modules = project.view(Modules)
        self._packages = project.view(Packages)

    @cached_property
    def all(self) -> list[CodePart]:
        names = self._project.settings.stages
        if names := [name for name in names if not self._is_in_other_language_only(name)]:
            return self._packages.make_parts(self._configured(names))
        return self._packages.make_parts(self._inferred(self._modules.sources))

    @cached_property
    def by_main_module(self) -> dict[Module, CodePart]:
        return {stage.main_module: stage for stage in self.all}

    def parts_at(self, scope: str) -> list[CodePart]:
        """Return the module at a path, a package's children, or the stages of any other folder."""
        if not scope:
            return self.all
        layout, packages = self._modules.layout, self._packages
        sources = self._modules.sources_within(scope)
        if scope in self._project.files:
            return [CodePart(module.name or module.path, [module]) for module in sources]
        location = layout.location(join(scope, "__init__.py"))
        if not layout.is_importable_folder(location):
            return packages.make_parts(self._inferred(sources))
        children = packages.children_of(location)
        return children or packages.make_parts(dict.fromkeys(sources, location))

    def _is_in_other_language_only(self, name: str) -> bool:
        parent = stage_parent(name)
        if name == "*" or parent in self._locations_by_name:
            return False
        other_names = self._project.other_names
        return other_names is None or parent in other_names

    def _configured(self, names: Sequence[str]) -> _StageOf:
        """A module is in the innermost of the named parts that hold it."""
        locations = {location for name in names for location in self._locate(name)}
        stage_of = {}
        for module in self._modules.sources:
            for outer in _outwards(module.location):
                if outer in locations:
                    stage_of[module] = outer
                    break
        return stage_of

    def _locate(self, name: str) -> list[Location]:
        """Find a dotted name or a path. With `.*` or `/*` after it, find its children."""
        sources, known = self._modules.sources, self._locations_by_name
        if name == "*":
            return list(self._top_levels(sources).values())
        parent = stage_parent(name)
        found = list(known.get(parent, ()))
        if name.endswith("*"):
            found = [child for outer in found for child in child_of_each(outer, sources).values()]
        # An earlier commit may be from before the part was written.
        if found or self._project.current is not self._project:
            return found
        if parent in known:
            raise ConfigError(f"stages: {parent!r} has no submodules")
        raise ConfigError(f"stages: {unknown_name('package or module', parent, known)}")

    @cached_property
    def _locations_by_name(self) -> dict[str, set[Location]]:
        layout = self._modules.layout
        known: dict[str, set[Location]] = {}
        for module in self._modules.sources:
            known[module.path] = {module.location}
            for location in _outwards(module.location):
                for name in (layout.name(location), "/".join(location[len(layout.prefix) :])):
                    known.setdefault(name, set()).add(location)
        return known

    def _top_levels(self, modules: Sequence[Module]) -> _StageOf:
        base = self._modules.layout.base
        return {module: module.location[: len(base(module.location)) + 1] for module in modules}

    def _inferred(self, modules: Sequence[Module]) -> _StageOf:
        product = [module for module in modules if not module.is_support_code] or modules
        stage_of = self._top_levels(product)
        stage_of = self._without_scripts(stage_of) or stage_of
        while package := _dominant_package(stage_of):
            others = {module: stage for module, stage in stage_of.items() if stage != package}
            stage_of = others | child_of_each(package, list(stage_of))
        return stage_of

    def _without_scripts(self, stage_of: _StageOf) -> _StageOf:
        """Leave out the scripts and empty packages that stand beside a real package."""
        parts = self._packages.make_parts(stage_of)
        if not any(part.source_lines and len(part.modules) > 1 for part in parts):
            return stage_of
        total_lines = sum(part.source_lines for part in parts)
        unlikely = {stage_of[p.main_module] for p in parts if self._may_be_scripts(p, total_lines)}
        if unlikely:
            users = [module for module, stage in stage_of.items() if stage not in unlikely]
            unlikely -= {stage_of.get(module) for module in self._imported_by(users)}
        return {module: stage for module, stage in stage_of.items() if stage not in unlikely}

    def _imported_by(self, users: Sequence[Module]) -> set[Module]:
        graph = self._project.view(CachedImportGraph)
        return {target for user in users for target in graph.run_time_targets(user)}

    def _may_be_scripts(self, part: CodePart, total_lines: int) -> bool:
        if not part.source_lines:
            return True
        if all(is_among_scripts(module, self._project) for module in part.modules):
            return True
        root = self._modules.layout.base(part.main_module.location)
        is_packaged = root[-1:] == ("src",) or any(module.is_package for module in part.modules)
        if is_packaged:
            return False
        is_run = len(part.modules) == 1 and part.main_module.is_script
        most = _MAX_SHARE_OF_A_PROGRAM if is_run else _MAX_SHARE_OF_LOOSE_CODE
        return part.source_lines < most * total_lines


def stage_parent(name: str) -> str:
    """Return an item of the setting `stages` without the star that stands for its children."""
    return name.removesuffix(".*").removesuffix("/*").rstrip("/")


def _dominant_package(stage_of: _StageOf) -> Location | None:
    """Return the stage whose submodules hold most of the code, if there is one."""
    lines: Counter[Location] = Counter()
    submodule_counts: Counter[Location] = Counter()
    for module, stage in stage_of.items():
        if module.location != stage:
            lines[stage] += module.summary.source_lines
            submodule_counts[stage] += 1
    if not lines:
        return None
    package, package_lines = lines.most_common(1)[0]
    if set(stage_of.values()) == {package}:
        return package
    total_lines = sum(module.summary.source_lines for module in stage_of)
    most = _MOST_IF_LARGE if package_lines >= _LINES_OF_A_LARGE_PACKAGE else _MOST_IF_SMALL
    holds_most = package_lines > most * total_lines
    return package if holds_most and submodule_counts[package] > 1 else None


def _outwards(location: Location) -> Iterator[Location]:
    for end in range(len(location), 0, -1):
        yield location[:end]
