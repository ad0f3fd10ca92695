"""Completes a sparse checkout from git, so that it can be compared with a whole commit."""

from collections.abc import Sequence

from lintwell.core.project.revision import Revision
from lintwell.core.project.source import Source, WorkingTree


class CompletedTree:
    """The working tree, and from the index the files that are not checked out."""

    def __init__(self, tree: WorkingTree, index: Revision) -> None:
        self._tree = tree
        self._index = index

    def paths(self) -> Sequence[str]:
        return self._tree.paths()

    def read(self, path: str) -> bytes:
        return self._source_of(path).read(path)

    def digest(self, path: str) -> str:
        return self._source_of(path).digest(path)

    def is_executable(self, path: str) -> bool:
        return self._source_of(path).is_executable(path)

    def exists(self, path: str) -> bool:
        return self._tree.exists(path)

    def is_opaque(self, path: str) -> bool:
        return self._source_of(path).is_opaque(path)

    def _source_of(self, path: str) -> Source:
        return self._index if self._tree.is_left_out(path) else self._tree
