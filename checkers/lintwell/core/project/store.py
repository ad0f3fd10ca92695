"""The facts of a source's files: from the cache where it has them, else from a reader."""

import json
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeAlias, TypeVar

from lintwell.core.model.facts import Summary, Unreadable
from lintwell.core.project.cache import Cache
from lintwell.core.project.source import Source, digest_of

F = TypeVar("F", bound=tuple[Any, ...])

Progress: TypeAlias = Callable[[int, int], None]
"""Is told how many files have been read, and of how many."""

_FLUSH_EVERY = 250
_SHARE = 16


class FactStore:
    """The facts that one reader finds in the files of one source."""

    def __init__(self, source: Source, cache: Cache, reader: str) -> None:
        self._reader = reader
        self._source = source
        self._cache = cache
        self._keys: dict[str, str | None] = {}
        self._causes: dict[str, str] = {}
        """Why a file could not be opened."""

    def key(self, path: str) -> str | None:
        """Names the content of a file, and the reader that it needs."""
        if path not in self._keys:
            self._keys[path] = None
            try:
                self._keys[path] = f"{self._reader}:{self._source.digest(path)}"
            except (FileNotFoundError, NotADirectoryError):
                pass
            except OSError as error:
                self._note(path, error)
        return self._keys[path]

    def exists(self, path: str) -> bool:
        """Git lists a deleted file until the deletion is staged, and a submodule as a file."""
        return self.key(path) is not None or path in self._causes

    def has(self, path: str, kind: str) -> bool:
        return f" {kind} " in self._head(path) or (kind == "Unreadable" and path in self._causes)

    def summary(self, path: str) -> Summary:
        text = self._head(path).partition("|")[2]
        return tuple.__new__(Summary, json.loads(text)) if text else Summary()

    def facts(self, path: str, kind: type[F]) -> list[F]:
        text = self._row(path, kind) if self.has(path, kind.__name__) else "[]"
        if text is None:  # It is damaged, or another process has pruned it.
            self._extract([path])
            text = self._row(path, kind)
        if path in self._causes:
            text = json.dumps([Unreadable(self._causes[path])] if kind is Unreadable else [])
        return (
            [tuple.__new__(kind, row) for row in json.loads(text)] if text and text != "[]" else []
        )

    def unknown(self, paths: Iterable[str]) -> list[str]:
        heads = self._cache.heads
        return [path for path in paths if (key := self.key(path)) and key not in heads]

    def prepare(self, paths: Iterable[str], jobs: int | None, progress: Progress | None) -> bool:
        """Read the files that the cache does not know, and say whether there were any."""
        unknown = self.unknown(paths)
        if jobs == 1 and not progress and len(unknown) > _SHARE:
            self._extract_with_others(unknown)
        elif unknown:
            self._extract(unknown, jobs, progress)
        self._cache.flush()
        return bool(unknown)

    def _row(self, path: str, kind: type) -> str | None:
        return self._cache.get(self._keys[path] or "", kind.__name__)

    def _head(self, path: str) -> str:
        """The kinds of fact that a file has, and its summary."""
        key = self.key(path)
        if key and key not in self._cache.heads:
            self._extract([path])
        return self._cache.heads.get(self._keys[path] or "", "")

    def _extract(
        self, paths: Sequence[str], workers: int | None = 1, progress: Progress | None = None
    ) -> None:
        from lintwell.core.project.extraction import extract_all

        results = extract_all(self._jobs(paths), len(paths), workers)
        for done, ((path, reader, content), rows) in enumerate(results, 1):
            # Under the digest of what was read: the file may have changed since it was listed.
            # A repository that names its objects by SHA-256 gives a longer one, and cannot change.
            key = max(f"{reader}:{digest_of(content)}", self._keys[path] or "", key=len)
            self._keys[path] = key
            self._cache.put(key, f" {' '.join(rows)} |{rows.get('Summary', '')[1:-1]}", rows)
            if done % _FLUSH_EVERY == 0:
                self._cache.flush()
            if progress:
                progress(done, len(paths))

    def _extract_with_others(self, paths: list[str]) -> None:
        """The workers of flake8 and pylint each take their own order, and skip what is done."""
        salt = os.getpid()
        paths = sorted(paths, key=lambda path: hash((salt, path)))
        for start in range(0, len(paths), _SHARE):
            some = paths[start : start + _SHARE]
            self._cache.catch_up(self._keys[path] or "" for path in some)
            self._extract(self.unknown(some))

    def _jobs(self, paths: Sequence[str]) -> Iterator[tuple[str, str, bytes]]:
        for path in paths:
            try:
                yield path, self._reader, self._source.read(path)
            except OSError as error:
                self._note(path, error)

    def _note(self, path: str, error: OSError) -> None:
        self._keys[path] = None
        self._causes[path] = (error.strerror or "it is gone").lower()
