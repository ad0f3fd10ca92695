"""Where a project's cache is, and which of the databases there is this installation's."""

import contextlib
import hashlib
import os
import sys
import time
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from lintwell.core.project.addons import addon_folders
from lintwell.core.project.extras import PACKS

_DATABASES_KEPT = 4
_DAYS_KEPT = 30


def database_for(root: Path) -> Path:
    given = os.environ.get("LINTWELL_CACHE_DIR")
    folder = Path(given or root / ".lintwell_cache")
    if not given and folder.is_symlink():
        raise PermissionError("a link that came with the checkout could lead anywhere")
    if not folder.is_dir():
        folder.mkdir(parents=True, exist_ok=True)
        (folder / ".gitignore").write_text("*\n")
        (folder / "CACHEDIR.TAG").write_text("Signature: 8a477f597d28d172789f06886806bc55")
    # The folder's inode is in the name so that a cache that came with a checkout is not read.
    project, identity = digest(str(root)), digest(f"{installation()} {folder.stat().st_ino}")
    file = folder / f"{project[:12]}-{identity}.sqlite"
    if not file.exists():
        # A folder inside the project holds only its own, though from before a move as well.
        pattern = f"{project[:12]}-*.sqlite" if given else "*.sqlite"
        others = sorted(folder.glob(pattern), key=os.path.getmtime)
        for other in others[: 1 - _DATABASES_KEPT]:
            delete(other)
        # In a shared folder, projects that have moved or gone would leave theirs for ever.
        for other in folder.glob("*.sqlite"):
            if time.time() - os.path.getmtime(other) > _DAYS_KEPT * 86_400:
                delete(other)
    return file


@cache
def installation() -> str:
    """Changes with the interpreter, any edit of lintwell, and an upgrade of what it reads with."""
    folders = {os.path.dirname(file) for file in _files_of("lintwell", "lintwell.rules")}
    stamps = sorted(stamp for folder in folders for stamp in _stamps(folder))
    libraries = _files_of("grimp", *(name for pack in PACKS.values() for name in pack.libraries))
    changed = [os.stat(path).st_mtime_ns for path in (*libraries, *addon_folders())]
    return digest(f"{sys.version} {sys.get_int_max_str_digits()} {stamps} {changed}")


def _files_of(*modules: str) -> list[str]:
    return [spec.origin for spec in map(find_spec, modules) if spec and spec.origin]


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:24]


def delete(database: Path) -> None:
    for suffix in ("", "-wal", "-shm"):
        with contextlib.suppress(OSError):
            os.unlink(f"{database}{suffix}")


def _stamps(folder: str) -> Iterator[tuple[str, int, int]]:
    for entry in os.scandir(folder):
        if entry.name.endswith((".py", ".tsv", ".yaml")):
            status = entry.stat()
            yield entry.path, status.st_size, status.st_mtime_ns
        elif entry.name != "__pycache__" and entry.is_dir():
            yield from _stamps(entry.path)
