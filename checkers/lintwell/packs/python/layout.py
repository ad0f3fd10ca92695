"""What each file is called as a module, and which file an import leads to."""

import sys
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cached_property

from lintwell.core.project.roles import SUPPORT_FOLDERS
from lintwell.packs.python.facts import Import
from lintwell.packs.python.import_roots import ImportRoots, Location

COMPILED = (".pyi", ".pyx", ".so", ".pyd")
# Built in, frozen or loaded before any script starts, so no file of the same name can shadow them.
_UNSHADOWABLE = frozenset(
    {"abc", "builtins", "codecs", "encodings", "genericpath", "io", "os", "posixpath", "site"}
    | {"stat", "sys", "time", "zipimport", "atexit", "errno", "gc", "itertools", "marshal"}
)


class Layout:
    def __init__(
        self,
        modules: Collection[str],
        imports_of: Callable[[str], Sequence[Import]],
        other_paths: Iterable[str],
        declared: Mapping[str, Collection[str]],
        prefix: Location = (),
    ) -> None:
        """`declared` maps the folder of each manifest to the source roots that it names."""
        self.prefix = prefix
        self.locations = {path: self.location(path) for path in modules}
        inits = {self.locations[p]: p for p in modules if p.rpartition("/")[2] == "__init__.py"}
        self.packages = set(inits)
        # A package beats a module of the same name, which beats a script without a suffix.
        self.files = {self.locations[path]: path for path in sorted(modules)} | inits
        self._compiled = {self.location(path) for path in other_paths if path.endswith(COMPILED)}
        self._declared = {
            self._folder(folder): [self._folder(root) for root in roots]
            for folder, roots in declared.items()
        }
        self._base = ImportRoots(
            self.files,
            lambda location: imports_of(self.files[location]),
            self.packages,
            {root for roots in self._declared.values() for root in roots}
            | (self._declared.keys() - self.packages),
        ).base
        self._roots = set(self._base.values())
        self._found: dict[tuple[Location, str], Location | None] = {}

    def location(self, path: str) -> Location:
        *folders, name = path.split("/")
        stem = name.removesuffix(".py") if name.endswith(".py") else name.partition(".")[0]
        return (*self.prefix, *folders) if stem == "__init__" else (*self.prefix, *folders, stem)

    def base(self, location: Location) -> Location:
        """The root that a module or package is named from."""
        folder = location[:-1]
        while folder not in self._base:
            folder = folder[:-1]
        return self._base[folder]

    def root_around(self, folder: Location) -> Location:
        """The one that absolute imports in a folder start from."""
        return self._base[folder] if folder in self._base else self.base(folder)

    def name(self, location: Location) -> str:
        return ".".join(location[len(self.base(location)) :]) or "__init__"

    def is_folder(self, location: Location) -> bool:
        return location in self._base

    def is_importable_folder(self, location: Location) -> bool:
        """A package, with or without `__init__.py`, as opposed to a root."""
        return location in self._base and location not in self._roots

    def exists(self, location: Location) -> bool:
        return location in self.files or location in self._base or location in self._compiled

    def locate(self, importer: Location, name: str) -> Location | None:
        """Where this importer finds the module `name`, if it is in the project."""
        folder = importer if importer in self.packages else importer[:-1]
        if name.startswith("."):
            return self._relative(folder, name)
        key = self.root_around(folder), name
        if key not in self._found:
            self._found[key] = self._absolute(key[0], tuple(name.split(".")))
        return self._found[key]

    @cached_property
    def signature(self) -> str:
        """All that the answers of `locate` depend on."""
        return repr(
            [list(self.locations), *map(sorted, (self._roots, self._compiled)), self._declared]
        )

    @cached_property
    def _providers(self) -> dict[str, list[Location]]:
        """For each name, the roots that offer it to the rest of the project."""
        providers: dict[str, list[Location]] = {}
        tops = {place for place in (*self.files, *self._base) if place[:-1] in self._roots}
        for location in sorted(tops):
            if location and not SUPPORT_FOLDERS.intersection(location[:-1]):
                providers.setdefault(location[-1], []).append(location[:-1])
        return providers

    def _folder(self, path: str) -> Location:
        return (*self.prefix, *filter(None, path.split("/")))

    def _relative(self, folder: Location, name: str) -> Location | None:
        rest = name.lstrip(".")
        kept = len(folder) - (len(name) - len(rest) - 1)
        location = (*folder[:kept], *filter(None, rest.split(".")))
        return location if kept >= 0 and self.exists(location) else None

    def _absolute(self, base: Location, name: Location) -> Location | None:
        if name[0] in sys.stdlib_module_names:
            shadowed = name[0] not in _UNSHADOWABLE and (*base, name[0]) in self.files
            return base + name if shadowed and self.exists(base + name) else None
        near = [root + name for root in self._near(base) if self.exists(root + name)]
        far = [root + name for root in self._far(name) if self.exists(root + name)]
        # A bare folder is a namespace package, which any real module of that name beats.
        modules = [location for location in near if location in self.files]
        if not modules and len(far) == 1 and (far[0] in self.files or not near):
            return far[0]
        return next(iter(modules or near), None)

    def _near(self, base: Location) -> list[Location]:
        """The importer's own root, then those of each project around it."""
        return [
            root
            for depth in range(len(base), -1, -1)
            for root in (
                base[:depth],
                *self._declared.get(base[:depth], ()),
                (*base[:depth], "src"),
            )
            if root in self._roots
        ]

    def _far(self, name: Location) -> list[Location]:
        """Other members' roots. A loose module there is that member's own business."""
        return [
            root
            for root in self._providers.get(name[0], ())
            if len(name) > 1 or root + name in self.packages or root[-1:] == ("src",)
        ]
