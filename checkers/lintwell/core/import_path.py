"""Keeps the checked project off `sys.path`, where its `yaml.py` would run in place of the library.

`python -m`, pylint and `PYTHONPATH` can all put it there. Until it is taken off, any import may
run it, so this module imports only what Python has loaded at start-up.
"""

import os
import sys


def library_path() -> list[str]:
    """Return `sys.path` without the working directory and the folders of the checked project."""
    try:
        unsafe = {"", os.getcwd(), *_project_entries()}
    except OSError:  # The working directory is gone, which is reported later.
        unsafe = {""}
    return [entry for entry in sys.path if entry not in unsafe]


def environment_changes() -> dict[str, str]:
    """Return the variables that keep the project off the path of a child process."""
    changes = {"PYTHONSAFEPATH": "1"}  # Or a spawned worker imports from the working directory.
    if value := os.environ.get("PYTHONPATH"):
        safe = library_path()
        kept = [entry for entry in _entries_of(value) if entry in safe]
        changes["PYTHONPATH"] = os.pathsep.join(kept)
    return changes


class ImportingFrom:
    """A context in which `sys.path` is another list."""

    def __init__(self, path: list[str]) -> None:
        self._path = path

    def __enter__(self) -> None:
        self._original, sys.path = sys.path, list(self._path)

    def __exit__(self, *exception: object) -> None:
        sys.path = self._original


def _entries_of(python_path: str) -> list[str]:
    try:
        return [os.path.abspath(entry) for entry in python_path.split(os.pathsep)]
    except OSError:
        return []


def _project_entries() -> list[str]:
    """Return the entries of `PYTHONPATH` through which the checked project can be imported."""
    if not (value := os.environ.get("PYTHONPATH")):
        return []
    entries, roots = _entries_of(value), _possible_roots()
    return [entry for entry in entries if _leads_to_project(os.path.realpath(entry), roots)]


def _possible_roots() -> set[str]:
    """Return the working directory, the paths on the command line, and their repositories."""
    names = [os.curdir, *sys.argv[1:], *(word.partition("=")[2] for word in sys.argv[1:])]
    paths = {os.path.realpath(name) for name in names if os.path.exists(name)}
    return paths | {_repository_of(path) or path for path in paths}


def _repository_of(path: str) -> str | None:
    while not os.path.exists(os.path.join(path, ".git")):
        if path == os.path.dirname(path):
            return None
        path = os.path.dirname(path)
    return path


def _leads_to_project(entry: str, roots: set[str]) -> bool:
    if entry in roots:
        return True
    is_related = any(_is_below(entry, root) or _is_below(root, entry) for root in roots)
    return is_related and not _holds_installed_packages(entry)


def _is_below(path: str, folder: str) -> bool:
    return path.startswith(os.path.join(folder, ""))


def _holds_installed_packages(folder: str) -> bool:
    """Whether this is a folder for libraries and add-ons, as opposed to the project's code.

    Metadata alone does not show that, since a build leaves some in `src`, and anyone can add it.
    """
    if _is_below(os.path.realpath(__file__), os.path.join(folder, "lintwell")):
        return True  # lintwell itself runs from there.
    name = os.path.basename(folder)
    if not name.startswith(".") and name not in ("site-packages", "dist-packages"):
        return False
    try:
        return any(name.endswith(".dist-info") for name in os.listdir(folder))
    except OSError:
        return False
