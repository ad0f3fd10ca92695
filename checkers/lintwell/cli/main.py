"""The entry point: picks a command, and turns what goes wrong into an exit status."""

import importlib
import io
import os
import sys
from collections.abc import Sequence

from lintwell.cli.arguments import make_parser
from lintwell.model.errors import ConfigError, LintwellError
from lintwell.model.wording import printable

COULD_NOT_RUN = 2
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    arguments = make_parser().parse_args(argv)
    try:
        # Only the command that was asked for pays for its imports.
        status: int = importlib.import_module(f"lintwell.cli.{arguments.command}").run(arguments)
        sys.stdout.flush()
    except LintwellError as error:
        kind = "invalid configuration: " if isinstance(error, ConfigError) else ""
        print(f"lintwell: error: {kind}{printable(str(error))}", file=sys.stderr)
        return COULD_NOT_RUN
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    except Exception as error:
        # Left alone it would exit with 1, which means findings.
        sys.excepthook(type(error), error, error.__traceback__)
        return COULD_NOT_RUN
    return status
