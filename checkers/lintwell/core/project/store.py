"""Gets *facts*, the records parsed from a file, from the cache or else by running a *reader*."""

import json
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, TypeAlias, TypeVar

from lintwell.core.model.facts import Summary, Transient, Unreadable
from lintwell.core.project.cache import Cache
from lintwell.core.project.limits import ReadLimit
from lintwell.core.project.source import Source, digest_of

F = TypeVar("F", bound=tuple[Any, ...])

Progress: TypeAlias = Callable[[int, int], None]
"""A callback that is given the number of files read so far, and the total."""

_FILES_PER_FLUSH = 250
_FILES_PER_BATCH = 16


class FactStore:
    """The facts that one reader (a parsing function) finds in the files of one source."""

    def __init__(
        self, source: Source, cache: Cache, reader: str, limit: ReadLimit | None = None
    ) -> None:
        self._limit = limit or ReadLimit()
        self._reader = reader
        self._source = source
        self._cache = cache
        self._keys: dict[str, str | None] = {}
        self._open_errors: dict[str, str] = {}

    @property
    def file_count(self) -> int:
        """The number of files that it has been asked about."""
        return len(self._keys)

    def key(self, path: str) -> str | None:
        """Return the cache key for this reader and the file's content, or None if it has none."""
        if path not in self._keys:
            self._keys[path] = None
            try:
                self._keys[path] = f"{self._reader}:{self._source.digest(path)}"
            except (FileNotFoundError, NotADirectoryError):
                pass
            except OSError as error:
                self._record_error(path, error)
        return self._keys[path]

    def exists(self, path: str) -> bool:
        """Whether the path is a file. Git also lists submodules and unstaged deletions as files."""
        return self.key(path) is not None or path in self._open_errors

    def has(self, path: str, type_name: str) -> bool:
        if path != self._limit.own_path:
            self._limit.require(type_name)
        if f" {type_name} " in self._header(path):
            return True
        return type_name == "Unreadable" and path in self._open_errors

    def content(self, path: str) -> bytes:
        return self._source.read(path)

    def summary(self, path: str) -> Summary:
        text = self._header(path).partition("|")[2]
        return tuple.__new__(Summary, json.loads(text)) if text else Summary()

    def facts(self, path: str, kind: type[F]) -> list[F]:
        text = self._cached_json(path, kind) if self.has(path, kind.__name__) else "[]"
        if text is None:  # The row is damaged, or another process has deleted it.
            self._extract([path])
            text = self._cached_json(path, kind)
        if path in self._open_errors:
            text = json.dumps([Unreadable(self._open_errors[path])] if kind is Unreadable else [])
        if not text or text == "[]":
            return []
        return list(map(partial(tuple.__new__, kind), json.loads(text)))

    def text_of(self, path: str, kind: type) -> str:
        """Return a text that changes with the file's facts of one type, without decoding them."""
        if f" {kind.__name__} " not in self._header(path):
            return ""
        return self._cached_json(path, kind) or self._keys[path] or ""

    def _uncached_paths(self, paths: Iterable[str]) -> list[str]:
        headers = self._cache.headers
        return [path for path in paths if (key := self.key(path)) and key not in headers]

    def read_uncached(
        self, paths: Iterable[str], jobs: int | None, progress: Progress | None
    ) -> None:
        uncached = self._uncached_paths(paths)
        if jobs == 1 and not progress and len(uncached) > _FILES_PER_BATCH:
            self._extract_alongside_others(uncached)
        elif uncached:
            self._extract(uncached, jobs, progress)
        self._cache.flush()

    def _cached_json(self, path: str, kind: type) -> str | None:
        return self._cache.get_row(self._keys[path] or "", kind.__name__)

    def _header(self, path: str) -> str:
        """Return the names of a file's types of fact, then `|` and its summary as JSON."""
        key = self.key(path)
        if key and key not in self._cache.headers:
            self._extract([path])
        return self._cache.headers.get(self._keys[path] or "", "")

    def _extract(
        self, paths: Sequence[str], workers: int | None = 1, progress: Progress | None = None
    ) -> None:
        from lintwell.core.project.extraction import extract_all

        results = extract_all(self._read_contents(paths), len(paths), workers)
        for done_count, ((path, reader, content), rows) in enumerate(results, 1):
            # Hash what was read, since the file may have changed after it was listed. But keep a
            # longer key: it names a git object, and those cannot change.
            key = max(f"{reader}:{digest_of(content)}", self._keys[path] or "", key=len)
            if Transient.__name__ in rows:
                key += ":failed"  # No later run looks here, or for what is worked out from this.
            self._keys[path] = key
            self._cache.put_rows(key, f" {' '.join(rows)} |{rows.get('Summary', '')[1:-1]}", rows)
            if done_count % _FILES_PER_FLUSH == 0:
                self._cache.flush()
            if progress:
                progress(done_count, len(paths))

    def _extract_alongside_others(self, paths: list[str]) -> None:
        """Share the work with flake8's or pylint's other workers: shuffle, and skip what's done."""
        salt = os.getpid()
        paths = sorted(paths, key=lambda path: hash((salt, path)))
        for start in range(0, len(paths), _FILES_PER_BATCH):
            batch = paths[start : start + _FILES_PER_BATCH]
            self._cache.sync(self._keys[path] or "" for path in batch)
            self._extract(self._uncached_paths(batch))

    def _read_contents(self, paths: Sequence[str]) -> Iterator[tuple[str, str, bytes]]:
        for path in paths:
            try:
                yield path, self._reader, self._source.read(path)
            except OSError as error:
                self._record_error(path, error)

    def _record_error(self, path: str, error: OSError) -> None:
        self._keys[path] = None
        cause = error.strerror or "it is gone"
        self._open_errors[path] = cause[0].lower() + cause[1:]
