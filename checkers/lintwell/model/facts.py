"""What is known about one file from its bytes alone.

A fact never depends on the file's folder or on configuration, so it is cached by content. Its
fields hold only what JSON can, and a tuple comes back from the cache as a list. Lines and columns
count from 1, columns in characters.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from lintwell.model.versions import Versions

Facts: TypeAlias = dict[type, Sequence[tuple[Any, ...]]]
"""All that a reader found in a file, by kind of fact."""


class Unreadable(NamedTuple):
    cause: str
    line: int = 1
    column: int = 1


class Failure(NamedTuple):
    """A reader raised: a fault in lintwell, not in the file."""

    error: str


class Summary(NamedTuple):
    source_lines: int = 0
    generated_header: bool = False
    defines_migration: bool = False
    alembic_revision: bool = False
    script: bool = False
    """It has a shebang or a `__main__` guard."""


class Function(NamedTuple):
    name: str
    """Qualified by the classes and functions around it."""
    line: int
    column: int
    cyclomatic: int
    cognitive: int


Timing: TypeAlias = Literal["import", "call", "main", "typing"]
"""When a statement runs: on import, in a function, in a script run, or only for type checkers."""


class Import(NamedTuple):
    """One import statement; `import a, b` is two."""

    module: str
    """As written, with the leading dots of a relative import."""
    names: Sequence[str]
    """What follows `from module import`; empty for a plain `import module`."""
    line: int
    column: int
    timing: Timing
    versions: Versions

    @property
    def position(self) -> tuple[int, int]:
        return self.line, self.column


def qualify(module: str, name: str) -> str:
    """The dotted name of what `from module import name` asks for."""
    return module + name if module.endswith(".") else f"{module}.{name}"


IMPORT_TIME = ""
ANNOTATIONS = ":"


class Statement(NamedTuple):
    """One at the top level of a module."""

    first: int
    last: int
    after: int
    """The last line that binds a name which it reads as it runs."""
    used_in: Sequence[str] | None
    """For an import: the functions that use its names, `ANNOTATIONS` and `IMPORT_TIME`."""


class Global(NamedTuple):
    """A name that the module binds at its top level, or `*` where it makes names at run time."""

    name: str
    origin: str | None
    """The dotted name that it certainly imports."""
    joins: bool
    """Whether `name | None` would work, as far as this module can tell."""


Usage: TypeAlias = Literal["annotation", "type", "value"]
"""`annotation` is never evaluated by the interpreter; `type` is, but only to stand for a type."""


class Reference(NamedTuple):
    """A use of an imported name."""

    name: str
    """The dotted name with aliases undone; it starts with dots after a relative import."""
    line: int
    column: int
    usage: Usage
    versions: Versions
    shadowed: Sequence[str]
    """The built-in types that mean something else here."""
    operands: Sequence[str] | None
    """Set if the subscript's items could be joined with `|`: the imported names among them."""
    hashed: bool
    """It holds an argument list and stands inside another subscript, which will hash it."""


class Suppression(NamedTuple):
    """A comment that silences rules on a range of lines."""

    dialect: Literal["lintwell", "noqa", "pylint"]
    names: Sequence[str]
    """Empty for every rule."""
    first: int
    last: int


class Manifest(NamedTuple):
    """What a pyproject.toml, lintwell.toml, setup.cfg or setup.py declares."""

    name: str | None = None
    python: str | None = None
    """The oldest version that it allows."""
    source_roots: Sequence[str] = ()
    config: Mapping[str, Any] | None = None
    entry_points: Mapping[str, Sequence[str]] = {}
    """The modules that each group names; commands are in `console_scripts`."""
