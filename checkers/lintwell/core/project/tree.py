"""Whether a path that some file names is there."""

from functools import cached_property
from typing import TYPE_CHECKING

from lintwell.core.formats.text import decode_text
from lintwell.core.project.paths import NEVER_SOURCE, folder_of, join
from lintwell.core.project.source import Source

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

_MADE = NEVER_SOURCE | {"build", "_build", "dist", "venv", "target"}


class PathIndex:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._ignores: dict[str, GitIgnoreSpec] = {}

    def has(self, path: str) -> bool:
        """A file or a folder. What is ignored is not there, as in a fresh clone."""
        is_listed = path in self._files or path in self.folders
        return not path or (is_listed and self._source.exists(path))

    def has_file(self, path: str) -> bool:
        return path in self._files and self._source.exists(path)

    def lacks(self, path: str) -> bool:
        """For certain: no build makes it, and it is behind no link and in no submodule."""
        if self.has(path) or not _MADE.isdisjoint(path.split("/")):
            return False
        above = folder = path
        while above:
            above = folder_of(above)
            inside = path[len(above) :].lstrip("/")
            if self._ignored_in(above).match_file(inside) or self._source.is_opaque(folder):
                return False
            folder = above
        return not self._ignored_in("").match_file(f"{path}/")

    @cached_property
    def listing(self) -> list[str]:
        return list(filter(self._source.exists, self._source.paths()))

    @cached_property
    def folders(self) -> set[str]:
        found: set[str] = set()
        for path in self._files:
            while (path := folder_of(path)) and path not in found:
                found.add(path)
        return found

    @cached_property
    def _files(self) -> set[str]:
        return set(self._source.paths())

    def _ignored_in(self, folder: str) -> "GitIgnoreSpec":
        from pathspec import GitIgnoreSpec

        if folder not in self._ignores:
            try:
                text = decode_text(self._source.read(join(folder, ".gitignore")), "replace")
                self._ignores[folder] = GitIgnoreSpec.from_lines(text.split("\n"))
            except (OSError, ValueError):
                self._ignores[folder] = GitIgnoreSpec.from_lines([])
        return self._ignores[folder]
