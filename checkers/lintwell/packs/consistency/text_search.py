"""Searches the raw text of the project's code and settings, for names that parsing misses."""

import os
import re
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from itertools import chain

from lintwell.core.project.cache_folder import short_hash
from lintwell.core.project.paths import name_of
from lintwell.core.project.project import Project

_SEARCHED_SUFFIXES = (
    *(".py", ".pyi", ".pyx", ".toml", ".cfg", ".ini", ".yaml", ".yml"),
    *(".sh", ".bat", ".ps1", ".mk", "CMakeLists.txt", ".cmake", ".build"),
    *(".c", ".cpp", ".h", ".go", ".rs", ".js", ".ts", ".tsx", ".conf", ".service", ".j2", ".tf"),
)
_COMMENT = re.compile(r"(?m)^[ \t]*#(?!!).*|[ \t]+# .*")
_GROUP_COUNT = 256
_MAX_BYTES_PER_FILE = 1 << 20
_MAX_MATCH_LENGTH = 200
"""How far a match may reach beyond the line that has its word."""


def is_searched(path: str) -> bool:
    name = name_of(path)
    return name.endswith(_SEARCHED_SUFFIXES) or "." not in name or "ockerfile" in name


def without_comments(text: str) -> str:
    return _COMMENT.sub("", text)


def _spans_around(word: str, text: str) -> Iterator[tuple[int, int]]:
    """Yield where a match that holds the word can be. A pattern is slow on a whole file."""
    lower, word, position = text.lower(), word.lower(), 0
    while (found := lower.find(word, position)) >= 0:
        start = text.rfind("\n", 0, max(found - _MAX_MATCH_LENGTH, 0)) + 1
        position = found + _MAX_MATCH_LENGTH
        yield start, text.find("\n", position + _MAX_MATCH_LENGTH) + 1 or len(text)


class TextSearch:
    """Remembers each answer by groups of files, so that after a change few are read again."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self.files_with = cache(self._files_with)
        self._groups_not_in = cache(self._find_groups_not_in)
        self._words_in = cache(self._distinct_words)
        self._read = lru_cache(_GROUP_COUNT)(self._content)

    def _files_with(self, word: str, pattern: str) -> list[str]:
        """Return the paths that match outside comments. Every match must contain `word`."""
        key = f"text search {word!a} {pattern!a}"
        # The memo names the list of groups that were searched, and holds only those that matched.
        searched, found = self._project.cache.get_memo(key) or ("", {})
        if searched != self._list_key:
            found = {digest: paths for digest, paths in found.items() if digest in self._groups}
            for digest in self._groups_not_in(searched):
                if paths := self._search(self._groups[digest], word, pattern):
                    found[digest] = paths
            self._project.cache.put_memo(key, (self._list_key, found))
        return sorted(chain.from_iterable(found.values()))

    @cached_property
    def _list_key(self) -> str:
        """Save the list of the groups' digests in the cache, and return its key."""
        key = f"text groups {short_hash(''.join(self._groups))}"
        self._project.cache.get_or_compute(key, lambda: list(self._groups))
        return key

    def _find_groups_not_in(self, list_key: str) -> set[str]:
        return self._groups.keys() - (self._project.cache.get_memo(list_key) or ())

    def _search(self, paths: list[str], word: str, pattern: str) -> list[str]:
        needle = word.encode().lower()

        def matches(text: str) -> bool:
            search = re.compile(pattern).search
            return any(search(text, *span) for span in _spans_around(word, text))

        candidates = (path for path in paths if needle in self._words_in(path))
        texts = ((path, self._read(path).decode(errors="replace")) for path in candidates)
        return [path for path, text in texts if matches(text) and matches(without_comments(text))]

    @cached_property
    def _groups(self) -> dict[str, list[str]]:
        """The searched paths in small groups, by a digest of each group's paths and contents."""
        digests: defaultdict[int, dict[str, str]] = defaultdict(dict)
        for path in filter(is_searched, self._project.paths):
            with suppress(OSError):
                digest = self._project.source.digest(path)
                digests[zlib.crc32(os.fsencode(path)) % _GROUP_COUNT][path] = digest
        return {short_hash(ascii(group)): list(group) for group in digests.values()}

    def _distinct_words(self, path: str) -> bytes:
        """The whole text of a large project would not fit in memory."""
        return b" ".join(set(self._read(path).lower().split()))

    def _content(self, path: str) -> bytes:
        try:
            return self._project.source.read(path)[:_MAX_BYTES_PER_FILE]
        except OSError:
            return b""
