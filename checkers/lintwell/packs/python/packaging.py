"""Cached records of a distribution: its version, its requirements and its commands."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

RUNTIME_GROUP = ""
"""The group of the requirements that are always installed. Others: `extra NAME`, `group NAME`."""
CONDA_GROUP = "conda"
"""The group of what pixi installs beside the project."""
SOME_EXTRA = "extra ?"
"""The group of a requirement in setup.py, if it is not known which extra holds it."""

Declares: TypeAlias = Literal["nothing", "a list", "dynamically"]


def normalized(name: str) -> str:
    """Return a distribution's name in the form in which names are compared."""
    return re.sub(r"[-_.]+", "-", name).lower()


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
    import_names: Sequence[str] = ()
    """The modules that it says it installs, under PEP 794."""
    tools: Sequence[str] = ()
    """The names of its `[tool.*]` tables."""
    installed_groups: Sequence[str] = ()
    """The groups that are always installed, if it is an application and never packaged."""
    group_includes: Mapping[str, Sequence[str]] = {}
    """The other groups that each group includes."""
    overridden: Sequence[str] = ()
    """The distributions whose version uv is told to override."""


class Requirement(NamedTuple):
    name: str
    """The normalized name of the distribution."""
    specifier: str
    marker: str
    group: str
    line: int
    extras: str = ""
    """The extras that it asks for, with spaces between them."""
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


class Locked(NamedTuple):
    """A distribution with those that it needs. Under the name "", all that a flat list has."""

    name: str
    needs: Sequence[str]


class Contents(NamedTuple):
    """Which modules a build puts in the wheel."""

    selects: str
    """What the patterns match: `paths`, dotted `names`, or `packages` with an `__init__.py`."""
    include: Sequence[str]
    exclude: Sequence[str]
    roots: Sequence[str] = ()
    modules: Sequence[str] = ()
    takes_data: bool = False
    """Whether the files that MANIFEST.in or a version control plugin lists go in as well."""
    is_a_default: bool = False
    """Whether it holds only if no other manifest says anything."""


class ToolTarget(NamedTuple):
    """The oldest Python that a tool is set to. The tool is "" for `.python-version`."""

    tool: str
    version: str
