"""Helpers for the paths inside a project, which are relative to its root and use `/`."""

import posixpath
from collections.abc import Iterator

NEVER_SOURCE = frozenset(
    {".git", ".hg", ".svn", ".eggs", ".nox", ".tox", ".venv", ".pixi", ".ipynb_checkpoints"}
    | {".lintwell_cache", ".mypy_cache", ".pytest_cache", ".ruff_cache"}
    | {"__pycache__", "__pypackages__", "node_modules", "site-packages"}
)


def folder_of(path: str) -> str:
    return path.rpartition("/")[0]


def folders_above(path: str) -> Iterator[str]:
    """The nearest first, and the root last."""
    while path:
        yield (path := folder_of(path))


def name_of(path: str) -> str:
    return path.rpartition("/")[2]


def join(folder: str, name: str) -> str:
    return f"{folder}/{name}" if folder and name else folder or name


def is_within(path: str, place: str) -> bool:
    return not place or path == place or path.startswith(f"{place}/")


def resolve(folder: str, path: str) -> str | None:
    """None if it leaves the tree."""
    normal = posixpath.normpath(posixpath.join(folder, path))
    return None if normal.partition("/")[0] in ("..", "") else "" if normal == "." else normal


def is_template(path: str) -> bool:
    """As in a cookiecutter's `{{ name }}/setup.py`, which is not Python until it is filled in."""
    return "{{" in path
