"""Writes files so that neither a failure nor a signal leaves them half written."""

import errno
import os
import shutil
import signal
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from lintwell.core.model.errors import LintwellError

_STOP_SIGNAL_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")
# The folder is read-only, the file is another user's, or it is mounted into a container.
_CANNOT_SWAP_ERRORS = (errno.EACCES, errno.EROFS, errno.EPERM, errno.EINVAL, errno.EBUSY)


def write_atomically(path: Path, content: str | bytes) -> None:
    """Write a file whole or not at all. It keeps its owner, permissions and hard links."""
    with _holding_signals():
        _write(path, content.encode() if isinstance(content, str) else content)


def is_plain_file(root: Path, path: str) -> bool:
    """Whether this is a regular file inside the root, not reached through a symlink."""
    return (root / path).is_file() and (root / path).resolve() == root / path


def replace_all(root: Path, contents: Mapping[str, tuple[bytes, bytes]]) -> None:
    """Replace each file's old content with its new. On a failure or a signal, restore them all."""
    written_paths = []
    with _holding_signals() as received:
        try:
            for path, (old, new) in contents.items():
                # A hard link to a file that was just written has the new content already.
                if not is_plain_file(root, path) or (root / path).read_bytes() not in (old, new):
                    raise LintwellError(f"{path} has changed since it was checked")
                _write(root / path, new)
                written_paths.append(path)
                if received:
                    raise LintwellError("a signal interrupted the edits, so they were undone")
        except BaseException:
            for path in reversed(written_paths):
                _write(root / path, contents[path][0])
            raise


def overwrite(path: Path, content: bytes) -> None:
    """Write into the existing file itself. On failure, put its old content back."""
    with _holding_signals():
        old = path.read_bytes()
        try:
            _write_over(path, content)
        except OSError:
            with suppress(OSError):
                _write_over(path, old)
            raise


def _write(path: Path, content: bytes) -> None:
    try:
        if not _swap_in(path, content):
            overwrite(path, content)
    except OSError as error:
        raise LintwellError(f"cannot write {path}: {error.strerror}") from error


def _swap_in(path: Path, content: bytes) -> bool:
    """Rename a new file to this path. Return False if a new file cannot stand in for the old."""
    is_replacing = path.is_file() and not path.is_symlink()
    if is_replacing and (path.stat().st_nlink > 1 or not os.access(path, os.W_OK)):
        return False
    temporary = path.with_name(f".lintwell-{os.urandom(6).hex()}.tmp")
    try:
        with temporary.open("xb") as file:
            if is_replacing:
                _copy_attributes(path, temporary)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    except OSError as error:
        if is_replacing and error.errno in _CANNOT_SWAP_ERRORS:
            return False
        raise
    finally:
        with suppress(OSError):
            temporary.unlink()
    return True


def _copy_attributes(source: Path, target: Path) -> None:
    """Copy the owner, the permissions and extended attributes such as access control lists."""
    old, new = source.stat(), target.stat()
    if (old.st_uid, old.st_gid) != (new.st_uid, new.st_gid):
        os.chown(target, old.st_uid, old.st_gid)
    shutil.copystat(source, target)
    os.utime(target)


def _write_over(path: Path, content: bytes) -> None:
    # Truncating last keeps the old content's space on the disk, in case it has to go back.
    with path.open("r+b") as file:
        file.write(content)
        file.truncate()
        os.fsync(file.fileno())


@contextmanager
def _holding_signals() -> Iterator[list[int]]:
    """Put off the signals that stop a process until the block ends. Yield those that have come."""
    received: list[int] = []
    handlers = {}
    with suppress(ValueError):  # Only the main thread can set a handler.
        for number in signal.Signals:
            if number.name in _STOP_SIGNAL_NAMES and signal.getsignal(number) != signal.SIG_IGN:
                handlers[number] = signal.signal(number, lambda sent, _: received.append(sent))
    try:
        yield received
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if received:
            signal.raise_signal(received[0])
