"""What is known about one file from its bytes alone.

A fact never depends on the file's folder or on configuration, so it is cached by content. Its
fields hold only what JSON can, and a tuple comes back from the cache as a list. Lines and columns
count from 1, columns in characters.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

Facts: TypeAlias = dict[type, Sequence[tuple[Any, ...]]]
"""All that a reader found in a file, by kind of fact."""


class Unreadable(NamedTuple):
    cause: str
    line: int = 1
    column: int = 1


class ReaderFailure(NamedTuple):
    """A reader raised: a fault in lintwell, not in the file."""

    error: str


class Summary(NamedTuple):
    source_lines: int = 0
    generated_header: bool = False
    defines_migration: bool = False
    alembic_revision: bool = False
    shebang: bool = False
    main_guard: bool = False
    empty: bool = False
    behaviour: int = 0
    """The source lines that are more than types, errors and constants."""
    defines_tests: bool = False
    documented: bool = False
    own_requirements: bool = False
    """It lists them in a comment, as PEP 723 has it."""
    edits_path: bool = False


class Suppression(NamedTuple):
    """A comment that silences rules on a range of lines."""

    dialect: Literal["lintwell", "noqa", "pylint", "eslint"]
    names: Sequence[str]
    """Empty for every rule."""
    first: int
    last: int
    position: Sequence[int] = (1, 1)
    """The line and column of the comment, if it is lintwell's."""


class Manifest(NamedTuple):
    """What a file of packaging metadata, or of lintwell's or import-linter's settings, declares."""

    name: str | None = None
    python: str | None = None
    """The oldest version that it allows."""
    newest_python: str | None = None
    source_roots: Sequence[str] = ()
    config: Mapping[str, Any] | None = None
    entry_points: Mapping[str, Sequence[str]] = {}
    """The modules that each group names; commands are in `console_scripts`."""
    import_linter: Mapping[str, Any] | None = None
    """Its settings, as they would stand in pyproject.toml."""
    arrows: Mapping[str, int] = {}
    """The line of each `importer -> imported`, without the spaces."""
