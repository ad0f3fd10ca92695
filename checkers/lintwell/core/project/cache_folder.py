"""Chooses the cache's database file for a project and this installation of lintwell."""

import contextlib
import hashlib
import os
import re
import sys
import time
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from lintwell.core.pack import all_packs
from lintwell.core.project.addons import addon_folders

_DATABASE_NAME = re.compile(r"[\da-f-]+-[\da-f]{24}\.sqlite")


def database_for(root: Path) -> Path:
    """Return the path of this month's database. Nothing in a database is ever evicted.

    Each month starts with a new one, and making that deletes those of earlier months.
    """
    configured_folder = os.environ.get("LINTWELL_CACHE_DIR")
    folder = Path(configured_folder or root / ".lintwell_cache")
    if not configured_folder and folder.is_symlink():
        raise PermissionError("a link that came with the checkout could lead anywhere")
    if not folder.is_dir():
        folder.mkdir(parents=True, exist_ok=True)
        (folder / ".gitignore").write_text("*\n")
        (folder / "CACHEDIR.TAG").write_text("Signature: 8a477f597d28d172789f06886806bc55")
    # The folder's inode is in the name so that a cache that came with a checkout is not read.
    identity = short_hash(f"{root} {installation_hash()} {folder.stat().st_ino}")
    month = time.strftime("%Y-%m", time.gmtime())
    file = folder / f"{month}-{identity}.sqlite"
    if not file.exists():
        for other in folder.glob("*.sqlite"):
            if _DATABASE_NAME.fullmatch(other.name) and not other.name.startswith(month):
                delete_database(other)
    return file


@cache
def installation_hash() -> str:
    """Return a hash that changes with Python, lintwell's files, its libraries or its add-ons."""
    folders = {os.path.dirname(file) for file in _module_files("lintwell", "lintwell.rules")}
    file_stats = sorted(stats for folder in folders for stats in _paths_sizes_and_mtimes(folder))
    libraries = _module_files("grimp", "libcst")
    for pack in all_packs():
        if pack.extra:
            libraries += _module_files(*pack.extra.libraries)
    mtimes = [os.stat(path).st_mtime_ns for path in (*libraries, *addon_folders())]
    return short_hash(f"{sys.version} {sys.get_int_max_str_digits()} {file_stats} {mtimes}")


def _module_files(*modules: str) -> list[str]:
    return [spec.origin for spec in map(find_spec, modules) if spec and spec.origin]


def short_hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:24]


def delete_database(database: Path) -> None:
    for suffix in ("", "-wal", "-shm"):
        with contextlib.suppress(OSError):
            os.unlink(f"{database}{suffix}")


def _paths_sizes_and_mtimes(folder: str) -> Iterator[tuple[str, int, int]]:
    for entry in os.scandir(folder):
        if entry.name.endswith((".py", ".tsv", ".yaml")):
            status = entry.stat()
            yield entry.path, status.st_size, status.st_mtime_ns
        elif entry.name != "__pycache__" and entry.is_dir():
            yield from _paths_sizes_and_mtimes(entry.path)
