"""Cached records of a distribution: its version, its requirements and its commands."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

RUNTIME_GROUP = ""
"""The group of the requirements that are always installed. Others: `extra NAME`, `group NAME`."""
SOME_EXTRA = "extra ?"
"""The group of a requirement in setup.py, if it is not known which extra holds it."""

Declares: TypeAlias = Literal["nothing", "a list", "dynamically"]


class Release(NamedTuple):
    """The version of a distribution, as a file states it. `name` is the distribution's."""

    version: str
    line: int
    column: int = 1
    name: str | None = None


class Packaging(NamedTuple):
    declares: Declares
    """How the file declares its dependencies."""
    extras: Sequence[str] | None = ()
    """The names of the extras; None if they are not all known."""
    commands: Mapping[str, str] = {}
    """The module that each command runs."""
    has_dynamic_version: bool = False
    entry_groups: Sequence[str] = ()
    """The groups in which the distribution has entry points."""


class Requirement(NamedTuple):
    name: str
    """The normalized name of the distribution."""
    specifier: str
    marker: str
    group: str
    line: int
    has_extras: bool = False
    has_source: bool = False
    """Whether `[tool.uv.sources]` lists it, which works only for a direct requirement."""


class Include(NamedTuple):
    """A reference to another requirements file, whose path is relative to this one."""

    path: str
    group: str = RUNTIME_GROUP
    is_constraint: bool = False


class GeneratedList(NamedTuple):
    """A sign that a tool wrote the requirements file, which thus has indirect dependencies too."""

    line: int


class ToolTarget(NamedTuple):
    """The oldest Python that a tool is set to. The tool is "" for `.python-version`."""

    tool: str
    version: str
