"""Opens the file or the standard output that a command writes its result to."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from lintwell.core.model.errors import LintwellError


@contextmanager
def open_output(name: str | None) -> Iterator[TextIO]:
    """Yield stdout, or a buffer that is written to the named file once the result is whole."""
    if name is None or name == "-":
        yield sys.stdout
        return
    text = io.StringIO()
    yield text
    try:
        Path(name).write_text(text.getvalue(), "utf-8", "backslashreplace")
    except OSError as error:
        raise LintwellError(f"cannot write {name}: {error.strerror}") from error
