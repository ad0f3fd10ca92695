"""What the readers find in source files and build files."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

Timing: TypeAlias = Literal["import", "deferred", "typing"]
"""When an import runs: as its file loads, later, or never, since it is for types or docs."""


class Reference(NamedTuple):
    """An import, as it is written."""

    text: str
    line: int
    column: int
    timing: Timing = "import"
    may_be_erased: bool = False
    """Whether its names are used only as types, so that TypeScript normally drops it."""
    is_guarded: bool = False  # Whether the code expects that it may fail.


class Outline(NamedTuple):
    package: str
    definitions: Sequence[str]  # The top-level names, the longest definition first.
    is_partial: bool  # Whether the grammar had to skip some of the text.


class Idiom(NamedTuple):
    name: str
    line: int
    column: int


class Build(NamedTuple):
    """What package.json, pnpm-workspace.yaml, go.mod, pom.xml or a Gradle script declares."""

    name: str = ""
    version: Sequence[int] = ()  # The oldest Node.js, Go or Java.
    workspaces: Sequence[str] = ()
    entries: Sequence[str] = ()  # The files that an import of the package itself may mean.
    exports: Any = None
    imports: Any = None


class TsConfig(NamedTuple):
    options: Mapping[str, Any]
    extends: Sequence[str]
    references: Sequence[str]
