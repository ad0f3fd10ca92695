"""Modules that may be there at run time, though the project has no source for them.

The build can make one, code can register one, and another distribution can add one to a package.
"""

from collections import Counter
from functools import cached_property

from lintwell.core.project.paths import name_of
from lintwell.core.project.project import Project
from lintwell.packs.python.facts import DottedString, StringUse
from lintwell.packs.python.import_roots import Location
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.lookup.facts import RegisteredModule
from lintwell.packs.python.lookup.libraries import Libraries
from lintwell.packs.python.lookup.namespaces import Namespaces
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.packaging import Packaging

_NATIVE_SUFFIXES = (".c", ".cc", ".cpp", ".cxx", ".cu", ".f", ".f90", ".i", ".pyx", ".rs", ".zig")
_NATIVE_BUILD_FILES = ("meson.build", "CMakeLists.txt")
_TEMPLATE_SUFFIXES = (".py.in", ".pyx.in", ".py.j2", ".py.jinja", ".py.tmpl", ".py.template")
_GENERATED_ENDINGS = ("_pb2", "_pb2_grpc", "_rc")
_MIN_MODULES_OF_APPLICATION = 2


def may_supply_modules(path: str) -> bool:
    """Whether this file is a sign that the build makes modules, which need not have its name."""
    return path.endswith(_NATIVE_SUFFIXES) or name_of(path) in _NATIVE_BUILD_FILES


class UnseenModules:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._modules = project.view(Modules)
        self._layout = self._modules.layout

    def is_supplied(self, owner: Location, name: str) -> bool:
        """Whether something in the project says that this submodule comes from elsewhere."""
        if self._is_registered(owner, name) or self._makes_modules(owner):
            return True
        if not self._layout.is_folder(owner):
            # An extension module may hold modules, and `__getattr__` may give a `__path__`.
            module = self._modules.at(owner)
            return not module or self._project.view(Namespaces).of(module).makes_names
        if len(owner) < len(self._layout.prefix):
            return True
        path, tree = self._path(owner, name), self._project.tree
        # A source that is there, and yet not among the modules, is excluded from the checks.
        sources = (path + suffix for suffix in (".py", "/__init__.py", *_TEMPLATE_SUFFIXES))
        if any(map(tree.has, sources)) or self._project.source.is_opaque(path):
            return True
        is_required = self._project.view(Libraries).may_supply(f"{self._layout.name(owner)}.{name}")
        return is_required or self._is_ignored(owner, f"{name}.py")

    def may_be_supplied(self, owner: Location, name: str, *, as_sibling: bool) -> bool:
        """Whether it is the kind of submodule that often comes from elsewhere.

        `as_sibling` is whether a module in the same folder asks for it by a relative name.
        """
        if not self._layout.is_folder(owner):
            return False
        return (
            name.endswith(_GENERATED_ENDINGS)
            # Most .gitignore files list folders like `build` and `lib`, which code is named too.
            or self._is_ignored(owner, name)
            or self._project.tree.has(self._path(owner, name))
            or self._may_be_built(owner, name)
            # The `package-dir` of setuptools can take a subpackage from any folder.
            or (f"{self._layout.name(owner)}.{name}", "key") in self._names_in_manifests
            or (not as_sibling and self._may_be_shared(owner))
        )

    @property
    def said_by_manifests(self) -> object:
        """All that the answers take from the manifests, other than their requirements."""
        return self._names_in_manifests, self._has_computed_version

    def _path(self, owner: Location, name: str) -> str:
        return "/".join((*owner, name)[len(self._layout.prefix) :])

    def _is_ignored(self, folder: Location, name: str) -> bool:
        """Whether git ignores this name, and not just everything in a folder of tracked code."""
        tree = self._project.tree
        if tree.lacks(self._path(folder, name)):
            return False
        return tree.lacks(self._path(folder, "any_other.py")) or not self._module_counts[folder]

    def _is_registered(self, owner: Location, name: str) -> bool:
        dotted = f"{self._layout.name(owner)}.{name}"
        return any(
            key == dotted or key.startswith(f"{dotted}.") or (key[-1] == "." and key in dotted)
            for key in self._registered_names
        )

    def _makes_modules(self, location: Location) -> bool:
        namespaces = self._project.view(Namespaces)
        module = self._modules.at(location)
        return bool(module and namespaces.of(module).makes_modules)

    def _may_be_built(self, owner: Location, name: str) -> bool:
        if name.strip("_") == "version" and self._has_computed_version:
            return True
        if any(self._project.tree.has(self._path(owner, file)) for file in _NATIVE_BUILD_FILES):
            return True
        if not self._native_names:
            return False
        is_named_like_one = name.startswith("_") or name in owner or name in self._native_names
        dotted = f"{self._layout.name(owner)}.{name}"
        return is_named_like_one or (dotted, "text") in self._names_in_manifests

    def _may_be_shared(self, folder: Location) -> bool:
        """Whether it is a namespace package that other distributions may add to."""
        depth = len(self._layout.base(folder)) + 1
        outer = [folder[:end] for end in range(depth, len(folder) + 1)]
        if folder in self._layout.roots:  # Only an import with a dot too many gets here.
            return False
        if self._project.view(Libraries).may_add_to(self._layout.name(folder)):
            return not self._module_counts[folder]
        packages = filter(None, map(self._modules.at, outer))
        if any(not self._makes_modules(package.location) for package in packages):
            return False
        # An application's folders often lack `__init__.py`, but are full of imported modules.
        is_full = sum(self._module_counts[f] for f in outer) >= _MIN_MODULES_OF_APPLICATION
        return not (is_full and self._is_imported(outer[0]))

    def _is_imported(self, folder: Location) -> bool:
        imports = self._project.view(ModuleImports)
        inside = (m for m in self._modules.all if m.location[: len(folder)] == folder)
        edges = (edge for module in inside for edge in imports.edges_into(module))
        return any(edge.statement.module.partition(".")[0] == folder[-1] for edge in edges)

    @cached_property
    def _module_counts(self) -> Counter[Location]:
        """The number of modules directly in each folder, besides `__init__.py`."""
        return Counter(m.folder for m in self._modules.all if not m.is_package)

    @cached_property
    def _registered_names(self) -> set[str]:
        names = set()
        for module, _ in self._modules.encoded_facts(RegisteredModule):
            for (name,) in module.facts(RegisteredModule):
                if name != ".":  # Then the module itself is known to make modules.
                    names.add(module.name + name if name.startswith(".") else name)
        return names

    @cached_property
    def _native_names(self) -> set[str]:
        """The names of the project's C, Cython and Rust sources, and of their folders."""
        paths = [path for path in self._project.source.paths() if path.endswith(_NATIVE_SUFFIXES)]
        return {part.partition(".")[0] for path in paths for part in path.split("/")[-2:]}

    @cached_property
    def _names_in_manifests(self) -> set[tuple[str, StringUse]]:
        files = (self._project.read_as(path, "configuration") for path in self._project.manifests)
        return {(s.text, s.use) for file in files if file for s in file.facts(DottedString)}

    @cached_property
    def _has_computed_version(self) -> bool:
        return any(
            isinstance(file, Module) or any(p.has_dynamic_version for p in file.facts(Packaging))
            for path, file in self._project.manifests.items()
            if name_of(path) != "lintwell.toml"
        )
