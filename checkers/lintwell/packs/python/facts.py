"""The facts of a Python module: records that are read from it once and cached for the rules.

`lintwell.core.model.facts` lists the types that a field may have.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from lintwell.core.model.versions import EVERY_VERSION, NO_VERSION, Versions


class Function(NamedTuple):
    name: str
    """The name, qualified by the enclosing classes and functions."""
    line: int
    column: int
    cyclomatic: int
    cognitive: int
    source_lines: int
    """The length of the body, without nested functions, nested classes and data."""
    nesting_depth: int


class Class(NamedTuple):
    name: str
    line: int
    column: int
    member_count: int
    size: int
    """The number of members, counting at most two declared fields for each method."""


class Length(NamedTuple):
    lines: int
    """The number of the module's source lines, without data such as tables and fields."""


class Definition(NamedTuple):
    """A top-level name, with all the statements that define it."""

    name: str
    source_lines: int
    """Its length, without data such as tables and fields."""
    dependencies: Sequence[str]
    """The other definitions that it uses, and the imported classes that it derives from."""
    is_constant: bool
    """Whether it is so simple that each user could have its own copy."""


class Fingerprint(NamedTuple):
    """A run of statements. `key` is its hash, to which names and literals make no difference."""

    key: int
    first_line: int
    last_line: int
    column: int
    source_range: Sequence[int]
    """The numbers of source lines before the run, and up to its end."""
    start: int
    """The number of its first statement in the module. Nested statements are numbered too."""
    end: int
    """The number that follows that of its last statement."""
    function: str | None
    """The name of the innermost enclosing function."""
    function_position: Sequence[int] | None
    """The line and column of that function, if the run is all of its body."""


Timing: TypeAlias = Literal["import", "call", "main", "typing"]
"""When a statement runs: on import, in a function, in a script run, or only for type checkers."""


Readiness: TypeAlias = Literal["none", "vague", "explicit"]
"""How far code is ready for a failure. It is `explicit` if it names the error or tests for it, and
`vague` under `except Exception`, in a fallback, or after a test for some file."""


class Import(NamedTuple):
    """One import statement; `import a, b` is two. `versions` are the Pythons that run it."""

    module: str
    """The name as written, with the leading dots of a relative import."""
    names: Sequence[str]
    """The names after `from module import`; empty for a plain `import module`."""
    line: int
    column: int
    timing: Timing
    versions: Versions
    guarded: bool = False
    """Whether its failure is caught, or it runs only on some condition."""
    readiness: Readiness = "none"
    lazy_on: Versions = NO_VERSION
    """The Pythons on which it waits for a name's first use, if that is not at import time."""

    @property
    def position(self) -> tuple[int, int]:
        return self.line, self.column


class Load(NamedTuple):
    """An import that may run at import time, even if through a function or a lazy-import table."""

    module: str
    names: Sequence[str]


def qualify(module: str, name: str) -> str:
    """Return the dotted name of what `from module import name` asks for."""
    return module + name if module.endswith(".") else f"{module}.{name}"


# Besides functions, `Statement.used_in` can name these places where an imported name is used.
IMPORT_TIME = ""
ANNOTATIONS = ":"
UNQUOTED = "::"  # Annotations that the interpreter evaluates.
MAX_IMPORT_COPIES = 3
"""The most functions that one import may be moved into."""


class Statement(NamedTuple):
    """A top-level statement, with what a fix needs to know before it moves an import."""

    first_line: int
    last_line: int
    depends_on_line: int
    """The last line that binds a name which the statement reads as it runs."""
    used_in: Sequence[str] | None
    """The functions and markers that say where an import's names are used; None if no import."""

    @property
    def can_be_moved(self) -> bool:
        """Whether it is an import that only annotations and a few functions use."""
        if not self.used_in or IMPORT_TIME in self.used_in:
            return False
        return len(set(self.used_in) - {ANNOTATIONS, UNQUOTED}) <= MAX_IMPORT_COPIES


IsType: TypeAlias = Literal["no", "likely", "yes"]
"""Whether something is a type, and so may be an operand of `|`."""


class Global(NamedTuple):
    """A name that the module binds at its top level, or `*` where it makes names at run time."""

    name: str
    origin: str | None
    """The dotted name that it is imported from, if that is certain."""
    is_type: IsType
    """Whether `name | None` would work, as far as this module can tell."""
    alias_of: str | None = None
    """The imported name that is assigned to it, and that must be a type if this is to be one."""


Usage: TypeAlias = Literal["annotation", "type", "value"]
"""`annotation` is never evaluated by the interpreter; `type` is, but only to stand for a type."""


class Reference(NamedTuple):
    """A use of an imported name, or of a deprecated one."""

    name: str
    """The dotted name with aliases resolved; it starts with dots after a relative import."""
    line: int
    column: int
    usage: Usage
    versions: Versions
    shadowed: Sequence[str]
    """The built-in types that mean something else here."""
    operands: Sequence[str] | None
    """The names that must be types if its modern form is to work; None if that cannot work.

    They are the items of its subscript, if it is a union, and what `|` joins it with.
    """
    is_hashed: bool
    """Whether it holds an argument list and is inside another subscript, which will hash it."""
    is_union: bool
    """Whether it is `Optional[...]` or `Union[...]` by that name, so that its items were read."""
    is_called: bool


class UsedName(NamedTuple):
    """A name that references have. It spares reading them, as most names are used many times."""

    name: str
    is_used_as_type: bool


OWN_MODULE = ":"
"""The prefix of a `Reference.name` that refers to a definition in the same module."""


class Deprecation(NamedTuple):
    """A function, class or method that is marked `@deprecated`."""

    name: str
    message: str


FeatureKind: TypeAlias = Literal["syntax", "module", "import", "name", "method", "keyword", "type"]
"""A `module` is a whole one. A `method` is known by its name alone, and not by its object."""


class NewFeature(NamedTuple):
    """A use of something that came after Python 3.8."""

    kind: FeatureKind
    name: str
    """A dotted name, or a phrase for syntax."""
    minor: int
    """It came with Python 3.`minor`."""
    line: int
    column: int
    versions: Versions = EVERY_VERSION
    """The Pythons that run the line."""


class ScriptPython(NamedTuple):
    """The Pythons that a script's own `requires-python` allows, in a PEP 723 comment."""

    oldest: str
    newest: str | None


class Fallback(NamedTuple):
    """Lines that are there for old Pythons or old callers, and so may use what is deprecated."""

    first_line: int
    last_line: int
    versions: Versions
    """The Python versions on which the lines are known to run anyway."""


class ImportTimeCall(NamedTuple):
    name: str
    """The dotted name of the function, with aliases resolved."""
    line: int
    column: int
    via_function: str | None
    """The function of this module that is called here and makes the call, if it is indirect."""
    literals: Sequence[str]
    """The arguments, such as the mode of `open`; "" for each that is not a string literal."""


class VariableRead(NamedTuple):
    """A read of an environment variable."""

    name: str
    line: int
    column: int
    default: str | None
    """The source text of the default, if it is a literal."""


class Idiom(NamedTuple):
    """A dated idiom or a code smell. `kind` selects a message, and `subject` is filled into it."""

    kind: str
    line: int
    column: int
    subject: str = ""


StringUse: TypeAlias = Literal[
    "import", "load", "patch", "member", "table", "key", "text", "exempt"
]
"""What is done with a dotted string.

- `import`: it is imported, so it must be a module.
- `load`: it is loaded, so it must be a module or something in one.
- `patch`: the same, but `mock` also patches a built-in name that a module does not bind.
- `member`: like `patch`, but only its last part is written here.
- `table`: it is a value in a dictionary of such strings.
- `key`: it is the key of a dictionary, where a module's name is usually a logger's.
- `text`: nothing shows what it is for.
- `exempt`: it need not lead anywhere, as it is a label such as a logger's, a fragment, or may fail.
"""


class DottedString(NamedTuple):
    """A string like `a.b.c` or `a.b:c`."""

    text: str
    line: int
    column: int
    use: StringUse
    table_line: int = 0
    """The line on which its dictionary starts, if its use is `table`."""


class MethodUse(NamedTuple):
    """An attribute of an object whose class was inferred. Only pylint supplies these."""

    method: str
    line: int
    column: int
    classes: Sequence[str]
    """The classes in method resolution order, up to the one that defines the method."""
    deprecation: str | None
    """The message of its `@deprecated`, if any."""
