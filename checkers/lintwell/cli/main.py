"""The entry point: picks a command, and turns what goes wrong into an exit status."""

import importlib
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from lintwell.cli.arguments import make_parser
from lintwell.core.garbage_collection import freezing_objects_afterwards
from lintwell.core.model.errors import COULD_NOT_RUN, ConfigError, LintwellError
from lintwell.core.model.masking import masked
from lintwell.core.model.wording import printable
from lintwell.core.project.git import GitListing

_EXIT_INTERRUPTED = 130
_EXIT_PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    words = sys.argv[1:] if argv is None else argv
    try:
        arguments = make_parser(words).parse_args(words)
        if arguments.command == "check" and not arguments.staged:
            GitListing.start_early(Path.cwd())
        # Only the command that was asked for pays for its imports.
        status: int = importlib.import_module(arguments.module).run(arguments)
        sys.stdout.flush()
    except LintwellError as error:
        prefix = "invalid configuration: " if isinstance(error, ConfigError) else ""
        print(f"lintwell: error: {prefix}{printable(masked(str(error)))}", file=sys.stderr)
        return COULD_NOT_RUN
    except KeyboardInterrupt:
        return _EXIT_INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _EXIT_PIPE_CLOSED
    except Exception as error:
        # An uncaught exception would exit with 1, which means that there are findings.
        sys.excepthook(type(error), error, error.__traceback__)
        return COULD_NOT_RUN
    finally:
        GitListing.drop_early()
    return status


def command() -> int:
    """Run `main` as the console script, whose process exits right afterwards."""
    with freezing_objects_afterwards():
        return main()
