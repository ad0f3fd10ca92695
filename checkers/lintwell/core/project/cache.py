"""Keeps the results of earlier runs in SQLite, mainly *facts*: the records parsed from a file.

A *stamp* is a file's size, times and inode, and saves computing the *digest* of its content. A
*row* holds a file's facts of one type. A file's *header* lists those types and has its `Summary`
fact. A *memo* is any other JSON value.

Everything is keyed by what it was made from, so a write is idempotent and processes need no lock
of their own. The cache only saves time: when it fails, the run goes on without it.
"""

import contextlib
import json
import os
import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from lintwell.core.project import cache_folder

_SCHEMA = """
PRAGMA page_size = 8192;
PRAGMA journal_mode = WAL;
CREATE TABLE IF NOT EXISTS stamps (path BLOB PRIMARY KEY, stamp TEXT, digest TEXT);
CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, head TEXT, sum INT) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS rows (kind TEXT, key TEXT, json TEXT, sum INT, PRIMARY KEY (kind, key));
CREATE TABLE IF NOT EXISTS memos (key TEXT PRIMARY KEY, json TEXT, sum INT);
PRAGMA user_version = 1;
"""
_LOCK_WAIT_SECONDS = 10


class Cache:
    def __init__(self, root: Path, *, enabled: bool = True) -> None:
        self.is_writing = True
        """If not, new entries stay in memory."""
        self._new_stamps: list[tuple[bytes, str, str]] = []
        self._new_rows: dict[str, Mapping[str, str]] = {}
        self._new_memos: dict[str, str] = {}
        self._database: sqlite3.Connection | None = None
        self._database_file: Path | None = None
        if enabled:
            with self._tolerating_failure():
                self._database_file = cache_folder.database_for(root)
                self._connect(self._database_file)
        if not self._database:
            self._database_file = None
            # A temporary database, so that a large project need not fit in memory.
            with self._tolerating_failure():
                self._connect("")

    def get_digest(self, path: str, stamp: str) -> str | None:
        known_stamp, digest = self._stamps.get(os.fsencode(path), (None, None))
        return digest if known_stamp == stamp else None

    def put_digest(self, path: str, stamp: str, digest: str) -> None:
        self._new_stamps.append((os.fsencode(path), stamp, digest))

    @cached_property
    def headers(self) -> dict[str, str]:
        return self._select_intact("SELECT key, head, sum FROM entries")

    def get_row(self, key: str, type_name: str) -> str | None:
        """Return a row, or None if it is missing or damaged."""
        if key in self._new_rows:
            return self._new_rows[key].get(type_name)
        query = "SELECT json, sum FROM rows WHERE kind = ? AND key = ?"
        for text, checksum in self._select(query, type_name, key):
            if type(text) is str and _checksum(text) == checksum:
                return text
        return None

    def rows_of_type(self, type_name: str) -> dict[str, str]:
        return self._select_intact("SELECT key, json, sum FROM rows WHERE kind = ?", type_name)

    def put_rows(self, key: str, header: str, rows: Mapping[str, str]) -> None:
        self.headers[key] = header
        self._new_rows[key] = rows

    def get_memo(self, key: str) -> Any:
        query = "SELECT key, json, sum FROM memos WHERE key = ?"
        text = self._new_memos.get(key) or self._select_intact(query, key).get(key)
        return json.loads(text) if text else None

    def put_memo(self, key: str, value: Any) -> None:
        self._new_memos[key] = json.dumps(value, separators=(",", ":"))

    def get_or_compute(self, key: str, compute: Callable[[], Any]) -> Any:
        """Return the memo, computing it if missing. It may depend only on the key and lintwell."""
        if (value := self.get_memo(key)) is not None:
            return value
        self.put_memo(key, compute())
        return self.get_memo(key)

    def flush(self) -> None:
        """Write the new entries to the database. If that fails, they stay in memory."""
        if self._database:
            with self._tolerating_failure():
                self._database.rollback()  # End the reading, so that others' writes show.
        has_news = self._new_stamps or self._new_rows or self._new_memos
        if not (self._database and self.is_writing and has_news):
            return
        headers, rows = [], []
        for key, texts in self._new_rows.items():
            headers.append((key, self.headers[key], _checksum(self.headers[key])))
            rows += [(name, key, text, _checksum(text)) for name, text in texts.items()]
        rows.sort()  # The rows of one type are read together, so they should share pages.
        memos = [(key, text, _checksum(text)) for key, text in self._new_memos.items()]
        with self._tolerating_failure():
            with self._database as database:
                database.executemany("REPLACE INTO stamps VALUES (?, ?, ?)", self._new_stamps)
                database.executemany("REPLACE INTO entries VALUES (?, ?, ?)", headers)
                database.executemany("REPLACE INTO rows VALUES (?, ?, ?, ?)", rows)
                database.executemany("REPLACE INTO memos VALUES (?, ?, ?)", memos)
            self._new_stamps, self._new_rows, self._new_memos = [], {}, {}

    def sync(self, keys: Iterable[str]) -> None:
        """Flush, then load any headers that other processes have written for these keys."""
        self.flush()
        query = "SELECT key, head, sum FROM entries WHERE key = ?"
        for key in keys:
            self.headers.update(self._select_intact(query, key))

    def close(self) -> None:
        self.flush()
        self._disconnect()

    @cached_property
    def _stamps(self) -> dict[bytes, tuple[str, str]]:
        rows = self._select("SELECT path, stamp, digest FROM stamps")
        return {path: (stamp, digest) for path, stamp, digest in rows}

    def _select_intact(self, query: str, *parameters: str) -> dict[str, str]:
        rows = self._select(query, *parameters)
        return {
            key: text for key, text, crc in rows if type(text) is str and _checksum(text) == crc
        }

    def _select(self, query: str, *parameters: str) -> list[Any]:
        if not self._database:
            return []
        try:
            if not self._database.in_transaction:
                self._database.execute("BEGIN")  # Or each query would take and release a lock.
            return self._database.execute(query, parameters).fetchall()
        except sqlite3.Error as error:
            self._abandon_database(error)
            return []

    def _connect(self, file: Path | str) -> None:
        self._database = sqlite3.connect(file, timeout=_LOCK_WAIT_SECONDS, check_same_thread=False)
        self._database.execute("PRAGMA synchronous = OFF")
        if self._database.execute("PRAGMA user_version").fetchone() == (0,):
            self._database.executescript(_SCHEMA)

    @contextlib.contextmanager
    def _tolerating_failure(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            self._abandon_database(error)

    def _abandon_database(self, error: Exception) -> None:
        self._disconnect()
        error_name = getattr(error, "sqlite_errorname", "")
        if error_name in ("SQLITE_CORRUPT", "SQLITE_NOTADB") and self._database_file:
            cache_folder.delete_database(self._database_file)

    def _disconnect(self) -> None:
        if self._database:
            self._database.close()
            self._database = None


def _checksum(text: str) -> int:
    return zlib.crc32(text.encode())
