"""Steps: what a module does when it is imported, as far as that can affect other imports.

A name that starts with `/` is local to a class body or a function. The last field of each step is
a tag, which tells its class when it is read back from JSON.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from lintwell.core.model.facts import interned
from lintwell.core.model.versions import NO_VERSION, Versions

Block: TypeAlias = Sequence[Any]
"""Steps, in the order in which they run."""

RESULT = "/"
"""The local name in which a module's `__getattr__` leaves its return value."""


class ImportModule(NamedTuple):
    line: int
    column: int
    """The column of the import, or 0 if it should never be reported."""
    module: str
    alias: str | None
    top: str = ""
    """The name bound to the top-level package if there is no alias, as in `import a.b`."""
    lazy_on: Versions = NO_VERSION
    """The Pythons on which it waits until the name is used."""
    tag: str = "import"


class ImportFrom(NamedTuple):
    line: int
    column: int
    module: str
    names: Sequence[Sequence[str]]
    """Pairs of an imported name and the name that it is bound to."""
    lazy_on: Versions = NO_VERSION
    tag: str = "from"


class ImportUnknown(NamedTuple):
    """A call of `import_module` with a name that is computed at run time."""

    line: int
    package: str
    """The package that must contain the module, or `.` if that is unknown."""
    tag: str = "unknown"


class Bind(NamedTuple):
    line: int
    name: str
    value: str | None = None
    """The dotted name on the right side, if the assignment only makes an alias."""
    tag: str = "bind"


class BindStrings(NamedTuple):
    """An assignment to a list that controls imports, such as `__all__` or `INSTALLED_APPS`."""

    line: int
    name: str
    parts: Sequence[Sequence[str] | str | None]
    """Literal strings, the dotted name of another such list, or None for anything else."""
    removed_item: str | None = None
    tag: str = "strings"


class Define(NamedTuple):
    line: int
    name: str
    always_runs: bool
    """Whether a call is certain to run the body, because its only decorators are caches."""
    tag: str = "def"


class Delete(NamedTuple):
    line: int
    name: str
    tag: str = "del"


class Read(NamedTuple):
    line: int
    name: str
    is_annotation: bool = False
    tag: str = "read"


class Write(NamedTuple):
    """An assignment to an attribute of the module `name`, or to any of them for `*`."""

    line: int
    name: str
    attribute: str
    tag: str = "write"


class Call(NamedTuple):
    line: int
    name: str
    passes_module_name: bool = False
    """Whether it passes `__name__` and drops the result, as in `lazy.install(__name__)`."""
    tag: str = "call"


class BindAnyName(NamedTuple):
    """Code after which the module may hold any name: it fills `globals()`, or replaces itself."""

    line: int
    via_sys_modules: bool = False
    replaces_module: bool = False
    tag: str = "open"


class MayRaise(NamedTuple):
    """Code in a `try` that may raise for reasons of its own."""

    line: int
    tag: str = "risk"


class Raise(NamedTuple):
    line: int
    error: str | None
    """The name of the exception class, or None for a bare `raise`."""
    tag: str = "raise"


class Arm(NamedTuple):
    """One test of a `Branch`, with the Python versions on which it may be true or false."""

    true_on: Versions
    false_on: Versions
    test: Block
    body: Block


class Branch(NamedTuple):
    """An `if` with its `elif`s, and anything else that may or may not run."""

    line: int
    arms: Sequence[Arm]
    tag: str = "branch"


class Handler(NamedTuple):
    errors: Sequence[str]
    """The names of the exception classes that it catches, with `?` for an unknown one."""
    body: Block


class Try(NamedTuple):
    line: int
    body: Block
    handlers: Sequence[Handler]
    orelse: Block = ()
    final: Block = ()
    tag: str = "try"


class Program(NamedTuple):
    """All the steps of one module: those of its top level, and those that others may call."""

    body: Block = ()
    functions: Mapping[str, Block] = {}
    """The functions that are called on import or that import something, by line number."""
    lazy: Mapping[str, Block] = {}
    """What the module's `__getattr__` does for each name that it is known to provide."""
    lazy_only: bool = False
    """Whether `__getattr__` provides no names besides those in `lazy`."""
    ready: Mapping[str, Block] = {}
    """The `ready` method of each Django `AppConfig`, by class name."""
    autodiscovers: Sequence[str] = ()
    """The module names that it passes to Django's `autodiscover_modules`."""
    django_settings: str | None = None

    def body_of(self, function: Define) -> Block:
        return self.functions.get(str(function.line), ())

    def all_steps(self) -> list[Any]:
        return [step for block in (self.body, *self.functions.values()) for step in flatten(block)]

    def decoded(self) -> "Program":
        return self._replace(
            body=_decode(self.body),
            functions={line: _decode(block) for line, block in self.functions.items()},
            lazy={name: _decode(block) for name, block in self.lazy.items()},
            ready={name: _decode(block) for name, block in self.ready.items()},
        )


class StepsDigest(NamedTuple):
    """A digest of a module's `Program` that stays the same if its steps only move."""

    digest: str


_BINDING_STEPS = (ImportModule, ImportFrom, Bind, BindStrings, Define, Delete, Write, BindAnyName)
_SIMPLE_STEPS = (*_BINDING_STEPS, ImportUnknown, Read, Call, MayRaise, Raise)
_CLASS_BY_TAG = {kind._field_defaults["tag"]: kind for kind in _SIMPLE_STEPS}


def _decode(rows: Block) -> Block:
    """Return the steps that these JSON rows stand for."""
    return [
        tuple.__new__(kind, interned(row))
        if (kind := _CLASS_BY_TAG.get(row[-1]))
        else _decode_compound(row)
        for row in rows
    ]


def _decode_compound(row: Sequence[Any]) -> Branch | Try:
    if row[-1] == "branch":
        arms = [
            Arm(true, false, _decode(test), _decode(body)) for true, false, test, body in row[1]
        ]
        return Branch(row[0], arms)
    line, body, handlers, orelse, final, _ = row
    handlers = [Handler(errors, _decode(steps)) for errors, steps in handlers]
    return Try(line, _decode(body), handlers, _decode(orelse), _decode(final))


def flatten(block: Block) -> list[Any]:
    """Return the steps of a block, with each branch and `try` replaced by the steps inside it."""
    steps = []
    for step in block:
        if isinstance(step, Branch | Try):
            for inner in inner_blocks(step):
                steps += flatten(inner)
        else:
            steps.append(step)
    return steps


def inner_blocks(step: Branch | Try) -> list[Block]:
    if isinstance(step, Branch):
        return [block for arm in step.arms for block in (arm.test, arm.body)]
    return [step.body, *(handler.body for handler in step.handlers), step.orelse, step.final]


def is_star(step: Any) -> bool:
    return isinstance(step, ImportFrom) and step.names[0][0] == "*"


def names_bound_by(step: Any) -> list[str]:
    if isinstance(step, ImportFrom):
        return [name for _, name in step.names]
    if isinstance(step, ImportModule):
        return [step.alias or step.top]
    return [step.name] if isinstance(step, Bind | BindStrings | Define) else []
