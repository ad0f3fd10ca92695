"""Picks a command, and turns what goes wrong into a message and an exit status."""

import errno
import importlib
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from lintwell.cli.arguments import make_parser
from lintwell.core.model.errors import COULD_NOT_RUN, ConfigError, LintwellError
from lintwell.core.model.masking import masked
from lintwell.core.model.wording import printable
from lintwell.core.project.git import GitListing

_EXIT_INTERRUPTED = 130
_EXIT_PIPE_CLOSED = 141
_NO_ROOM_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def run_command(words: Sequence[str]) -> int:
    _prepare_streams()
    try:
        return _run(words)
    except ConfigError as error:
        return _fail(f"invalid configuration: {error}")
    except LintwellError as error:
        return _fail(str(error))
    except KeyboardInterrupt:
        return _EXIT_INTERRUPTED
    except BrokenPipeError:
        return _EXIT_PIPE_CLOSED
    except OSError as error:
        return _fail(_cause_of(error))
    except MemoryError:
        return _fail("memory ran out")
    except Exception as error:
        # An uncaught exception would exit with 1, which means that there are findings.
        sys.excepthook(type(error), error, error.__traceback__)
        return COULD_NOT_RUN
    finally:
        GitListing.drop_early()
        _flush_or_discard(sys.stdout)
        _flush_or_discard(sys.stderr)


def _run(words: Sequence[str]) -> int:
    try:
        arguments = make_parser(words).parse_args(words)
        arguments.words = words
        if arguments.command == "check" and not arguments.staged:
            GitListing.start_early(Path.cwd())
        # Only the command that was asked for pays for its imports.
        status: int = importlib.import_module(arguments.module).run(arguments)
        return status
    finally:
        sys.stdout.flush()


def _prepare_streams() -> None:
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:  # The caller has closed it.
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), "r+"))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _fail(message: str) -> int:
    with suppress(OSError):
        print(f"lintwell: error: {printable(masked(message))}", file=sys.stderr)
    return COULD_NOT_RUN


def _cause_of(error: OSError) -> str:
    if error.errno in _NO_ROOM_ERRORS:
        return f"cannot write {error.filename or 'the output'}: {error.strerror}"
    try:
        os.getcwd()
    except FileNotFoundError:
        return "the working directory no longer exists; change to one that does"
    if error.filename:
        return f"{error.filename}: {error.strerror}"
    return error.strerror or str(error)


def _flush_or_discard(stream: TextIO) -> None:
    """Leave nothing for Python to write at exit, where a failure would change the exit status."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
