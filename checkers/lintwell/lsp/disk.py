"""A project's saved files, as they were when the server last looked."""

import os
from contextlib import suppress
from functools import cache
from pathlib import Path

from lintwell.core.engine import baseline
from lintwell.core.project.git import GitListing
from lintwell.core.project.source import OverlaySource, Source
from lintwell.core.project.walk import walk

# These count even if git ignores them.
_SETTINGS_FILES = (baseline.FILE_NAME, "lintwell.toml", "pyproject.toml")


def disk_stamp(root: Path) -> int:
    """Return a number that changes when a file is added, changed or deleted."""
    listing = GitListing.of(root)
    paths = (listing and listing.paths()) or walk(root, [])
    stamps = []
    for path in (*paths, *_SETTINGS_FILES):
        with suppress(OSError):
            status = os.stat(f"{root}/{path}")
            stamps.append((path, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    return hash(frozenset(stamps))


class RememberedSource(OverlaySource):
    """An overlay of nothing, which asks the disk only once for all but a file's content."""

    def __init__(self, base: Source) -> None:
        super().__init__(base, {})
        self._digest, self._exists = cache(base.digest), cache(base.exists)
        self._is_opaque, self._is_executable = cache(base.is_opaque), cache(base.is_executable)

    def digest(self, path: str) -> str:
        return self._digest(path)

    def exists(self, path: str) -> bool:
        return self._exists(path)

    def is_opaque(self, path: str) -> bool:
        return self._is_opaque(path)

    def is_executable(self, path: str) -> bool:
        return self._is_executable(path)
