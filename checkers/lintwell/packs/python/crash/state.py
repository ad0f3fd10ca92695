"""The state of the simulated interpreter that replays imports: its modules, names and stack.

A unit is a module or a package. A set of units is an integer with one bit for each.
"""

from collections.abc import Generator, Mapping, Sequence
from enum import Enum
from typing import Any, NamedTuple, TypeAlias

from lintwell.core.model.versions import Version
from lintwell.packs.python.crash.units import Unit
from lintwell.packs.python.steps import Block, Define

Task: TypeAlias = Generator["Task", None, Any]
"""A coroutine of the replay. It yields another task to run it, which avoids deep recursion."""


class Unknown(Enum):
    VALUE = "bound to something that does not matter"
    IF_BOUND = "perhaps not even bound"


class Callee(NamedTuple):
    unit: Unit
    step: Define


class LazyImport(NamedTuple):
    """A name that a lazy import has bound. Reading it runs `block`, which gives its value."""

    unit: Unit
    block: Block


class StringList(NamedTuple):
    items: Sequence[str]
    is_exact: bool
    """Whether a real run is certain to give just these items."""
    uncertain_items: frozenset[str] = frozenset()


class Site(NamedTuple):
    """One line of a traceback, with the name of the module that is `imported` or read there."""

    unit: Unit
    line: int
    statement: tuple[int, int] | None
    """The line and column of the import to report, if there is one."""
    imported: str


class Crash(NamedTuple):
    """A read of `name` before the module `unfinished` binds it. `error` is the class raised."""

    error: str
    name: str
    unfinished: Unit
    chain: Sequence[Site]
    """The traceback, from the first module to the failing read."""
    cycle: Sequence[Site]
    """The lines that form the import cycle, starting in the unfinished module."""
    python: Version | None = None
    """The Python version, if the crash depends on a version check."""

    @property
    def description(self) -> str:
        python = f" on Python {self.python}" if self.python else ""
        start = f"{self.error}{python}: {self.chain[-1].unit.name} needs"
        if self.error == "AttributeError" and self.unfinished.name.endswith(f".{self.name}"):
            return f"{start} `{self.unfinished.name}` before that module has finished"
        return f"{start} `{self.name}` before {self.unfinished.name} has defined it"


class LeftUnbound(NamedTuple):
    """A name that will never be bound: a star import ran too early, or a crash was swallowed."""

    cause: Crash


Value: TypeAlias = Unknown | Unit | Callee | LazyImport | StringList | LeftUnbound


class RaisedError(Exception):
    def __init__(self, class_name: str, crash: Crash | None = None) -> None:
        self.class_name = class_name
        self.crash = crash


class UndecidedError(Exception):
    """The replay cannot tell what a real interpreter would do next."""


_DUNDERS = ("__name__", "__doc__", "__file__", "__path__", "__package__", "__spec__", "__loader__")


class Namespace:
    def __init__(self, unit: Unit, frame_index: int = 0, maybe_loaded: int = 0) -> None:
        self.unit = unit
        self.frame_index = frame_index
        self.maybe_loaded = maybe_loaded
        """The units that dynamic imports may have loaded before this module started."""
        self.values: dict[str, Value] = dict.fromkeys(_DUNDERS, Unknown.VALUE)
        self.imports: dict[str | Unit, Any] = {}
        """The last step that imported each name, and each unit."""
        self.may_hold_any_name = False
        self.replaced_itself = False
        self.is_order_dependent = False
        self.checked_version: Version | None = None
        """The Python version of the replay, once a version check here has depended on it."""


class Frame:
    """A running module body or function. Its local names start with `/`."""

    def __init__(self, namespace: Namespace, block: Block, *, is_writable: bool = True) -> None:
        self.block = block
        self.namespace = namespace
        self.unit = namespace.unit
        self.is_writable = is_writable
        """A finished namespace is shared between replays, so a function must leave it as it is."""
        self.locals: dict[str, Value] = {}
        self.step: Any = None
        self.imported_module = ""
        self.uncertain_depth = 0
        """The number of enclosing branches that may not be taken."""
        self.handled_error: RaisedError | None = None
        self.call_results: dict[tuple[int, bool], Value] | None = None
        """The results of the calls made since a module's body called a function."""

    def get(self, name: str) -> Value | None:
        return (self.locals if name[0] == "/" else self.namespace.values).get(name)

    def bind(self, name: str, value: Value) -> None:
        if name[0] == "/":
            self.locals[name] = self._value_after_binding(self.locals.get(name), value)
        elif self.is_writable:
            values = self.namespace.values
            values[name] = self._value_after_binding(values.get(name), value)

    def unbind(self, name: str) -> None:
        if self.uncertain_depth:
            self.bind(name, Unknown.IF_BOUND)
        elif self.is_writable:
            (self.locals if name[0] == "/" else self.namespace.values).pop(name, None)

    def _value_after_binding(self, old: Value | None, new: Value) -> Value:
        if not self.uncertain_depth or old == new:
            return new
        if isinstance(new, StringList):
            old = old if isinstance(old, StringList) else StringList((), is_exact=False)
            changed = set(old.items) ^ set(new.items)
            items = list(dict.fromkeys([*old.items, *new.items]))
            return StringList(items, False, old.uncertain_items | new.uncertain_items | changed)
        if old is None:
            return new if isinstance(new, Unit) else Unknown.IF_BOUND
        return Unknown.IF_BOUND if Unknown.IF_BOUND in (old, new) else Unknown.VALUE


class Outcome(NamedTuple):
    """The result of importing one module first. The first four fields are sets of units."""

    finished: int = 0
    started: int = 0
    maybe_loaded: int = 0
    order_dependent: int = 0
    namespaces: Mapping[Unit, Namespace] = {}
    """The namespaces of the order-dependent units."""
    failure: RaisedError | UndecidedError | None = None
    max_import_depth: int = 0
    announced: int = 0
    """The units that a lazy import has named. Asking the package for one then imports it."""

    @property
    def crash(self) -> Crash | None:
        return self.failure.crash if isinstance(self.failure, RaisedError) else None


def run_task(task: Task) -> None:
    """Run a task and every task that it yields, on a list that has no recursion limit."""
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
