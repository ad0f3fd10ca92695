"""Where files come from, and two such sources: the working tree, and a buffer laid over one."""

import hashlib
import os
import posixpath
import re
import stat
import time
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Protocol

from lintwell.core.project import git
from lintwell.core.project.cache import Cache
from lintwell.core.project.paths import folders_above
from lintwell.core.project.walk import walk

# A file written twice within one tick of a coarse clock keeps its times; FAT ticks every 2 s.
_SETTLED_NS = 2_500_000_000
# Far more than any reader takes.
_MOST_BYTES = 64 << 20
_LONGEST_LINK = 260
_LINK_AS_TEXT = re.compile(rb"[\w./-]+\.(py|pyi|toml|cfg)")


def digest_of(content: bytes) -> str:
    """Git's id for a blob, so that a revision can name its files' content without reading it."""
    return hashlib.sha1(b"blob %d\0%b" % (len(content), content), usedforsecurity=False).hexdigest()


class Source(Protocol):
    """A tree of files. Paths are relative to the root, with `/`; failures are `OSError`."""

    def paths(self) -> Sequence[str]:
        """Every file that is not ignored."""

    def read(self, path: str) -> bytes: ...

    def digest(self, path: str) -> str:
        """`digest_of` the content, if possible without reading it."""

    def is_executable(self, path: str) -> bool: ...

    def exists(self, path: str) -> bool:
        """For a listed file or its folder: git lists a deleted one until that is staged."""

    def is_opaque(self, path: str) -> bool:
        """Whether it is a link, a submodule or not checked out, with contents that are unknown."""


class WorkingTree:
    def __init__(self, root: Path, cache: Cache, listing: git.GitListing | None) -> None:
        self._root = root
        self._prefix = f"{root}/"
        self._listing = listing
        self._cache = cache
        self._paths: list[str] | None = None

    def paths(self) -> Sequence[str]:
        if self._paths is None:
            listed = self._listing.paths() if self._listing else None
            self._paths = sorted(set(walk(self._root) if listed is None else listed))
        return self._paths

    def read(self, path: str) -> bytes:
        return self._read(path)[0]

    def digest(self, path: str) -> str:
        status = self._status(path)
        stamp = f"{status.st_size}:{status.st_mtime_ns}:{status.st_ctime_ns}:{status.st_ino}"
        if known := self._cache.digest(path, stamp):
            return known
        settled = time.time_ns() - max(status.st_mtime_ns, status.st_ctime_ns) > _SETTLED_NS
        content, is_link = self._read(path)
        digest = digest_of(content)
        if settled and not is_link:
            self._cache.note_digest(path, stamp, digest)
        return digest

    def _read(self, path: str) -> tuple[bytes, bool]:
        """Where Windows has no links, git writes a file that holds the target's path."""
        content = self._bytes(path)
        if len(content) > _LONGEST_LINK or not _LINK_AS_TEXT.fullmatch(content):
            return content, False
        try:
            return self._bytes(posixpath.join(posixpath.dirname(path), content.decode())), True
        except OSError:
            return content, True

    def _bytes(self, path: str) -> bytes:
        size = self._status(path).st_size
        with open(self._prefix + path, "rb") as file:
            return file.read(-1 if size < _MOST_BYTES else _MOST_BYTES)

    def is_executable(self, path: str) -> bool:
        return os.access(f"{self._root}/{path}", os.X_OK)

    def exists(self, path: str) -> bool:
        return os.path.lexists(self._prefix + path) or path in self._left_out

    @cached_property
    def _left_out(self) -> set[str]:
        """The files that a sparse checkout lacks, and their folders. Nobody has deleted them."""
        sparse = self._listing.sparse if self.paths() and self._listing else ()
        places = {place for path in sparse for place in (path, *folders_above(path))}
        return {place for place in places if not os.path.lexists(self._prefix + place)}

    def is_opaque(self, path: str) -> bool:
        if path in self._left_out:
            return True
        paths, full = self.paths(), self._prefix + path
        is_listed = path in paths[(at := bisect_left(paths, path)) : at + 1]
        return os.path.islink(full) or (is_listed and os.path.isdir(full))

    def _status(self, path: str) -> os.stat_result:
        status = os.stat(self._prefix + path)
        if not stat.S_ISREG(status.st_mode):  # Opening a pipe would wait for ever.
            raise FileNotFoundError(path)
        return status


class Buffer:
    """Another source, with the content of some files replaced or added."""

    def __init__(self, under: Source, contents: Mapping[str, bytes]) -> None:
        self._under = under
        self._contents = contents

    def paths(self) -> Sequence[str]:
        paths, new = self._under.paths(), list(filter(self._is_new, self._contents))
        return sorted({*paths, *new}) if new else paths

    def read(self, path: str) -> bytes:
        return self._contents[path] if path in self._contents else self._under.read(path)

    def digest(self, path: str) -> str:
        return digest_of(self.read(path)) if path in self._contents else self._under.digest(path)

    def is_executable(self, path: str) -> bool:
        return self._under.is_executable(path) or (path in self._contents and self._is_new(path))

    def exists(self, path: str) -> bool:
        return path in self._contents or self._under.exists(path)

    def is_opaque(self, path: str) -> bool:
        return self._under.is_opaque(path)

    def _is_new(self, path: str) -> bool:
        """A saved file that is ignored stays so while it is being edited."""
        try:
            self._under.digest(path)
        except OSError:
            return True
        return False
