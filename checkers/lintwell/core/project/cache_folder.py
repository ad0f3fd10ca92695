"""Chooses the cache's database file for a project and this installation of lintwell."""

import contextlib
import hashlib
import os
import re
import sys
import time
import zlib
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from lintwell.core.pack import all_packs
from lintwell.core.project import git
from lintwell.core.project.addons import addon_folders

_DATABASE_NAME = re.compile(r"[\da-f-]+-[\da-f]{24}\.sqlite")
_SUFFIXES = ("-shm", "-wal", "")


def database_for(root: Path) -> Path:
    """Return the path of this month's database. Nothing in a database is ever evicted.

    Each month starts with a new one, and making that deletes those of earlier months. A
    database that CI restored, from an equal installation, is taken over under a new name.
    """
    folder = _folder_for(root)
    # This part of the name is quick to work out, and cannot be guessed from outside the machine.
    installation = installation_hash()
    local_hash = short_hash(f"{root} {installation} {folder.stat().st_ino}")
    month = time.strftime("%Y-%m", time.gmtime())
    databases = [file for file in folder.iterdir() if _DATABASE_NAME.fullmatch(file.name)]
    for file in databases:
        if file.name.startswith(month) and file.stem.endswith(local_hash):
            return file
    for other in databases:
        if not other.name.startswith(month):
            delete_database(other)
    start = f"{month}-{short_hash(f'{root} {_content_hash(installation)}')}"
    own = folder / f"{start}-{local_hash}.sqlite"
    restored = [other for other in databases if other.name.startswith(start)]
    if restored and not _may_have_come_with_checkout(folder, root):
        _rename_database(restored[0], own)
    return own


def _folder_for(root: Path) -> Path:
    configured_folder = os.environ.get("LINTWELL_CACHE_DIR")
    folder = Path(configured_folder or root / ".lintwell_cache")
    if not configured_folder and folder.is_symlink():
        raise PermissionError("a link that came with the checkout could lead anywhere")
    if not folder.is_dir():
        folder.mkdir(parents=True, exist_ok=True)
        (folder / ".gitignore").write_text("*\n")
        (folder / "CACHEDIR.TAG").write_text("Signature: 8a477f597d28d172789f06886806bc55")
    return folder


def _rename_database(old: Path, new: Path) -> None:
    for suffix in _SUFFIXES:
        with contextlib.suppress(OSError):
            os.rename(f"{old}{suffix}", f"{new}{suffix}")


def _may_have_come_with_checkout(folder: Path, root: Path) -> bool:
    if not folder.absolute().is_relative_to(git.work_tree_of(root) or root):
        return False
    return git.try_run(root, "ls-files", "--", f":(icase,literal){folder.absolute()}") != ""


@cache
def installation_hash() -> str:
    """Return a hash that changes with Python, lintwell's files, its libraries or its add-ons."""
    stats = ((entry.path, entry.stat()) for entry in _own_files())
    file_stats = sorted((path, status.st_size, status.st_mtime_ns) for path, status in stats)
    mtimes = [os.stat(path).st_mtime_ns for path in (*_library_files(), *addon_folders())]
    return short_hash(f"{sys.version} {sys.get_int_max_str_digits()} {file_stats} {mtimes}")


@cache
def _content_hash(installation: str) -> str:
    """Return a hash of this installation that is slower, but the same after a fresh install."""
    contents = sorted(zlib.crc32(Path(entry).read_bytes()) for entry in _own_files())
    # A distribution's metadata folder has its version in its name.
    sites = {Path(path).parent.parent for path in _library_files()}
    releases = sorted(info.name for site in sites for info in site.glob("*.dist-info"))
    addons = sorted(map(os.path.basename, addon_folders()))
    return short_hash(
        f"{sys.version} {sys.get_int_max_str_digits()} {contents} {releases} {addons}"
    )


def _own_files() -> Iterator[os.DirEntry[str]]:
    for folder in {os.path.dirname(file) for file in _module_files("lintwell", "lintwell.rules")}:
        yield from _files_under(folder)


def _library_files() -> list[str]:
    optional = (name for pack in all_packs() if pack.extra for name in pack.extra.libraries)
    return _module_files("grimp", "libcst", *optional)


def _module_files(*modules: str) -> list[str]:
    return [spec.origin for spec in map(find_spec, modules) if spec and spec.origin]


def short_hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:24]


def delete_database(database: Path) -> None:
    for suffix in _SUFFIXES:
        with contextlib.suppress(OSError):
            os.unlink(f"{database}{suffix}")


def _files_under(folder: str) -> Iterator[os.DirEntry[str]]:
    for entry in os.scandir(folder):
        if entry.name.endswith((".py", ".json", ".yaml")):
            yield entry
        elif entry.name != "__pycache__" and entry.is_dir():
            yield from _files_under(entry.path)
