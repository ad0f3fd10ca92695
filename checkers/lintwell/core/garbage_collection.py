"""Keeping the garbage collector of a host from going over the facts again and again."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def seldom_collecting() -> Iterator[None]:
    """Facts are many small objects, and little of them is garbage."""
    theirs = gc.get_threshold()
    gc.set_threshold(100_000, *theirs[1:])
    try:
        yield
    finally:
        gc.set_threshold(*theirs)
