"""lintwell's settings for the garbage collector."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def seldom_collecting() -> Iterator[None]:
    """Collect less often: facts and syntax trees are many small objects, and few are garbage."""
    thresholds = gc.get_threshold()
    gc.set_threshold(100_000, *thresholds[1:])
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


def skip_collection_at_exit() -> None:
    """Spare a process that is about to exit its last pass over all objects."""
    gc.freeze()
