"""Tells how a module is reached, other than by the imports of single names from it."""

from collections.abc import Iterable, Iterator, Mapping
from fnmatch import fnmatchcase
from functools import cache, cached_property

from lintwell.core.model.facts import Manifest
from lintwell.core.project.files import File
from lintwell.core.project.project import Project
from lintwell.core.project.roles import is_vendored
from lintwell.packs.python.imports.scripts import is_among_scripts
from lintwell.packs.python.imports.symbols import Symbols
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.usage.facts import ComputedImport
from lintwell.packs.python.usage.mentions import MentionSearch
from lintwell.packs.python.usage.references import Member, References


def any_in_product(files: Iterable[File]) -> bool:
    return any(file.role != "test" for file in files)


class Loading:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._modules = project.view(Modules)
        self._references = project.view(References)
        self._mentions = project.view(MentionSearch)
        self._conventions = project.catalogue.table("data/conventions")
        self.is_outside_product = cache(self._is_outside_product)
        self.is_imported = cache(self._is_imported)
        self.is_handed_over = cache(self._is_handed_over)
        self._is_searched = cache(self._is_searched_package)

    def _is_outside_product(self, module: Module) -> bool:
        """Whether it is an example, a tool, or code that the team does not write itself."""
        if module.role != "source" or module.is_support_code or is_vendored(module.path):
            return True
        is_importable = self._modules.at(module.location) is module and bool(module.location)
        return not is_importable or is_among_scripts(module, self._project)

    def _is_imported(self, module: Module) -> bool:
        """Whether any code but the tests imports it, or an entry point names it."""
        if module.is_package or module in self._entry_modules:
            return True
        return any_in_product(self._references.importers_of(module))

    def _is_handed_over(self, module: Module) -> bool:
        """Whether some other code gets the whole module, and may then use any public name."""
        if Member(module, "") in self.entry_points or self._matches(module, "read-modules"):
            return True
        if any_in_product(self._references.holders_of(module)):
            return True
        naming = self._mentions.naming_module(module.location)
        return not module.is_script and any_in_product(naming)

    def is_found_by_framework(self, module: Module) -> bool:
        return self._matches(module, "loaded-modules") or self._matches(module, "read-modules")

    def is_loaded_in_known_way(self, module: Module) -> bool:
        """Whether it is imported or run, a framework finds it, or a string names a member."""
        if module.summary.has_main_guard or self.is_imported(module):
            return True
        if self.is_found_by_framework(module):
            return True
        bound = self._project.view(Symbols).globals(module)
        naming = self._mentions.naming_anything_in(module.location)
        return any_in_product(file for file, member in naming if member in bound)

    def is_in_searched_package(self, module: Module) -> bool:
        """Whether code may go through a package around it, and import what it finds there."""
        for depth in range(1, len(module.name.split("."))):
            package = module.location[:-depth]
            is_top = package[:-1] in self._modules.layout.roots
            if self._is_searched(package, is_top) and (depth == 1 or not is_top):
                return True
        return False

    @cached_property
    def has_computed_imports(self) -> bool:
        return bool(self._computed_imports)

    @cached_property
    def entry_points(self) -> set[Member]:
        """What the manifests name. The name is empty where an entry point is a whole module."""
        members = set()
        for module_name, name, path in self._entry_point_targets():
            layout = self._modules.layout
            if module := self._modules.at(layout.locate(layout.location(path), module_name)):
                members.add(Member(module, name.partition(".")[0]))
        return members

    def _entry_point_targets(self) -> Iterator[tuple[str, str, str]]:
        for path, file in self._project.manifests.items():
            for manifest in file.facts(Manifest):
                for targets in manifest.entry_points.values():
                    for target in targets:
                        module_name, _, name = target.partition(":")
                        yield module_name, name, path

    @cached_property
    def _entry_modules(self) -> set[Module]:
        return {member.module for member in self.entry_points}

    def _is_searched_package(self, location: tuple[str, ...], is_top: bool) -> bool:
        package = self._modules.at(location)
        for importer, found in self._computed_imports.items():
            if importer.folder == location and (
                importer is package or ComputedImport(True) in found
            ):
                return True
        if is_top:
            return False
        if package and any_in_product(self._references.holders_of(package)):
            return True
        return any_in_product(self._mentions.naming_module(location))

    def _matches(self, module: Module, table: str) -> bool:
        path = "/" + "/".join(module.location)
        return any(fnmatchcase(path, f"*/{pattern}") for pattern in self._conventions[table])

    @cached_property
    def _computed_imports(self) -> Mapping[Module, Iterable[ComputedImport]]:
        modules = (module for module, _ in self._modules.encoded_facts(ComputedImport))
        return {m: m.facts(ComputedImport) for m in modules if not self.is_outside_product(m)}
