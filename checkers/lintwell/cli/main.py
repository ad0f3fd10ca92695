"""The entry point. It imports nothing until the checked project is off `sys.path`."""

import os
import sys

from lintwell.core.import_path import environment_changes, library_path

_PACKS_FOLDER = os.path.join(os.path.dirname(os.path.dirname(__file__)), "packs")


def main(argv: list[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    if words and _is_answered_by_shortcut(words):
        return 0
    from lintwell.cli.dispatch import run_command

    return run_command(words)


def _is_answered_by_shortcut(words: list[str]) -> bool:
    """A pack's `COMMAND_shortcut.py` may answer before the rest of lintwell is imported.

    If its `answer(words)` returns true, the command is over and has succeeded.
    """
    name = f"{words[0]}_shortcut"
    for pack in os.listdir(_PACKS_FOLDER) if name.isidentifier() else ():
        if os.path.isfile(os.path.join(_PACKS_FOLDER, pack, f"{name}.py")):
            module = __import__(f"lintwell.packs.{pack}.{name}", fromlist=["answer"])
            return bool(module.answer(words))
    return False


def command() -> int:
    """Run `main` as the console script, whose process exits right afterwards."""
    sys.path[:] = library_path()
    os.environ.update(environment_changes())
    from lintwell.core.garbage_collection import freezing_objects_afterwards

    with freezing_objects_afterwards():
        return main()
