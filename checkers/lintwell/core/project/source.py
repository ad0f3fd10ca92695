"""The *sources* that files are read from: the working tree, and unsaved content laid over it."""

import errno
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
from lintwell.core.project.paths import folders_above, name_of
from lintwell.core.project.walk import walk

# A newer file's times are not trusted: two writes in one clock tick (2 s on FAT) look the same.
_SETTLED_NS = 2_500_000_000
# No more of a file is read. This is far more than any parser accepts.
_MAX_FILE_BYTES = 64 << 20
_MAX_LINK_BYTES = 260
_LINK_AS_TEXT = re.compile(rb"[\w./-]+\.(py|pyi|toml|cfg)")


def digest_of(content: bytes) -> str:
    """Return git's blob id for this content, which a commit knows without reading the file."""
    return hashlib.sha1(b"blob %d\0%b" % (len(content), content), usedforsecurity=False).hexdigest()


def missing_link_target(path: str, target: str) -> OSError:
    """Return the error for a dangling symlink. Unlike FileNotFoundError, it is reported."""
    if name_of(path).startswith(".#"):  # Emacs locks a file with such a link.
        return FileNotFoundError(path)
    return OSError(errno.EINVAL, f"it is a link to {target}, which does not exist")


class Source(Protocol):
    """A tree of files. Paths are relative to the root, with `/`; failures are `OSError`."""

    def paths(self) -> Sequence[str]:
        """Return the path of every file that is not ignored."""

    def read(self, path: str) -> bytes: ...

    def digest(self, path: str) -> str:
        """Return `digest_of` the file's content, if possible without reading it."""

    def is_executable(self, path: str) -> bool: ...

    def exists(self, path: str) -> bool:
        """Whether a listed path is really there. Git lists a deleted file until that is staged."""

    def is_opaque(self, path: str) -> bool:
        """Whether the path hides its contents: it is a link, a submodule or not checked out."""


class WorkingTree:
    def __init__(self, root: Path, cache: Cache, listing: git.GitListing | None) -> None:
        self._root = root
        self._root_prefix = f"{root}/"
        self._listing = listing
        self._cache = cache
        self._paths: list[str] | None = None
        self._stand_ins: set[str] = set()
        """A file for each folder that cannot be listed. Reading it fails, which reports that."""

    def paths(self) -> Sequence[str]:
        if self._paths is None:
            listed = self._listing.paths() if self._listing else None
            unlisted_folders = self._listing.unlisted_folders if self._listing else []
            if listed is None:
                listed = list(walk(self._root, unlisted_folders))
            self._stand_ins = {f"{folder}__init__.py" for folder in unlisted_folders}
            self._paths = sorted(self._stand_ins.union(listed))
        return self._paths

    def read(self, path: str) -> bytes:
        return self._read_through_link(path)[0]

    def digest(self, path: str) -> str:
        status = self._stat_file(path)
        stamp = f"{status.st_size}:{status.st_mtime_ns}:{status.st_ctime_ns}:{status.st_ino}"
        if cached_digest := self._cache.get_digest(path, stamp):
            return cached_digest
        is_settled = time.time_ns() - max(status.st_mtime_ns, status.st_ctime_ns) > _SETTLED_NS
        content, is_link = self._read_through_link(path)
        digest = digest_of(content)
        if is_settled and not is_link:
            self._cache.put_digest(path, stamp, digest)
        return digest

    def _read_through_link(self, path: str) -> tuple[bytes, bool]:
        """Return the content, and whether it is a symlink that git on Windows wrote as a path."""
        content = self._read_bytes(path)
        if len(content) > _MAX_LINK_BYTES or not _LINK_AS_TEXT.fullmatch(content):
            return content, False
        try:
            return self._read_bytes(posixpath.join(posixpath.dirname(path), content.decode())), True
        except OSError:
            return content, True

    def _read_bytes(self, path: str) -> bytes:
        size = self._stat_file(path).st_size
        with open(self._root_prefix + path, "rb") as file:
            return file.read(-1 if size < _MAX_FILE_BYTES else _MAX_FILE_BYTES)

    def is_executable(self, path: str) -> bool:
        return os.access(f"{self._root}/{path}", os.X_OK)

    def exists(self, path: str) -> bool:
        return os.path.lexists(self._root_prefix + path) or path in self._not_checked_out

    @property
    def is_sparse(self) -> bool:
        return bool(self._not_checked_out)

    def is_left_out(self, path: str) -> bool:
        """Whether a sparse checkout lacks this path, or the one that it is a link to."""
        if path in self._not_checked_out:
            return True
        absolute = self._root_prefix + path
        if not os.path.islink(absolute):
            return False
        return os.path.realpath(absolute).removeprefix(self._root_prefix) in self._not_checked_out

    @cached_property
    def _not_checked_out(self) -> set[str]:
        """The files and folders that a sparse checkout lacks. They do not count as deleted."""
        if not self.paths() or not self._listing:  # paths() also fills in `sparse_paths`.
            return set()
        paths = self._listing.sparse_paths.union(*map(folders_above, self._listing.sparse_paths))
        return {path for path in paths if not os.path.lexists(self._root_prefix + path)}

    def is_opaque(self, path: str) -> bool:
        if path in self._not_checked_out:
            return True
        paths, absolute = self.paths(), self._root_prefix + path
        index = bisect_left(paths, path)
        is_listed = path in paths[index : index + 1]
        return os.path.islink(absolute) or (is_listed and os.path.isdir(absolute))

    def _stat_file(self, path: str) -> os.stat_result:
        if path in self._stand_ins:
            raise PermissionError(errno.EACCES, "permission denied to list its folder")
        absolute = self._root_prefix + path
        try:
            status = os.stat(absolute)
        except (FileNotFoundError, NotADirectoryError) as error:
            if os.path.islink(absolute) and not self.is_left_out(path):
                raise missing_link_target(path, os.readlink(absolute)) from error
            raise
        if not stat.S_ISREG(status.st_mode):  # Opening a pipe would wait for ever.
            raise FileNotFoundError(path)
        return status


class OverlaySource:
    """Another source, with the content of some files replaced or added."""

    def __init__(self, base: Source, contents: Mapping[str, bytes]) -> None:
        self._base = base
        self._contents = contents

    def paths(self) -> Sequence[str]:
        paths, new_paths = self._base.paths(), list(filter(self._is_new, self._contents))
        return sorted({*paths, *new_paths}) if new_paths else paths

    def read(self, path: str) -> bytes:
        return self._contents[path] if path in self._contents else self._base.read(path)

    def digest(self, path: str) -> str:
        return digest_of(self.read(path)) if path in self._contents else self._base.digest(path)

    def is_executable(self, path: str) -> bool:
        return self._base.is_executable(path) or (path in self._contents and self._is_new(path))

    def exists(self, path: str) -> bool:
        return path in self._contents or self._base.exists(path)

    def is_opaque(self, path: str) -> bool:
        return self._base.is_opaque(path)

    def _is_new(self, path: str) -> bool:
        """Whether the base lacks the file. An ignored file stays ignored while it is edited."""
        try:
            self._base.digest(path)
        except OSError:
            return True
        return False
