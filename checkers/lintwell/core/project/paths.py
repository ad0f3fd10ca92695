"""Helpers for the paths inside a project, which are relative to its root and use `/`."""

import posixpath
from collections.abc import Iterator

TOOL_FOLDERS = frozenset(
    {".git", ".hg", ".svn", ".eggs", ".nox", ".tox", ".venv", ".pixi", ".ipynb_checkpoints"}
    | {".lintwell_cache", ".mypy_cache", ".pytest_cache", ".ruff_cache"}
    | {"__pycache__", "__pypackages__", "node_modules", "site-packages"}
)


def folder_of(path: str) -> str:
    return path.rpartition("/")[0]


def folders_above(path: str) -> Iterator[str]:
    """Yield the folders that contain a path, from its parent up to the root."""
    while path:
        path = folder_of(path)
        yield path


def name_of(path: str) -> str:
    return path.rpartition("/")[2]


def join(folder: str, name: str) -> str:
    return f"{folder}/{name}" if folder and name else folder or name


def is_within(path: str, scope: str) -> bool:
    return not scope or path == scope or path.startswith(f"{scope}/")


def resolve(folder: str, path: str) -> str | None:
    """Join and normalise a path, or return None if it leaves the project."""
    normalised = posixpath.normpath(posixpath.join(folder, path))
    if normalised.partition("/")[0] in ("..", ""):
        return None
    return "" if normalised == "." else normalised


def is_template(path: str) -> bool:
    """Whether the path has a placeholder, like cookiecutter's `{{ name }}/setup.py`."""
    return "{{" in path
