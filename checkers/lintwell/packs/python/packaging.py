"""The facts of a distribution: its version, its requirements and its commands."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

RUNTIME = ""
"""The group of what is always installed. Others are `extra NAME` and `group NAME`."""
SOME_EXTRA = "extra ?"
"""The group of what a script spells out, if the make-up of its extras is not known."""

Declares: TypeAlias = Literal["nothing", "a list", "dynamically"]


class Release(NamedTuple):
    """A version that a file states."""

    version: str
    line: int
    column: int = 1
    name: str | None = None


class Packaging(NamedTuple):
    declares: Declares
    """Its dependencies."""
    extras: Sequence[str] | None = ()
    """None if they are not all known."""
    commands: Mapping[str, str] = {}
    """The module behind each."""
    dynamic_version: bool = False
    entry_groups: Sequence[str] = ()
    """Those that it has entry points in."""


class Requirement(NamedTuple):
    name: str
    """Normalized."""
    specifier: str
    marker: str
    group: str
    line: int
    has_extras: bool = False
    has_source: bool = False
    """`[tool.uv.sources]` says where it comes from, which works only for a direct requirement."""


class Include(NamedTuple):
    """Another file of requirements, relative to this one."""

    path: str
    group: str = RUNTIME
    is_constraint: bool = False


class Frozen(NamedTuple):
    """A tool wrote this list, so it has the dependencies of dependencies too."""

    line: int
