"""Searches the raw text of the project's code and settings, for names that parsing misses."""

import re
from functools import cache, cached_property

from lintwell.core.project.paths import name_of
from lintwell.core.project.project import Project

_SEARCHED_SUFFIXES = (
    *(".py", ".pyi", ".pyx", ".toml", ".cfg", ".ini", ".yaml", ".yml"),
    *(".sh", ".bat", ".ps1", ".mk", "CMakeLists.txt", ".cmake", ".build"),
    *(".c", ".cpp", ".h", ".go", ".rs", ".js", ".ts", ".tsx", ".conf", ".service", ".j2", ".tf"),
)
_COMMENT = re.compile(r"(?m)^[ \t]*#(?!!).*|[ \t]+# .*")
_MAX_BYTES_PER_FILE = 1 << 20


def is_searched(path: str) -> bool:
    name = name_of(path)
    return name.endswith(_SEARCHED_SUFFIXES) or "." not in name or "ockerfile" in name


def without_comments(text: str) -> str:
    return _COMMENT.sub("", text)


class TextSearch:
    def __init__(self, project: Project) -> None:
        self._project = project
        self.files_with = cache(self._files_with)

    def _files_with(self, word: str, pattern: str) -> list[str]:
        """Return the paths that match outside comments. Every match must contain `word`."""
        needle, search = word.lower().encode(), re.compile(pattern).search
        paths = []
        for path, words in self._words_by_path.items():
            if needle in words:
                text = self._read(path).decode(errors="replace")
                if search(text) and search(without_comments(text)):
                    paths.append(path)
        return paths

    @cached_property
    def _words_by_path(self) -> dict[str, bytes]:
        """Each file's distinct words. The whole text of a large project would not fit in memory."""
        paths = filter(is_searched, self._project.paths)
        return {path: b" ".join(set(self._read(path).lower().split())) for path in paths}

    def _read(self, path: str) -> bytes:
        try:
            return self._project.source.read(path)[:_MAX_BYTES_PER_FILE]
        except OSError:
            return b""
