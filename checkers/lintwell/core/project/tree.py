"""Tells whether a path that some file mentions exists in the project."""

from functools import cache, cached_property
from itertools import pairwise
from typing import TYPE_CHECKING

from lintwell.core.formats.text import decode_text
from lintwell.core.project.cache import Cache
from lintwell.core.project.paths import TOOL_FOLDERS, folder_of, folders_above, join
from lintwell.core.project.source import Source

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

_GENERATED_FOLDERS = TOOL_FOLDERS | {"build", "_build", "dist", "venv", "target"}


class PathIndex:
    def __init__(self, source: Source, memos: Cache) -> None:
        self._source = source
        self._cache = memos
        self._gitignore = cache(self._read_gitignore)
        self._gitignore_digest = cache(self._find_gitignore_digest)
        self._is_lacking: dict[str, bool] = {}

    def has(self, path: str) -> bool:
        """Whether this file or folder exists. An ignored one does not, as in a fresh clone."""
        return not path or (self._source.exists(path) and self._is_listed(path))

    def _is_listed(self, path: str) -> bool:
        return path in self._file_paths or path in self.folders

    def has_file(self, path: str) -> bool:
        return path in self._file_paths and self._source.exists(path)

    def lacks(self, path: str) -> bool:
        """Whether the path is surely missing: not generated, ignored, or in a link or submodule."""
        if path not in self._is_lacking:
            self._is_lacking[path] = self._lacks(path)
        return self._is_lacking[path]

    def _lacks(self, path: str) -> bool:
        if self.has(path) or not _GENERATED_FOLDERS.isdisjoint(path.split("/")):
            return False
        for child, folder in pairwise([path, *folders_above(path)]):
            if self._ignores(folder, path) or self._source.is_opaque(child):
                return False
        return not self._ignores("", f"{path}/")

    @cached_property
    def existing_paths(self) -> list[str]:
        return list(filter(self._source.exists, self._source.paths()))

    @cached_property
    def folders(self) -> set[str]:
        folders: set[str] = set()
        for path in self._file_paths:
            while (path := folder_of(path)) and path not in folders:
                folders.add(path)
        return folders

    @cached_property
    def _file_paths(self) -> set[str]:
        return set(self._source.paths())

    def _ignores(self, folder: str, path: str) -> bool:
        """Whether a folder's .gitignore matches a path. It is cached, as pathspec loads slowly."""
        if not (digest := self._gitignore_digest(folder)):
            return False
        relative = path[len(folder) :].lstrip("/")
        key = f"ignored:{digest}:{relative!a}"
        return bool(
            self._cache.get_or_compute(key, lambda: self._gitignore(folder).match_file(relative))
        )

    def _find_gitignore_digest(self, folder: str) -> str | None:
        try:
            return self._source.digest(join(folder, ".gitignore"))
        except (OSError, ValueError):  # A ValueError means that no folder can have this name.
            return None

    def _read_gitignore(self, folder: str) -> "GitIgnoreSpec":
        from pathspec import GitIgnoreSpec

        try:
            text = decode_text(self._source.read(join(folder, ".gitignore")), "replace")
            return GitIgnoreSpec.from_lines(text.split("\n"))
        except (OSError, ValueError):
            return GitIgnoreSpec.from_lines([])
