"""Running the readers over many files, on several cores where that pays."""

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
"""A file's facts as JSON, by the name of their kind. Kinds that it has none of are left out."""

_ENCODER = json.JSONEncoder(separators=(",", ":"), default=str, check_circular=False)
_BATCH = 16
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
    return {kind.__name__: masked(_ENCODER.encode(found)) for kind, found in facts.items() if found}


def extract_all(jobs: Iterable[Job], count: int, workers: int | None) -> Iterator[tuple[Job, Rows]]:
    workers = min(workers or _cores(), count // _FILES_PER_WORKER)
    remaining = iter(jobs)
    if workers > 1:
        yield from _in_pool(remaining, workers)
    for job in remaining:
        yield job, extract(*job[1:])


def _in_pool(jobs: Iterator[Job], workers: int) -> Iterator[tuple[Job, Rows]]:
    """Stops early where processes cannot be had; the caller does the rest by itself."""
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

    batches: deque[list[Job]] = deque()
    results: deque[Future[list[Rows]]] = deque()
    try:
        with ProcessPoolExecutor(workers, initializer=_start_worker) as pool:
            while True:
                # Only a few batches wait at a time, or the whole project would sit in memory.
                while len(batches) < 4 * workers and (batch := list(islice(jobs, _BATCH))):
                    batches.append(batch)
                    results.append(pool.submit(_extract_batch, batch))
                if not batches:
                    return
                rows = results.popleft().result()
                yield from zip(batches.popleft(), rows, strict=True)
    except (BrokenExecutor, NotImplementedError, OSError):
        yield from ((job, extract(*job[1:])) for batch in batches for job in batch)


@seldom_collecting()
def _extract_batch(batch: list[Job]) -> list[Rows]:
    return [extract(reader, content) for _, reader, content in batch]


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle.


def _cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return min(len(affinity(0)) if affinity else os.cpu_count() or 1, 32)
