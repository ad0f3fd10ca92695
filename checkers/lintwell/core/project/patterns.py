"""Patterns for paths. `path in patterns` tests a path."""

import re
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase

from lintwell.core.project.paths import name_of, resolve

_ALTERNATIVES = re.compile(r"\{([^{}]*)\}|\*\*/")


class Patterns:
    """A set of patterns in the notation of `.gitignore`."""

    def __init__(self, patterns: Iterable[str]) -> None:
        from pathspec import GitIgnoreSpec

        lines = [pattern.replace("\\", "/") for pattern in patterns]
        self.lines = [line[1:] if line.startswith("./") else line for line in lines]
        self._spec = GitIgnoreSpec.from_lines(self.lines)

    def __contains__(self, path: str) -> bool:
        return self._spec.match_file(path)


class LinterGlob:
    """A pattern of ruff's or flake8's, for a file's name or its path. Its `*` also matches `/`."""

    def __init__(self, folder: str, pattern: str) -> None:
        self.text = f"{folder}:{pattern}"
        self._is_negated = pattern.startswith("!")
        self._for_names = list(_expand(pattern.removeprefix("!")))
        escaped_folder = folder.replace("[", "[[]")
        self._for_paths = [resolve(escaped_folder, glob) or "" for glob in self._for_names]

    def __contains__(self, path: str) -> bool:
        has_name = any(fnmatchcase(name_of(path), glob) for glob in self._for_names)
        has_path = any(fnmatchcase(path, glob) for glob in self._for_paths)
        return (has_name or has_path) != self._is_negated


def _expand(pattern: str) -> Iterator[str]:
    """Write out `{a,b}`, and `**/`, which may also stand for no folder."""
    if not (match := _ALTERNATIVES.search(pattern)):
        yield pattern
        return
    for choice in ("", "*/") if match[1] is None else match[1].split(","):
        yield from (pattern[: match.start()] + choice + r for r in _expand(pattern[match.end() :]))
