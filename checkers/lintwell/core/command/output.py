"""Where a command's result goes, and the saved reports that it is given."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from lintwell.core.formats.text import UnreadableError
from lintwell.core.model.errors import LintwellError
from lintwell.report.saved_report import SavedReport


@contextmanager
def output(name: str | None) -> Iterator[TextIO]:
    """A file is not touched until all of the result is there."""
    if name is None or name == "-":
        yield sys.stdout
        return
    yield (text := io.StringIO())
    try:
        Path(name).write_text(text.getvalue(), "utf-8", "backslashreplace")
    except OSError as error:
        raise LintwellError(f"cannot write {name}: {error.strerror}") from error


def saved_report(name: str) -> SavedReport:
    from lintwell.report.saved_reader import read_report

    try:
        return read_report(Path(name).read_bytes())
    except OSError as error:
        raise LintwellError(f"cannot read {name}: {error.strerror}") from error
    except UnreadableError as error:
        raise LintwellError(f"{name}: {error}") from error
