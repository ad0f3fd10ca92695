"""What a module does when it is imported, as far as that bears on other imports.

A name that starts with `/` is local to a class body or a function. Each step ends in a tag, by
which `load` knows it again after a trip through JSON.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from lintwell.core.model.versions import Versions

Block: TypeAlias = Sequence[Any]
"""Steps, in the order in which they run."""

RESULT = "/"
"""The local name in which a module's `__getattr__` leaves its answer."""


class ImportModule(NamedTuple):
    line: int
    column: int
    """0 where no statement is to blame."""
    module: str
    alias: str | None
    """None binds the top package, as `import a.b` does."""
    top: str = ""
    """The name that the top package is then bound to."""
    tag: str = "import"


class ImportFrom(NamedTuple):
    line: int
    column: int
    module: str
    names: Sequence[Sequence[str]]
    """Each as it is called there, and here."""
    tag: str = "from"


class ImportUnknown(NamedTuple):
    """`import_module` of a name that is worked out at run time."""

    line: int
    package: str
    """The package that it must lie in."""
    tag: str = "unknown"


class Bind(NamedTuple):
    line: int
    name: str
    value: str | None = None
    """The dotted name that it is a plain alias of."""
    tag: str = "bind"


class BindStrings(NamedTuple):
    """A list that steers imports: `__all__` or `INSTALLED_APPS`."""

    line: int
    name: str
    parts: Sequence[Sequence[str] | str | None]
    """Literal strings, the dotted name of another such list, or None for anything else."""
    removes: str | None = None
    tag: str = "strings"


class Define(NamedTuple):
    line: int
    name: str
    plain: bool
    """A call certainly runs it: it has no decorator but a cache."""
    tag: str = "def"


class Delete(NamedTuple):
    line: int
    name: str
    tag: str = "del"


class Read(NamedTuple):
    line: int
    name: str
    annotation: bool = False
    tag: str = "read"


class Write(NamedTuple):
    """An assignment to another module's attribute, or to any of them for `*`."""

    line: int
    name: str
    attribute: str
    tag: str = "write"


class Call(NamedTuple):
    line: int
    name: str
    hands_over: bool = False
    """It is given `__name__` and its result is dropped, as in `lazy.install(__name__)`."""
    tag: str = "call"


class Open(NamedTuple):
    """From here on the module may hold any name: it fills `globals()`, or replaces itself."""

    line: int
    by_name: bool = False
    """It was reached through `sys.modules`."""
    replaced: bool = False
    tag: str = "open"


class Risk(NamedTuple):
    """Code in a `try` that may raise for reasons of its own."""

    line: int
    tag: str = "risk"


class Raise(NamedTuple):
    line: int
    error: str | None
    """None raises the current one again."""
    tag: str = "raise"


class Arm(NamedTuple):
    true: Versions
    false: Versions
    """Where its test may be true, and where false."""
    test: Block
    body: Block


class Branch(NamedTuple):
    """An `if` with its `elif`s, and anything else that may or may not run."""

    line: int
    arms: Sequence[Arm]
    tag: str = "branch"


class Handler(NamedTuple):
    errors: Sequence[str]
    """`?` stands for what cannot be told."""
    body: Block


class Try(NamedTuple):
    line: int
    body: Block
    handlers: Sequence[Handler]
    orelse: Block = ()
    final: Block = ()
    tag: str = "try"


class Program(NamedTuple):
    body: Block = ()
    functions: Mapping[str, Block] = {}
    """By line: those that the module calls on import, and those that import something."""
    lazy: Mapping[str, Block] = {}
    """What the module's `__getattr__` does for each name that it plainly provides."""
    lazy_only: bool = False
    """It provides no others."""
    ready: Mapping[str, Block] = {}
    """By class: what the `ready` methods of Django's application configurations do."""
    discovers: Sequence[str] = ()
    """The modules that it has Django look for in every application."""
    django_settings: str | None = None

    def body_of(self, function: Define) -> Block:
        return self.functions.get(str(function.line), ())

    def loaded(self) -> "Program":
        return self._replace(
            body=load(self.body),
            functions={line: load(block) for line, block in self.functions.items()},
            lazy={name: load(block) for name, block in self.lazy.items()},
            ready={name: load(block) for name, block in self.ready.items()},
        )


_SIMPLE = (ImportModule, ImportFrom, ImportUnknown, Bind, BindStrings, Define, Delete, Read)
_BY_TAG = {kind._field_defaults["tag"]: kind for kind in (*_SIMPLE, Write, Call, Open, Risk, Raise)}


def load(rows: Block) -> Block:
    return [
        tuple.__new__(kind, row) if (kind := _BY_TAG.get(row[-1])) else _load_compound(row)
        for row in rows
    ]


def _load_compound(row: Sequence[Any]) -> Branch | Try:
    if row[-1] == "branch":
        arms = [Arm(true, false, load(test), load(body)) for true, false, test, body in row[1]]
        return Branch(row[0], arms)
    line, body, handlers, orelse, final, _ = row
    handlers = [Handler(errors, load(steps)) for errors, steps in handlers]
    return Try(line, load(body), handlers, load(orelse), load(final))


def flatten(block: Block) -> list[Any]:
    """The simple steps of a block and of all the blocks inside it."""
    steps = []
    for step in block:
        if isinstance(step, Branch | Try):
            for inner in _blocks_of(step):
                steps += flatten(inner)
        else:
            steps.append(step)
    return steps


def _blocks_of(step: Branch | Try) -> list[Block]:
    if isinstance(step, Branch):
        return [block for arm in step.arms for block in (arm.test, arm.body)]
    return [step.body, *(handler.body for handler in step.handlers), step.orelse, step.final]


def names_bound_by(step: Any) -> list[str]:
    if isinstance(step, ImportFrom):
        return [name for _, name in step.names]
    if isinstance(step, ImportModule):
        return [step.alias or step.top]
    return [step.name] if isinstance(step, Bind | BindStrings | Define) else []
