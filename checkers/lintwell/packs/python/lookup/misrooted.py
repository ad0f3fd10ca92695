"""Recognizes an import that looks like a library's, but is a wrong path to one of our modules.

Examples are a sibling without its dot, and a path without its top package.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property

from lintwell.core.model.errors import closest_name
from lintwell.core.project.project import Project
from lintwell.packs.python import standard
from lintwell.packs.python.facts import Import
from lintwell.packs.python.import_roots import Location
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.lookup.facts import AttributeRead
from lintwell.packs.python.lookup.libraries import Libraries
from lintwell.packs.python.lookup.namespaces import Namespaces
from lintwell.packs.python.modules import Module, Modules

_RUN_DIRECTLY = frozenset({"app", "asgi", "handler", "main", "run", "server", "wsgi"})


class MisrootedImports:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._modules = project.view(Modules)
        self._layout = self._modules.layout
        self._namespaces = project.view(Namespaces)
        self._closest_top_level = cache(self._find_closest_top_level)
        self._named_alike = cache(self._find_named_alike)
        self._is_a_library = cache(self._find_use_as_library)
        self._is_on_the_path = cache(self._find_use_as_root)

    def meant_by(self, importer: Module, statement: Import) -> Module | None:
        """Return the module that an import was meant for. Its first name is not the project's."""
        top = statement.module.partition(".")[0]
        if top in standard.modules():
            return None
        meant = self._best_match(importer, statement)
        if not meant or self._project.view(Libraries).may_supply(top) or self._is_a_library(top):
            return None
        root = meant.location[: -len(statement.module.split("."))]
        if self._edits_path_before(importer) or self._is_on_the_path(root):
            return None
        return meant

    def _best_match(self, importer: Module, statement: Import) -> Module | None:
        """Return the nearest module that is named like the import and has what it asks for."""
        parts = tuple(statement.module.split("."))
        named_alike = self._named_alike(parts)
        if not named_alike and len(parts) == 1 and statement.names:
            named_alike = self._misspelt(parts[0], importer)
        if not named_alike:
            return None
        wanted = wanted_names(importer, statement)
        matches = []
        for module in named_alike:
            is_sibling = module.location[: -len(parts)] == importer.folder
            is_sure = bool(wanted) or is_sibling or len(parts) > 1
            is_offered = not module.is_support_code or (is_sibling and module.role == "test")
            # A module that takes its names from the importer cannot be where they come from.
            is_own = importer in self._namespaces.sources(module, "any")
            if is_offered and not is_own and is_sure and self._defines(module, wanted, parts[0]):
                matches.append(module)
        return max(matches, key=lambda m: _shared_depth(m, importer), default=None)

    def _find_named_alike(self, parts: Location) -> list[Module]:
        return [m for m in self._by_last_name.get(parts[-1], ()) if _is_path_of(parts, m)]

    def _misspelt(self, top: str, importer: Module) -> list[Module]:
        """Return the top-level module that differs from this name by about one letter."""
        if top in standard.modules():
            return []
        name = self._closest_top_level(top)
        module = self._modules.at(self._layout.locate(importer.location, name)) if name else None
        return [module] if module else []

    def _find_closest_top_level(self, top: str) -> str | None:
        return closest_name(top, self._top_level_names, cutoff=0.85)

    @cached_property
    def _top_level_names(self) -> set[str]:
        return {path[-1] for path in self._layout.files if path and path[:-1] in self._layout.roots}

    def _defines(self, module: Module, names: Sequence[str], top: str) -> bool:
        """Whether the module has all these names, and is no wrapper of a library called `top`."""
        if any(s.module == top for s in module.imports):
            return False
        return all(
            self._namespaces.holders(module, name) or self._layout.exists((*module.location, name))
            for name in names
        )

    def _find_use_as_library(self, top: str) -> bool:
        """Whether some import of this name asks for something that the project does not have."""
        for module, statement in self._imports_of(top):
            is_outside = self._layout.locate(module.location, top) is None
            if is_outside and not self._best_match(module, statement):
                return True
        return False

    def _find_use_as_root(self, folder: Location) -> bool:
        """Whether the project treats a folder as if it were on `sys.path`."""
        if not self._layout.is_importable_folder(folder):
            return False
        inside = [m for m in self._modules.all if m.location[: len(folder)] == folder != m.location]
        if any(module.summary.edits_path for module in inside if module.folder == folder):
            return True
        by_full_name = self._importers_by_full_name(inside, len(folder))
        by_bare_name = self._importers_by_bare_name({m.location[len(folder)] for m in inside})
        starts = [module for module in by_bare_name - by_full_name if module.folder == folder]
        if any(map(self._is_run_directly, starts)):
            return True
        if self._is_plainly_a_package(folder, is_named_in_full=bool(by_full_name)):
            return False
        # `unittest discover` puts the folder of the tests on the path.
        has_tests = any(module.role == "test" for module in starts)
        return has_tests or len(by_bare_name) > max(len(by_full_name), 1)

    def _is_plainly_a_package(self, folder: Location, *, is_named_in_full: bool) -> bool:
        """An `__init__.py` alone may be a stray one, but not together with another sign."""
        packages = self._layout.packages
        is_nested = any(folder[:end] in packages for end in range(len(folder)))
        return sum([folder in packages, is_nested, is_named_in_full]) > 1

    def _importers_by_full_name(self, inside: Sequence[Module], depth: int) -> set[Module]:
        """Return the modules whose imports treat the folder, which is this deep, as a package."""
        imports = self._project.view(ModuleImports)
        return {
            edge.importer
            for module in inside
            for edge in imports.edges_into(module)
            # A relative import within one child works whether the folder is a root or not.
            if edge.importer.location[: depth + 1] != module.location[: depth + 1]
            or not edge.statement.module.startswith(".")
        }

    def _importers_by_bare_name(self, children: set[str]) -> set[Module]:
        return {
            module
            for child in children
            for module, statement in self._imports_of(child)
            if self._layout.locate(module.location, child) is None
            and self._best_match(module, statement)
        }

    def _is_run_directly(self, module: Module) -> bool:
        """Whether Python may start at this module, and so put its folder on `sys.path`."""
        is_entry = module.is_script or module.location[-1] in _RUN_DIRECTLY
        is_imported = self._project.view(ModuleImports).edges_into(module)
        return is_entry and not is_imported

    def _edits_path_before(self, importer: Module) -> bool:
        """Whether the importer changes `sys.path`, or a module that runs before it does."""
        folders = [importer.folder[:end] for end in range(len(importer.folder) + 1)]
        locations = [importer.location, *folders]
        if importer.role == "test":
            locations += [(*folder, "conftest") for folder in folders]
        return any(m.summary.edits_path for m in map(self._modules.at, locations) if m)

    def _imports_of(self, top: str) -> Iterator[tuple[Module, Import]]:
        for module in self._importers_by_top.get(top, ()):
            yield from ((module, s) for s in module.imports if s.module.partition(".")[0] == top)

    @cached_property
    def _importers_by_top(self) -> dict[str, list[Module]]:
        importers = defaultdict(list)
        for module in self._modules.all:
            for top in {statement.module.partition(".")[0] for statement in module.imports}:
                importers[top].append(module)
        return importers

    @cached_property
    def _by_last_name(self) -> dict[str, list[Module]]:
        modules = defaultdict(list)
        for location in self._layout.files:
            if location and (module := self._modules.at(location)):
                modules[location[-1]].append(module)
        return modules


def wanted_names(importer: Module, statement: Import) -> list[str]:
    """Return the names that an import takes, or else that are read from its module."""
    if statement.names:
        return [name for name in statement.names if name != "*"]
    return sorted(set(_names_read_from(importer, statement.module)))


def _names_read_from(importer: Module, module: str) -> Iterator[str]:
    for read in importer.facts(AttributeRead):
        dotted = ".".join(filter(None, [read.module, read.member, *read.attributes]))
        if dotted.startswith(f"{module}."):
            yield dotted.removeprefix(f"{module}.").partition(".")[0]


def _is_path_of(parts: Location, module: Module) -> bool:
    """Whether the parts are the module's name with its start left off, added to or misspelt."""
    name = tuple(module.name.split("."))
    if len(name) == 1:
        return False
    if len(parts) > len(name):
        return parts[-len(name) :] == name
    end = name[-len(parts) :]
    if len(parts) == 1 or end == parts:
        return end == parts != name
    return end[1:] == parts[1:] and closest_name(parts[0], end[:1]) is not None


def _shared_depth(module: Module, importer: Module) -> int:
    pairs = zip(module.location, importer.folder, strict=False)
    return next((depth for depth, (a, b) in enumerate(pairs) if a != b), len(importer.folder))
