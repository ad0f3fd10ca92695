"""Facts: the records that a parsing function, a *reader*, extracts from one file's bytes.

A fact never depends on the file's folder or on configuration, so it is cached by content. Its
fields hold only what JSON can, and a tuple comes back from the cache as a list. Lines and columns
count from 1, columns in characters.
"""

from collections.abc import Iterable, Mapping, Sequence
from sys import intern
from typing import Any, Literal, NamedTuple, TypeAlias

Facts: TypeAlias = dict[type, Sequence[tuple[Any, ...]]]
"""Everything that a reader found in a file, by type of fact."""


def interned(values: Iterable[Any]) -> list[Any]:
    """Return decoded values with one copy of each string. Most of a kept fact's size is names."""
    return [
        intern(value) if type(value) is str else interned(value) if type(value) is list else value
        for value in values
    ]


class Unreadable(NamedTuple):
    cause: str
    line: int = 1
    column: int = 1


class ReaderFailure(NamedTuple):
    """An exception in a reader. This is a bug in lintwell, not a fault in the file."""

    error: str


class Transient(NamedTuple):
    """Marks a failure that may be the machine's and not the file's, so the next run tries again."""


class Summary(NamedTuple):
    source_lines: int = 0  # A count, without blank lines.
    has_generated_header: bool = False
    defines_migration: bool = False
    is_alembic_revision: bool = False
    has_shebang: bool = False
    has_main_guard: bool = False
    is_empty: bool = False
    logic_lines: int = 0
    """The number of source lines that do more than define types, errors and constants."""
    defines_tests: bool = False
    has_docstring: bool = False
    has_inline_requirements: bool = False
    """Whether the script lists its own requirements in a PEP 723 comment."""
    edits_path: bool = False
    """Whether the module may change `sys.path`."""


class Suppression(NamedTuple):
    """A comment that silences rules on a range of lines."""

    dialect: Literal["lintwell", "noqa", "pylint", "eslint"]
    names: Sequence[str]
    """The rules that the comment names. If there are none, it silences every rule."""
    first_line: int
    last_line: int
    position: Sequence[int] = (1, 1)
    """The line and column of the comment, if it is lintwell's."""

    @property
    def is_blanket(self) -> bool:
        """Whether it is another linter's comment for all rules, such as a bare `# noqa`."""
        return self.dialect != "lintwell" and (not self.names or "all" in self.names)


class Manifest(NamedTuple):
    """The contents of a file of packaging metadata, or of lintwell or import-linter settings."""

    name: str | None = None
    oldest_python: str | None = None
    newest_python: str | None = None
    source_roots: Sequence[str] = ()
    config: Mapping[str, Any] | None = None  # The `[tool.lintwell]` table, not yet validated.
    entry_points: Mapping[str, Sequence[str]] = {}
    """The `module:name` targets of each entry point group. Commands are in `console_scripts`."""
    import_linter: Mapping[str, Any] | None = None
    """The settings of import-linter, in the form that they have in pyproject.toml."""
    contract_line_numbers: Mapping[str, int] = {}
    """The line of each `importer -> imported` in the file, keyed by that text without spaces."""
    audience: Literal["developers", "users", "nobody"] | None = None
    """Whom it is for. A library is for developers, and a private project for nobody."""


class LinterSettings(NamedTuple):
    """The codes, prefixes and names of rules that one file tells another linter to run or not."""

    linter: Literal["ruff", "flake8", "pylint"]
    selected: Sequence[str]
    ignored: Sequence[str]
    ignored_by_pattern: Sequence[tuple[str, Sequence[str]]] = ()
    extends: str = ""
    """The path of the file whose settings these add to, from this file's folder."""
    starts_afresh: bool = False
    """Whether it replaces that file's choice of rules."""
