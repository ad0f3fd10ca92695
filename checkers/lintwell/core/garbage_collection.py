"""lintwell's settings for the garbage collector."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def seldom_collecting() -> Iterator[None]:
    """Collect less often: facts and syntax trees are many small objects, and few are garbage."""
    thresholds = gc.get_threshold()
    gc.set_threshold(100_000, 50, 100)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


@contextmanager
def freezing_objects_afterwards() -> Iterator[None]:
    """Collect seldom, and never search the objects that outlive this block, not even at exit."""
    with seldom_collecting():
        yield
        gc.freeze()


def unfreeze_objects() -> None:
    """Let the collector search the frozen objects again, in a process that keeps running."""
    gc.unfreeze()
