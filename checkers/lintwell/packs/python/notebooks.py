"""The facts that a Jupyter notebook has besides those of a module.

A notebook's *code* is its Python cells, joined in order. The lines in its other facts are lines of
that code, and not of the file.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

NOTEBOOK_SUFFIX = ".ipynb"


class Cell(NamedTuple):
    number: int
    """Its place among all cells, from 1. Cells of text count too."""
    first_line: int
    """The line of the notebook's code at which it starts."""
    positions: Sequence[Sequence[int]]
    """The line and column in the file at which each of its lines starts."""


class LeftOut(NamedTuple):
    """Code that was not read: a cell that does not parse, or all of the notebook."""

    reason: Literal["syntax", "language", "git-lfs"]


class SearchedFolder(NamedTuple):
    """A folder that the notebook puts on `sys.path` or moves to, relative to its own."""

    path: str


class Setup(NamedTuple):
    """What a notebook gets for itself with magics and shell lines."""

    distributions: Sequence[str] = ()
    """The normalized names of what it installs."""
    modules: Sequence[str] = ()
    """The names of the Python files that it may write or download."""
    installs_more: bool = False
    """Whether it also installs what has no name here, such as a list or a cloned repository."""
