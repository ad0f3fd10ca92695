"""Opens the file or the standard output that a command writes its result to."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from lintwell.core.model.errors import LintwellError
from lintwell.core.project.writing import overwrite, write_atomically


@contextmanager
def open_output(name: str | None) -> Iterator[TextIO]:
    """Yield stdout, or a buffer that is written to the named file once the result is whole."""
    if name is None or name == "-":
        yield sys.stdout
        return
    text = io.StringIO()
    yield text
    try:
        _save(Path(name), text.getvalue().encode("utf-8", "backslashreplace"))
    except OSError as error:
        raise LintwellError(f"cannot write {name}: {error.strerror}") from error


def _save(path: Path, content: bytes) -> None:
    if os.path.lexists(path) and not path.is_file():  # Such as a pipe, or /dev/null.
        path.write_bytes(content)
    elif path.is_symlink():
        overwrite(path, content)
    else:
        write_atomically(path, content)
