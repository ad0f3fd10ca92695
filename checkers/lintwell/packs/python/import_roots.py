"""Which folders are import roots, that is, on `sys.path`.

Some are declared. For the rest, the project's own imports are the evidence: a folder without
`__init__.py` is a namespace package if imports use its name, and a root if the files inside it
import its children by their bare names.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache
from typing import TypeAlias

from lintwell.packs.python import standard
from lintwell.packs.python.facts import Import

Location: TypeAlias = tuple[str, ...]
"""A module, package or folder: the parts of its path, without `.py` or `__init__.py`."""


class ImportRoots:
    def __init__(
        self,
        modules: Collection[Location],
        imports_of: Callable[[Location], Sequence[Import]],
        packages: Collection[Location],
        declared_roots: Collection[Location],
    ) -> None:
        self._modules = modules
        self._imports_of = imports_of
        self._imported_names = cache(lambda module: _absolute_import_names(imports_of(module)))
        self._packages = packages
        self._children: defaultdict[Location, set[str]] = defaultdict(set)
        for module in modules:
            while module and module[-1] not in self._children[module[:-1]]:
                self._children[module[:-1]].add(module[-1])
                module = module[:-1]

        self.root_by_folder: dict[Location, Location] = {(): ()}
        """For each folder, the root that the modules in it are named from."""
        for folder in sorted({*self._children, *packages} - {()}):
            outer_root = self.root_by_folder[folder[:-1]]
            is_root = folder in declared_roots or self._looks_like_root(folder, outer_root)
            self.root_by_folder[folder] = folder if is_root else outer_root

    def _looks_like_root(self, folder: Location, outer_root: Location) -> bool:
        depths = range(len(outer_root) + 1, len(folder))
        if any(folder[:depth] in self._packages for depth in depths):
            return False
        # The folder's own modules often settle the matter, which spares reading all the others.
        if self._is_named_by(self._modules_below(folder), folder, outer_root):
            return False
        if not self._acts_as_root(folder, outer_root):
            return False
        return not self._is_named_by(self._modules, folder, outer_root)

    def _is_named_by(self, importers: Iterable[Location], folder: Location, root: Location) -> bool:
        """Whether any of these modules imports a child of the folder as `folder.child`."""
        package = folder[len(root) :]
        depth, children = len(package), self._children[folder]
        for importer in importers:
            for name in self._imported_names(importer):
                if name[:depth] == package and len(name) > depth and name[depth] in children:
                    return True
        return False

    def _modules_below(self, folder: Location) -> Iterator[Location]:
        pending = [folder]
        for parent in pending:
            children = [(*parent, child) for child in sorted(self._children.get(parent, ()))]
            yield from (child for child in children if child in self._modules)
            pending += children

    def _acts_as_root(self, folder: Location, outer_root: Location) -> bool:
        if folder in self._packages:  # A stray __init__.py, as in src/, does not make a package.
            is_stray = not any(i.module.startswith(".") for i in self._imports_of(folder))
            return is_stray and self._imports_own_child(folder, outer_root, min_parts=2)
        if folder[-1] == "src" or not folder[-1].isidentifier():
            return True
        if self._imports_relatively(folder):
            return False
        return self._imports_own_child(folder, outer_root, min_parts=1)

    def _imports_relatively(self, folder: Location) -> bool:
        for child in self._children[folder]:
            module = (*folder, child)
            is_plain_module = module in self._modules and module not in self._packages
            if is_plain_module and any(i.module.startswith(".") for i in self._imports_of(module)):
                return True
        return False

    def _imports_own_child(self, folder: Location, outer_root: Location, min_parts: int) -> bool:
        """Whether a module in the folder imports another by a name with at least `min_parts`."""
        candidates = (
            self._children[folder] - self._children[outer_root] - standard.permanent_modules()
        )
        for importer in self._modules_below(folder):
            names = [name for name in self._imported_names(importer) if name[0] in candidates]
            targets = {folder + n[:end] for n in names for end in range(min_parts, len(n) + 1)}
            # `import redis` in redis.py asks for the library, not for itself.
            if any(target in self._modules for target in targets - {importer}):
                return True
        return False


def _absolute_import_names(imports: Sequence[Import]) -> set[Location]:
    names: set[Location] = set()
    for statement in imports:
        if not statement.module.startswith("."):
            module = tuple(statement.module.split("."))
            names.update([(*module, name) for name in statement.names] or [module])
    return names
