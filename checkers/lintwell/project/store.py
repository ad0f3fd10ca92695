"""The facts of a source's files: from the cache where it has them, else from a reader."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeAlias, TypeVar

from lintwell.model.facts import Unreadable
from lintwell.project.cache import Cache
from lintwell.project.source import Source, digest_of
from lintwell.readers import reader_for

F = TypeVar("F", bound=tuple[Any, ...])

Progress: TypeAlias = Callable[[int, int], None]
"""Is told how many files have been read, and of how many."""

_FLUSH_EVERY = 500


class FactStore:
    def __init__(self, source: Source, cache: Cache) -> None:
        self._source = source
        self._cache = cache
        self._keys: dict[str, str | None] = {}
        self._fresh: dict[str, dict[str, str]] = {}
        """The rows that this run had to make, by path."""

    def exists(self, path: str) -> bool:
        """Git lists a deleted file until the deletion is staged, and a submodule as a file."""
        return self._key(path) is not None or path in self._fresh

    def facts(self, path: str, kind: type[F]) -> list[F]:
        key = self._key(path)
        rows = self._cache.get(key, kind.__name__) if key and path not in self._fresh else None
        if rows is None:
            if key and path not in self._fresh:
                self._extract([path])
            rows = json.loads(self._fresh.get(path, {}).get(kind.__name__, "[]"))
        return [tuple.__new__(kind, row) for row in rows]

    def prepare(self, paths: Iterable[str], jobs: int | None, progress: Progress | None) -> None:
        """Read, all at once, the files that the cache does not know."""
        keys = {path: key for path in paths if (key := self._key(path))}
        unknown = [path for path, key in keys.items() if key not in self._cache.keys]
        if unknown:
            self._extract(unknown, jobs, progress)
            self._cache.prune(set(keys.values()))
        self._cache.flush()

    def _extract(
        self, paths: Sequence[str], workers: int | None = 1, progress: Progress | None = None
    ) -> None:
        from lintwell.project.extraction import extract_all

        results = extract_all(self._jobs(paths), len(paths), workers)
        for done, ((path, reader, content), rows) in enumerate(results, 1):
            self._fresh[path] = rows
            # Under the digest of what was read: the file may have changed since it was listed.
            key = f"{reader}:{digest_of(content)}"
            listed = self._keys[path] or key
            # A repository that names its objects by SHA-256 gives a longer one.
            self._cache.put(key if len(key) == len(listed) else listed, rows)
            if done % _FLUSH_EVERY == 0:
                self._cache.flush()
            if progress:
                progress(done, len(paths))

    def _jobs(self, paths: Sequence[str]) -> Iterator[tuple[str, str, bytes]]:
        for path in paths:
            try:
                yield path, reader_for(path), self._source.read(path)
            except OSError as error:
                self._note(path, error)

    def _key(self, path: str) -> str | None:
        if path not in self._keys:
            self._keys[path] = None
            try:
                self._keys[path] = f"{reader_for(path)}:{self._source.digest(path)}"
            except (FileNotFoundError, NotADirectoryError):
                pass
            except OSError as error:
                self._note(path, error)
        return self._keys[path]

    def _note(self, path: str, error: OSError) -> None:
        cause = (error.strerror or "it is gone").lower()
        self._fresh[path] = {Unreadable.__name__: json.dumps([Unreadable(cause)])}
