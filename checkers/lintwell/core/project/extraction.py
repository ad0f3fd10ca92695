"""Runs readers, which turn a file's bytes into facts, on several cores where that pays."""

import json
import os
import signal
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeAlias

from lintwell.core.formats.text import UnreadableError
from lintwell.core.garbage_collection import seldom_collecting
from lintwell.core.model.facts import Facts, ReaderFailure, Unreadable
from lintwell.core.model.masking import masked
from lintwell.core.pack import load

Job: TypeAlias = tuple[str, str, bytes]
"""A file's path, its reader and its content."""

Rows: TypeAlias = dict[str, str]
"""A file's facts as JSON, by the name of their type. Types with no facts are left out."""

_ENCODER = json.JSONEncoder(separators=(",", ":"), default=str, check_circular=False)
_BATCH_SIZE = 16
_FILES_PER_WORKER = 40


def extract(reader: str, content: bytes) -> Rows:
    facts: Facts
    try:
        facts = load(reader)(content)
    except UnreadableError as error:
        facts = {Unreadable: [error.fact]}
    except Exception as error:
        facts = {ReaderFailure: [ReaderFailure(f"{type(error).__name__}: {error}")]}
    return encode(facts)


def encode(facts: Facts) -> Rows:
    return {kind.__name__: masked(_ENCODER.encode(items)) for kind, items in facts.items() if items}


def extract_all(jobs: Iterable[Job], count: int, workers: int | None) -> Iterator[tuple[Job, Rows]]:
    workers = min(workers or _core_count(), count // _FILES_PER_WORKER)
    remaining = iter(jobs)
    if workers > 1:
        yield from _extract_in_pool(remaining, workers)
    for path, reader, content in remaining:
        yield (path, reader, content), extract(reader, content)


def _extract_in_pool(jobs: Iterator[Job], workers: int) -> Iterator[tuple[Job, Rows]]:
    """Yield each job with its rows. If the pool fails, leave the unstarted jobs to the caller."""
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

    batches: deque[list[Job]] = deque()
    futures: deque[Future[list[Rows]]] = deque()
    try:
        with ProcessPoolExecutor(workers, initializer=_start_worker) as pool:
            while True:
                # Only a few batches wait at a time, or the whole project would sit in memory.
                while len(batches) < 4 * workers and (batch := list(islice(jobs, _BATCH_SIZE))):
                    batches.append(batch)
                    futures.append(pool.submit(_extract_batch, batch))
                if not batches:
                    return
                rows = futures.popleft().result()
                yield from zip(batches.popleft(), rows, strict=True)
    except (BrokenExecutor, NotImplementedError, OSError):
        for batch in batches:
            yield from zip(batch, _extract_batch(batch), strict=True)


@seldom_collecting()
def _extract_batch(batch: list[Job]) -> list[Rows]:
    return [extract(reader, content) for _, reader, content in batch]


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle.


def _core_count() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return min(len(affinity(0)) if affinity else os.cpu_count() or 1, 32)
