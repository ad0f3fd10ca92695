"""The entry point. It imports nothing until the checked project is off `sys.path`."""

import os
import sys

from lintwell.core.import_path import environment_changes, library_path


def main(argv: list[str] | None = None) -> int:
    from lintwell.cli.dispatch import run_command

    return run_command(sys.argv[1:] if argv is None else argv)


def command() -> int:
    """Run `main` as the console script, whose process exits right afterwards."""
    sys.path[:] = library_path()
    os.environ.update(environment_changes())
    from lintwell.core.garbage_collection import freezing_objects_afterwards

    with freezing_objects_afterwards():
        return main()
