"""What earlier runs worked out, in SQLite.

Every row is keyed by what it was made from, so a write is idempotent and processes need no lock
of their own. The cache only saves time: when it fails, the run goes on without it.
"""

import contextlib
import hashlib
import json
import os
import sqlite3
import sys
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import Any

_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS stamps (path BLOB PRIMARY KEY, stamp TEXT, digest TEXT);
CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY);
CREATE TABLE IF NOT EXISTS rows (key TEXT, kind TEXT, json TEXT, PRIMARY KEY (key, kind));
"""
_DATABASES_KEPT = 4
_SPARE_ENTRIES = 1000
_LOCK_WAIT_SECONDS = 10


class Cache:
    def __init__(self, root: Path, *, enabled: bool = True) -> None:
        self._folder = Path(os.environ.get("LINTWELL_CACHE_DIR") or root / ".lintwell_cache")
        self._project = _hash(str(root))
        self._new_stamps: list[tuple[bytes, str, str]] = []
        self._new_rows: dict[str, Mapping[str, str]] = {}
        self._database: sqlite3.Connection | None = None
        self._file: Path | None = None
        if enabled:
            with self._tolerating_failure():
                self._open()
        if not self._database:  # The two sides of a comparison can still share their work.
            self._database = sqlite3.connect("", check_same_thread=False)
            self._database.executescript(_SCHEMA)

    def digest(self, path: str, stamp: str) -> str | None:
        known_stamp, digest = self._stamps.get(os.fsencode(path), (None, None))
        return digest if known_stamp == stamp else None

    def note_digest(self, path: str, stamp: str, digest: str) -> None:
        self._new_stamps.append((os.fsencode(path), stamp, digest))

    @cached_property
    def keys(self) -> set[str]:
        return {key for (key,) in self._select("SELECT key FROM entries")}

    def get(self, key: str, kind: str) -> Any:
        """The value of a row, or None if it is missing or damaged."""
        for (text,) in self._select("SELECT json FROM rows WHERE key = ? AND kind = ?", key, kind):
            with contextlib.suppress(ValueError):
                return json.loads(text)
        return None

    def put(self, key: str, rows: Mapping[str, str]) -> None:
        """Keep JSON texts, by kind, from the next `flush` on."""
        self._new_rows[key] = rows
        self.keys.add(key)

    def remember(self, key: str, compute: Callable[[], Any]) -> Any:
        """A value that depends on nothing but lintwell itself."""
        value = self.get(key, "")
        if value is None:
            value = compute()
            self._new_rows[key] = {"": json.dumps(value)}
        return value

    def flush(self) -> None:
        stamps, self._new_stamps = self._new_stamps, []
        new, self._new_rows = self._new_rows, {}
        if not self._database or not (stamps or new):
            return
        rows = [(key, kind, text) for key, kinds in new.items() for kind, text in kinds.items()]
        with self._tolerating_failure(), self._database as database:
            database.executemany("REPLACE INTO stamps VALUES (?, ?, ?)", stamps)
            database.executemany("REPLACE INTO entries VALUES (?)", [(key,) for key in new])
            database.executemany("REPLACE INTO rows VALUES (?, ?, ?)", rows)

    def prune(self, needed: Collection[str]) -> None:
        """Forget old versions of files, once they outnumber the current ones."""
        if self._database and len(self.keys) > 2 * len(needed) + _SPARE_ENTRIES:
            stale = [(key,) for key in self.keys.difference(needed)]
            self.keys.intersection_update(needed)
            with self._tolerating_failure(), self._database as database:
                database.executemany("DELETE FROM entries WHERE key = ?", stale)
                database.executemany("DELETE FROM rows WHERE key = ?", stale)
                database.execute("DELETE FROM stamps")

    def close(self) -> None:
        self.flush()
        self._disconnect()

    @cached_property
    def _stamps(self) -> dict[bytes, tuple[str, str]]:
        rows = self._select("SELECT path, stamp, digest FROM stamps")
        return {path: (stamp, digest) for path, stamp, digest in rows}

    def _select(self, query: str, *parameters: str) -> list[Any]:
        try:
            return self._database.execute(query, parameters).fetchall() if self._database else []
        except sqlite3.Error as error:
            self._give_up(error)
            return []

    def _open(self) -> None:
        if not self._folder.is_dir():
            self._folder.mkdir(parents=True, exist_ok=True)
            (self._folder / ".gitignore").write_text("*\n")
            (self._folder / "CACHEDIR.TAG").write_text(
                "Signature: 8a477f597d28d172789f06886806bc55"
            )
        # The folder's inode is in the name so that a cache that came with a checkout is not read.
        identity = _hash(f"{_installation()} {self._folder.stat().st_ino}")
        self._file = self._folder / f"{self._project}-{identity}.sqlite"
        if not self._file.exists():
            others = sorted(self._folder.glob(f"{self._project}-*.sqlite"), key=os.path.getmtime)
            for other in others[: 1 - _DATABASES_KEPT]:
                _delete(other)
        self._database = sqlite3.connect(self._file, _LOCK_WAIT_SECONDS, check_same_thread=False)
        self._database.executescript(_SCHEMA)

    @contextlib.contextmanager
    def _tolerating_failure(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            self._give_up(error)

    def _give_up(self, error: Exception) -> None:
        self._disconnect()
        damaged = getattr(error, "sqlite_errorname", "") in ("SQLITE_CORRUPT", "SQLITE_NOTADB")
        if damaged and self._file:
            _delete(self._file)

    def _disconnect(self) -> None:
        if self._database:
            self._database.close()
            self._database = None


@cache
def _installation() -> str:
    """Changes with the interpreter and with any edit of lintwell, released or not."""
    specs = (find_spec("lintwell"), find_spec("lintwell.rules"))
    folders = {os.path.dirname(spec.origin) for spec in specs if spec and spec.origin}
    files = sorted(
        os.path.join(folder, name)
        for top in folders
        for folder, _, names in os.walk(top)
        for name in names
        if name.endswith((".py", ".yaml"))
    )
    stamps = [(status.st_size, status.st_mtime_ns) for status in map(os.stat, files)]
    return _hash(f"{sys.version} {files} {stamps}")


def _hash(text: str) -> str:
    return hashlib.sha256(os.fsencode(text)).hexdigest()[:12]


def _delete(database: Path) -> None:
    for suffix in ("", "-wal", "-shm"):
        with contextlib.suppress(OSError):
            os.unlink(f"{database}{suffix}")
