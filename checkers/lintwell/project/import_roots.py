"""Which folders are on `sys.path`.

Some are declared. For the rest, the project's own imports are the evidence: a folder without
`__init__.py` is a namespace package if imports spell its name, and a root if the files inside it
import its children by their bare names.
"""

import sys
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import TypeAlias

from lintwell.model.facts import Import

Location: TypeAlias = tuple[str, ...]
"""A module, package or folder: the parts of its path, without `.py` or `__init__.py`."""


class ImportRoots:
    def __init__(
        self,
        imports: Mapping[Location, Sequence[Import]],
        packages: Collection[Location],
        declared: Collection[Location],
    ) -> None:
        self._imports = imports
        self._packages = packages
        self._children: defaultdict[Location, set[str]] = defaultdict(set)
        self._inside: defaultdict[Location, list[Location]] = defaultdict(list)
        for module in imports:
            for depth in range(len(module)):
                self._children[module[:depth]].add(module[depth])
                self._inside[module[:depth]].append(module)
        self._requests = {module: _absolute(found) for module, found in imports.items()}
        distinct = {name for names in self._requests.values() for name in names}
        self._spelt = {name[:end] for name in distinct for end in range(2, len(name) + 1)}

        self.base: dict[Location, Location] = {(): ()}
        """For each folder, the root that the modules in it are named from."""
        for folder in sorted({*self._children, *packages} - {()}):
            outer = self.base[folder[:-1]]
            is_root = folder in declared or self._looks_like_root(folder, outer)
            self.base[folder] = folder if is_root else outer

    def _looks_like_root(self, folder: Location, outer: Location) -> bool:
        if any(folder[:depth] in self._packages for depth in range(len(outer) + 1, len(folder))):
            return False
        name = folder[len(outer) :]
        if any((*name, child) in self._spelt for child in self._children[folder]):
            return False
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
            if module not in self._packages
            for statement in self._imports.get(module, ())
        )

    def _imports_its_children(self, folder: Location, outer: Location, depth: int) -> bool:
        candidates = self._children[folder] - self._children[outer] - sys.stdlib_module_names
        named = (
            (importer, folder + name[:end])
            for importer in self._inside[folder]
            for name in self._requests[importer]
            if name[0] in candidates
            for end in range(depth, len(name) + 1)
        )
        # `import redis` in redis.py asks for the library, not for itself.
        return any(module in self._imports and module != importer for importer, module in named)


def _absolute(imports: Sequence[Import]) -> set[Location]:
    return {
        (*statement.module.split("."), *member)
        for statement in imports
        if not statement.module.startswith(".")
        for member in [[name] for name in statement.names] or [[]]
    }
