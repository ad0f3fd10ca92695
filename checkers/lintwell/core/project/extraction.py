"""Runs *readers*, which parse a file's bytes into records called *facts*, on several cores."""

import json
import os
import signal
import threading
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeAlias

from lintwell.core.formats.text import UnreadableError
from lintwell.core.garbage_collection import seldom_collecting
from lintwell.core.model.facts import Facts, ReaderFailure, Transient, Unreadable
from lintwell.core.model.masking import masked
from lintwell.core.pack import load

Job: TypeAlias = tuple[str, str, bytes]
"""A file's path, the `module:function` name of its reader, and its content."""

Rows: TypeAlias = dict[str, str]
"""A file's facts as JSON, by the name of their type. Types with no facts are left out."""

_ENCODER = json.JSONEncoder(separators=(",", ":"), default=str, check_circular=False)
_OUT_OF_MEMORY = Unreadable("it is nested too deeply, or memory ran out")
_BATCH_FILES = 16
_MIN_FILES_PER_WORKER = 40
_MIN_BYTES_PER_WORKER = 75_000


def extract(reader: str, content: bytes) -> Rows:
    facts: Facts
    try:
        return encode(load(reader)(content))
    except MemoryError:  # Python's parser also raises this when its own stack is full.
        facts = {Unreadable: [_OUT_OF_MEMORY], Transient: [Transient()]}
    except UnreadableError as error:
        facts = {Unreadable: [error.fact]}
    except Exception as error:
        failure = ReaderFailure(f"{type(error).__name__}: {error}")
        facts = {ReaderFailure: [failure], Transient: [Transient()]}
    return encode(facts)


def encode(facts: Facts) -> Rows:
    return {kind.__name__: masked(_ENCODER.encode(items)) for kind, items in facts.items() if items}


def extract_all(jobs: Iterable[Job], total: int, workers: int | None) -> Iterator[tuple[Job, Rows]]:
    remaining, worth = iter(jobs), total // _MIN_FILES_PER_WORKER
    if worth < 2:  # A few files are worth a pool too, if they are large.
        few = sorted(remaining, key=lambda job: -len(job[2]))
        size = sum(len(content) for _, _, content in few)
        remaining, worth = iter(few), min(total, size // _MIN_BYTES_PER_WORKER)
    workers = min(workers or _default_worker_count(), worth)
    if workers > 1:
        batch_size = min(_BATCH_FILES, 1 + total // _MIN_FILES_PER_WORKER)
        yield from _extract_in_pool(remaining, workers, batch_size)
    for path, reader, content in remaining:
        yield (path, reader, content), extract(reader, content)


def _extract_in_pool(jobs: Iterator[Job], workers: int, size: int) -> Iterator[tuple[Job, Rows]]:
    """Yield each job with its rows. If the pool fails, leave the unstarted jobs to the caller."""
    from concurrent import futures

    waiting: dict[futures.Future[list[Rows]], list[Job]] = {}
    unsent: list[Job] = []
    try:
        with futures.ProcessPoolExecutor(workers, initializer=_start_worker) as pool:
            while True:
                # Only a few batches wait at a time, or the whole project would sit in memory.
                while len(waiting) < 4 * workers and (unsent := list(islice(jobs, size))):
                    waiting[pool.submit(_extract_batch, unsent)] = unsent
                    unsent = []
                if not waiting:
                    return
                # In any order, or one slow file would leave the other workers idle.
                future = futures.wait(waiting, return_when=futures.FIRST_COMPLETED).done.pop()
                rows = future.result()
                yield from zip(waiting.pop(future), rows, strict=True)
    except (futures.BrokenExecutor, NotImplementedError, OSError):
        for batch in (*waiting.values(), unsent):
            yield from zip(batch, _extract_batch(batch), strict=True)


@seldom_collecting()
def _extract_batch(batch: list[Job]) -> list[Rows]:
    return [extract(reader, content) for _, reader, content in batch]


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent process handles it.
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """End this worker if its parent is killed. It would wait for ever, and hold stdout open."""
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _default_worker_count() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    core_count = len(affinity(0)) if affinity else os.cpu_count()
    return min(core_count or 1, 32)
