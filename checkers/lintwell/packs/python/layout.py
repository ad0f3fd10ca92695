"""The module name of each file, and the file that each import leads to.

A root is a folder on `sys.path`. A location is a path as a tuple, without `.py` or `__init__.py`.
A notebook's location keeps its suffix, so no import leads to it.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from itertools import chain

from lintwell.core.project.roles import SUPPORT_FOLDERS
from lintwell.packs.python import standard
from lintwell.packs.python.facts import Import
from lintwell.packs.python.import_roots import ImportRoots, Location
from lintwell.packs.python.notebooks import NOTEBOOK_SUFFIX

COMPILED_SUFFIXES = (".pyi", ".pyx", ".so", ".pyd")
_REMEMBERED_IMPORTS = 4096
# Built in, frozen or loaded before any script starts, so no file of the same name can shadow them.
_UNSHADOWABLE_NAMES = frozenset(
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
        folders_added_by: Callable[[Location], Sequence[str]] = lambda notebook: (),
    ) -> None:
        """`declared` maps the folder of each manifest to the source roots that it names."""
        self._folders_added_by = folders_added_by
        self.prefix = prefix
        """The packages around the project's folder, which every location starts with."""
        self.locations = {path: self.location(path) for path in modules}
        inits = {self.locations[p]: p for p in modules if p.rpartition("/")[2] == "__init__.py"}
        self.packages = set(inits)
        # A package beats a module of the same name, which beats a script without a suffix.
        self.files = {self.locations[path]: path for path in sorted(modules)} | inits
        compiled = [path for path in other_paths if path.endswith(COMPILED_SUFFIXES)]
        self._compiled = set(map(self.location, compiled))
        self.extensions = {self.location(path) for path in compiled if not path.endswith(".pyi")}
        """The modules that are compiled, or will be."""
        self._declared = {
            self._folder_location(folder): [self._folder_location(root) for root in roots]
            for folder, roots in declared.items()
        }
        self._root_of = ImportRoots(
            self.files,
            lambda location: imports_of(self.files[location]),
            self.packages,
            {root for roots in self._declared.values() for root in roots}
            | (self._declared.keys() - self.packages),
        ).root_by_folder
        self.roots = set(self._root_of.values())
        self.locate = lru_cache(_REMEMBERED_IMPORTS)(self._locate)
        self._locate_from_root = cache(self._locate_dotted)

    def location(self, path: str) -> Location:
        *folders, name = path.split("/")
        if name.endswith(NOTEBOOK_SUFFIX):
            return (*self.prefix, *folders, name)
        stem = name.removesuffix(".py") if name.endswith(".py") else name.partition(".")[0]
        return (*self.prefix, *folders) if stem == "__init__" else (*self.prefix, *folders, stem)

    def base(self, location: Location) -> Location:
        """Return the root that a module or package is named from."""
        folder = location[:-1]
        while folder not in self._root_of:
            folder = folder[:-1]
        return self._root_of[folder]

    def import_root(self, folder: Location) -> Location:
        """Return the root that the absolute imports in a folder start from."""
        return self._root_of[folder] if self.is_folder(folder) else self.base(folder)

    def name(self, location: Location) -> str:
        return ".".join(location[len(self.base(location)) :]) or "__init__"

    def is_folder(self, location: Location) -> bool:
        return location in self._root_of

    def is_importable_folder(self, location: Location) -> bool:
        """Whether a folder is a regular or namespace package, and not a root."""
        return location in self._root_of and location not in self.roots

    def exists(self, location: Location) -> bool:
        return location in self.files or location in self._root_of or location in self._compiled

    def top_levels(self, name: str) -> list[Location]:
        """Return the modules and folders of this name that are in no package themselves."""
        if name not in self.path_parts:
            return []
        named = {location for location in (*self.files, *self._root_of) if location[-1:] == (name,)}
        return sorted(location for location in named if location[:-1] not in self.packages)

    def _locate(self, importer: Location, name: str) -> Location | None:
        """Return where this importer finds the module `name`, or None if not in the project."""
        folder = importer if importer in self.packages else importer[:-1]
        if name.startswith("."):
            return self._locate_relative(folder, name)
        is_notebook = importer and importer[-1].endswith(NOTEBOOK_SUFFIX)
        if is_notebook and (start := self._start_for_notebook(importer, name.partition(".")[0])):
            location = (*start, *name.split(".")[1:])
            return location if self.exists(location) else None
        return self._locate_from_root(self.import_root(folder), name)

    @cached_property
    def signature(self) -> str:
        """A text that changes whenever `locate` could give another answer."""
        return repr([list(self.locations), self.search_path])

    @property
    def search_path(self) -> object:
        """All that `locate` goes by, other than the paths of the modules."""
        return sorted(self.roots), sorted(self._compiled), sorted(self.extensions), self._declared

    @cached_property
    def _roots_by_name(self) -> dict[str, list[Location]]:
        """For each top-level name, the roots that offer it to the rest of the project."""
        roots: dict[str, list[Location]] = {}
        top_level = {path for path in (*self.files, *self._root_of) if path[:-1] in self.roots}
        for location in sorted(top_level):
            if location and not SUPPORT_FOLDERS.intersection(location[:-1]):
                roots.setdefault(location[-1], []).append(location[:-1])
        return roots

    @cached_property
    def path_parts(self) -> set[str]:
        """The names of all modules, and of the folders above them."""
        return set(chain(*self.files, *self._compiled))

    def _folder_location(self, path: str) -> Location:
        return (*self.prefix, *filter(None, path.split("/")))

    def _locate_relative(self, folder: Location, name: str) -> Location | None:
        rest = name.lstrip(".")
        depth = len(folder) - (len(name) - len(rest) - 1)
        location = (*folder[:depth], *filter(None, rest.split(".")))
        return location if depth >= 0 and self.exists(location) else None

    def _start_for_notebook(self, notebook: Location, top: str) -> Location | None:
        """Find a top-level name in the notebook's own folder, or one that it adds to the path."""
        if top in standard.permanent_modules():
            return None
        added = map(self._folder_location, self._folders_added_by(notebook))
        starts = [(*folder, top) for folder in (notebook[:-1], *added)]
        modules = [start for start in starts if start in self.files]
        # A bare folder is a namespace package, which any real module of that name beats.
        if not modules and self._locate_absolute(self.import_root(notebook[:-1]), (top,)):
            return None
        return next(filter(self.exists, modules or starts), None)

    def _locate_dotted(self, own_root: Location, dotted: str) -> Location | None:
        name = tuple(dotted.split("."))
        return self._locate_absolute(own_root, name) if self.path_parts.issuperset(name) else None

    def _locate_absolute(self, own_root: Location, name: Location) -> Location | None:
        if name[0] in standard.permanent_modules():
            is_shadowed = name[0] not in _UNSHADOWABLE_NAMES and (*own_root, name[0]) in self.files
            return own_root + name if is_shadowed and self.exists(own_root + name) else None
        near = [root + name for root in self._enclosing_roots(own_root) if self.exists(root + name)]
        far = [root + name for root in self._other_roots(name) if self.exists(root + name)]
        # A bare folder is a namespace package, which any real module of that name beats.
        modules = [location for location in near if location in self.files]
        if not modules and len(far) == 1 and (far[0] in self.files or not near):
            return far[0]
        return next(iter(modules or near), None)

    def _enclosing_roots(self, own_root: Location) -> list[Location]:
        """Return the importer's own root, then the roots of each project around it."""
        candidates = []
        for depth in range(len(own_root), -1, -1):
            folder = own_root[:depth]
            candidates += [folder, *self._declared.get(folder, ()), (*folder, "src")]
        return [root for root in candidates if root in self.roots]

    def _other_roots(self, name: Location) -> list[Location]:
        """Return the roots in a monorepo that offer a name. Modules in no package are private."""
        roots = self._roots_by_name.get(name[0], [])
        if len(name) > 1:
            return roots
        return [root for root in roots if root + name in self.packages or root[-1:] == ("src",)]
