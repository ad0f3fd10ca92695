"""The facts of a Python module. `lintwell.core.model.facts` says what a fact may hold."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from lintwell.core.model.versions import Versions


class Function(NamedTuple):
    name: str
    """Qualified by the classes and functions around it."""
    line: int
    column: int
    cyclomatic: int
    cognitive: int
    source_lines: int
    """Of its body, without the functions and classes inside it."""
    depth: int
    """Of its most deeply nested block."""


class Class(NamedTuple):
    name: str
    line: int
    column: int
    members: int


class Definition(NamedTuple):
    """A top-level name, with all the statements that make it."""

    name: str
    source_lines: int
    ties: Sequence[str]
    """The other definitions that it uses, and the imported classes that it derives from."""
    constant: bool
    """Its users would be no worse off with a copy each."""


class Fingerprint(NamedTuple):
    """A run of statements, hashed so that names and literals make no difference."""

    key: int
    first: int
    last: int
    column: int
    source: Sequence[int]
    """How many source lines there are before it, and up to its end."""
    function: str | None
    """The innermost one around it."""
    whole: Sequence[int] | None
    """The line and column of that function, if the run is all of its body."""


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
    guarded: bool = False
    """Its failure is caught, or it runs only on some condition."""

    @property
    def position(self) -> tuple[int, int]:
        return self.line, self.column


class Load(NamedTuple):
    """An import that may run on import, also by way of a function or a lazy table."""

    module: str
    names: Sequence[str]


def qualify(module: str, name: str) -> str:
    """The dotted name of what `from module import name` asks for."""
    return module + name if module.endswith(".") else f"{module}.{name}"


IMPORT_TIME = ""
ANNOTATIONS = ":"
UNQUOTED = "::"
"""Annotations that the interpreter evaluates."""


class Statement(NamedTuple):
    """One at the top level of a module."""

    first: int
    last: int
    after: int
    """The last line that binds a name which it reads as it runs."""
    used_in: Sequence[str] | None
    """For an import: the functions that use its names, and the kinds of use above."""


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
    """A use of an imported name, or of a deprecated one."""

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


OWN_MODULE = ":"
"""Starts the name of a `Reference` to one of the module's own definitions."""


class Deprecation(NamedTuple):
    """A function, class or method that is marked `@deprecated`."""

    name: str
    message: str


class Fallback(NamedTuple):
    """Lines that are there for old Pythons or old callers, and so may use what is deprecated."""

    first: int
    last: int
    versions: Versions
    """Those on which the lines are known to run all the same."""


class ImportTimeCall(NamedTuple):
    """A call that is made on import."""

    name: str
    """Dotted, with aliases undone."""
    line: int
    column: int
    through: str | None
    """The module's own function, called here, that leads to it."""
    literals: Sequence[str]
    """Its arguments, such as the mode of `open`; empty for each that is not a string."""


class VariableRead(NamedTuple):
    """A read of an environment variable."""

    name: str
    line: int
    column: int
    default: str | None
    """A literal one, as source text."""


class Idiom(NamedTuple):
    """A dated idiom or a smell."""

    kind: str
    line: int
    column: int
    subject: str = ""


class Mention(NamedTuple):
    """A string that looks like a dotted name."""

    name: str


class MethodUse(NamedTuple):
    """An attribute of an object whose class was inferred. Only pylint supplies these."""

    method: str
    line: int
    column: int
    classes: Sequence[str]
    """Where the method is looked for, up to the class that has it."""
    deprecation: str | None
    """The message of its `@deprecated`, if it has one."""
