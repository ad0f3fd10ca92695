"""The state of an imaginary interpreter: its modules, their names, and its stack."""

from collections.abc import Generator, Mapping, Sequence
from enum import Enum
from typing import Any, NamedTuple, TypeAlias

from lintwell.core.model.versions import Version
from lintwell.packs.python.crash.units import Unit
from lintwell.packs.python.steps import Block, Define

Task: TypeAlias = Generator["Task", None, Any]
"""A piece of the replay. It yields another to have it run first, in place of a recursive call."""


class Unknown(Enum):
    VALUE = "bound to something that does not matter"
    IF_BOUND = "perhaps not even bound"


class Function(NamedTuple):
    unit: Unit
    step: Define


class Strings(NamedTuple):
    items: Sequence[str]
    exact: bool
    doubtful: frozenset[str] = frozenset()
    """The items that a branch may have left out."""


class Site(NamedTuple):
    """One line of a traceback."""

    unit: Unit
    line: int
    statement: tuple[int, int] | None
    """The line and column of the import that is to blame, if one is."""
    imported: str


class Crash(NamedTuple):
    """A name was read before its module had got as far as binding it."""

    error: str
    name: str
    owner: Unit
    """The module that had not finished."""
    chain: Sequence[Site]
    """From the first module to the failing read."""
    loop: Sequence[Site]
    python: Version | None = None
    """Set if a version guard has a say in it."""

    @property
    def description(self) -> str:
        python = f" on Python {self.python}" if self.python else ""
        needs = f"{self.error}{python}: {self.chain[-1].unit.name} needs"
        if self.error == "AttributeError" and self.owner.name.endswith(f".{self.name}"):
            return f"{needs} `{self.owner.name}` before that module has finished"
        return f"{needs} `{self.name}` before {self.owner.name} has defined it"


class Lost(NamedTuple):
    """A name that a cycle left unbound for good: a star came too early, or an error was hidden."""

    cause: Crash


Value: TypeAlias = Unknown | Unit | Function | Strings | Lost


class RaisedError(Exception):
    def __init__(self, error: str, crash: Crash | None = None) -> None:
        self.error = error
        self.crash = crash


class UndecidedError(Exception):
    """What the interpreter would do next cannot be told."""


_PRESET = ("__name__", "__doc__", "__file__", "__path__", "__package__", "__spec__", "__loader__")


class Namespace:
    def __init__(self, unit: Unit, depth: int = 0, unseen: int = 0) -> None:
        self.unit = unit
        self.depth = depth
        """Where its frame is on the stack while it runs."""
        self.unseen = unseen
        """The units that dynamic imports may have loaded before it started."""
        self.values: dict[str, Value] = dict.fromkeys(_PRESET, Unknown.VALUE)
        self.imports: dict[str | Unit, Any] = {}
        """The last step that imported each name, and each unit."""
        self.open = False
        self.replaced = False
        self.peculiar = False
        """What it holds depends on the order of imports."""
        self.by_version: Version | None = None
        """The Python of the replay, once a version guard has had a say."""


class Frame:
    def __init__(self, namespace: Namespace, block: Block, *, writable: bool = True) -> None:
        self.block = block
        self.namespace = namespace
        self.unit = namespace.unit
        self.writable = writable
        """A finished namespace is shared between replays, so a function must leave it as it is."""
        self.locals: dict[str, Value] = {}
        self.step: Any = None
        self.importing = ""
        self.doubt = 0
        """How many branches that may not be taken it is in."""
        self.handling: RaisedError | None = None
        self.calls: dict[tuple[int, bool], Value] | None = None
        """In a function: the results of all that have run since a module's body called one."""

    def get(self, name: str) -> Value | None:
        return (self.locals if name[0] == "/" else self.namespace.values).get(name)

    def bind(self, name: str, value: Value) -> None:
        if name[0] == "/":
            self.locals[name] = self._merged(self.locals.get(name), value)
        elif self.writable:
            values = self.namespace.values
            values[name] = self._merged(values.get(name), value)

    def unbind(self, name: str) -> None:
        if self.doubt:
            self.bind(name, Unknown.IF_BOUND)
        elif self.writable:
            (self.locals if name[0] == "/" else self.namespace.values).pop(name, None)

    def _merged(self, old: Value | None, new: Value) -> Value:
        if not self.doubt or old == new:
            return new
        if isinstance(new, Strings):
            earlier = old if isinstance(old, Strings) else Strings((), exact=False)
            doubtful = earlier.doubtful | new.doubtful | (set(earlier.items) ^ set(new.items))
            return Strings(list(dict.fromkeys([*earlier.items, *new.items])), False, doubtful)
        if old is None:
            return new if isinstance(new, Unit) else Unknown.IF_BOUND
        return Unknown.IF_BOUND if Unknown.IF_BOUND in (old, new) else Unknown.VALUE


class Outcome(NamedTuple):
    """What came of importing a module first. The first four are sets of units."""

    finished: int = 0
    touched: int = 0
    unseen: int = 0
    peculiar: int = 0
    namespaces: Mapping[Unit, Namespace] = {}
    """Those of the peculiar ones."""
    failure: RaisedError | UndecidedError | None = None
    deepest: int = 0

    @property
    def crash(self) -> Crash | None:
        return self.failure.crash if isinstance(self.failure, RaisedError) else None


def drive(task: Task) -> None:
    """Run a task and all that it yields, on a stack that can grow as deep as it likes."""
    stack = [task]
    failure: Exception | None = None
    while stack:
        try:
            stack.append(stack[-1].throw(failure) if failure else next(stack[-1]))
            failure = None
        except StopIteration:
            stack.pop()
            failure = None
        except (RaisedError, UndecidedError) as error:
            stack.pop()
            failure = error.with_traceback(None)
    if failure:
        raise failure
