"""Which folders are on `sys.path`.

Some are declared. For the rest, the project's own imports are the evidence: a folder without
`__init__.py` is a namespace package if imports spell its name, and a root if the files inside it
import its children by their bare names.
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache
from typing import TypeAlias

from lintwell.packs.python.facts import Import

Location: TypeAlias = tuple[str, ...]
"""A module, package or folder: the parts of its path, without `.py` or `__init__.py`."""


class ImportRoots:
    def __init__(
        self,
        modules: Collection[Location],
        imports_of: Callable[[Location], Sequence[Import]],
        packages: Collection[Location],
        declared: Collection[Location],
    ) -> None:
        self._modules = modules
        self._imports_of = imports_of
        self._requests = cache(lambda module: _absolute(imports_of(module)))
        self._packages = packages
        self._children: defaultdict[Location, set[str]] = defaultdict(set)
        for module in modules:
            while module and module[-1] not in self._children[module[:-1]]:
                self._children[module[:-1]].add(module[-1])
                module = module[:-1]

        self.base: dict[Location, Location] = {(): ()}
        """For each folder, the root that the modules in it are named from."""
        for folder in sorted({*self._children, *packages} - {()}):
            outer = self.base[folder[:-1]]
            is_root = folder in declared or self._looks_like_root(folder, outer)
            self.base[folder] = folder if is_root else outer

    def _looks_like_root(self, folder: Location, outer: Location) -> bool:
        above = range(len(folder) - 1, len(outer), -1)
        if any(folder[:depth] in self._packages for depth in above):
            return False
        # The first question is settled by a few modules, which spares reading them all.
        if self._is_spelt(folder, outer, self._inside(folder)):
            return False
        return self._acts_as_root(folder, outer) and not self._is_spelt(
            folder, outer, self._modules
        )

    def _is_spelt(self, folder: Location, outer: Location, importers: Iterable[Location]) -> bool:
        name = folder[len(outer) :]
        requests = (request for importer in importers for request in self._requests(importer))
        spelt = (r[len(name)] for r in requests if r[: len(name)] == name and len(r) > len(name))
        return not self._children[folder].isdisjoint(spelt)

    def _inside(self, folder: Location) -> Iterator[Location]:
        pending = [folder]
        for place in pending:
            children = [(*place, child) for child in sorted(self._children.get(place, ()))]
            yield from filter(self._modules.__contains__, children)
            pending += children

    def _acts_as_root(self, folder: Location, outer: Location) -> bool:
        if folder in self._packages:  # A stray __init__.py, as in src/, hides nothing.
            return self._imports_its_children(folder, outer, depth=2)
        if folder[-1] == "src" or not folder[-1].isidentifier():
            return True
        return not self._imports_relatively(folder) and self._imports_its_children(folder, outer, 1)

    def _imports_relatively(self, folder: Location) -> bool:
        modules = ((*folder, child) for child in self._children[folder])
        return any(
            statement.module.startswith(".")
            for module in modules
            if module in self._modules and module not in self._packages
            for statement in self._imports_of(module)
        )

    def _imports_its_children(self, folder: Location, outer: Location, depth: int) -> bool:
        candidates = self._children[folder] - self._children[outer] - sys.stdlib_module_names
        named = (
            (importer, folder + name[:end])
            for importer in self._inside(folder)
            for name in self._requests(importer)
            if name[0] in candidates
            for end in range(depth, len(name) + 1)
        )
        # `import redis` in redis.py asks for the library, not for itself.
        return any(module in self._modules and module != importer for importer, module in named)


def _absolute(imports: Sequence[Import]) -> set[Location]:
    return {
        (*statement.module.split("."), *member)
        for statement in imports
        if not statement.module.startswith(".")
        for member in [[name] for name in statement.names] or [[]]
    }
