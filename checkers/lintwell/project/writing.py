"""Writing the few files that are lintwell's to write."""

import contextlib
import os
from pathlib import Path

from lintwell.model.errors import LintwellError


def write_atomically(path: Path, text: str) -> None:
    """A reader sees the old content or the new, whatever happens meanwhile."""
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    except OSError as error:
        raise LintwellError(f"cannot write {path}: {error.strerror}") from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
