"""Writes files so that a failure never leaves them half written."""

import contextlib
import os
from collections.abc import Mapping
from pathlib import Path

from lintwell.core.model.errors import LintwellError


def write_atomically(path: Path, content: str | bytes) -> None:
    temporary = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with temporary.open("xb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            temporary.chmod(path.stat().st_mode)
        temporary.replace(path)
    except OSError as error:
        raise LintwellError(f"cannot write {path}: {error.strerror}") from error
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()


def is_plain_file(root: Path, path: str) -> bool:
    """Whether this is a regular file inside the root, not reached through a symlink."""
    return (root / path).is_file() and (root / path).resolve() == root / path


def replace_all(root: Path, contents: Mapping[str, tuple[bytes, bytes]]) -> None:
    """Replace each file's old content with its new content. On failure, restore them all."""
    written_paths = []
    try:
        for path, (old, new) in contents.items():
            if not is_plain_file(root, path) or (root / path).read_bytes() != old:
                raise LintwellError(f"{path} has changed since it was checked")
            written_paths.append(path)
            write_atomically(root / path, new)
    except BaseException:
        for path in reversed(written_paths):
            if (root / path).read_bytes() != contents[path][0]:
                write_atomically(root / path, contents[path][0])
        raise
