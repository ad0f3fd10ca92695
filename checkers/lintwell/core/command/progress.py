"""A progress bar on stderr, for a terminal only, and only once a run has taken a while."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from lintwell.core.project.store import Progress

_PATIENCE_SECONDS = 0.4  # How long a run goes on before the bar appears.


@contextmanager
def progress_bar(label: str = "Reading files") -> Iterator[Progress | None]:
    if not sys.stderr.isatty():
        yield None
        return
    show_after = time.monotonic() + _PATIENCE_SECONDS
    bar: Progress | None = None

    def advance(done: int, total: int) -> None:
        nonlocal bar
        if bar is None and time.monotonic() > show_after:
            bar = cleanup.enter_context(_rich_bar(label))
        if bar:
            bar(done, total)

    with ExitStack() as cleanup:
        yield advance


@contextmanager
def _rich_bar(label: str) -> Iterator[Progress]:
    from rich import console, progress

    columns = (label, progress.BarColumn(), progress.MofNCompleteColumn())
    with progress.Progress(*columns, console=console.Console(stderr=True), transient=True) as bar:
        task = bar.add_task("")
        yield lambda done, total: bar.update(task, completed=done, total=total)
