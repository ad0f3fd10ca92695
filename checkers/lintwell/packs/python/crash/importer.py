"""The import system: loading modules, and getting names out of them."""

import importlib
from collections.abc import Callable, Iterable

from lintwell.packs.python.crash import blame
from lintwell.packs.python.crash.control import Control
from lintwell.packs.python.crash.definitions import still_to_bind
from lintwell.packs.python.crash.state import (
    Frame,
    Function,
    Lost,
    Namespace,
    RaisedError,
    Strings,
    Task,
    Unknown,
    Value,
)
from lintwell.packs.python.crash.sys_modules import SysModules
from lintwell.packs.python.crash.units import Unit
from lintwell.packs.python.steps import RESULT, Block, ImportFrom, ImportModule


class Importer:
    def __init__(
        self, modules: SysModules, control: Control, run: Callable[[Block, Frame], Task]
    ) -> None:
        self._modules = modules
        self._control = control
        self._run = run
        self.stack: list[Frame] = []

    def require(self, unit: Unit) -> Task:
        """Parent packages run first, and may import the unit themselves."""
        if unit.parent and unit not in self._modules:
            yield from self.require(unit.parent)
        if unit not in self._modules:
            is_fatal = not (self._control.doubt or self._control.handlers)
            if not self._modules.take_over(unit, failures_too=is_fatal):
                yield self._load(unit)

    def enter(self, frame: Frame) -> Task:
        self.stack.append(frame)
        try:
            yield from self._run(frame.block, frame)
        finally:
            self.stack.pop()

    def call(self, function: Function, block: Block) -> Task:
        """Run part of one of a module's functions, and give what it left in `RESULT`."""
        namespace = self._modules.namespace(function.unit)
        if not namespace:
            return Unknown.VALUE
        frame = Frame(namespace, block, writable=function.unit in self._modules.running)
        frame.doubt = self._control.doubt
        # Once for each call that a module makes: the paths through a call graph are countless.
        earlier = self.stack[-1].calls
        calls = frame.calls = {} if earlier is None else earlier
        key = id(block), bool(frame.doubt)
        if key in calls:
            self._control.risk()
        else:
            calls[key] = Unknown.VALUE
            yield self.enter(frame)
            calls[key] = frame.locals.get(RESULT, Unknown.VALUE)
        return calls[key]

    def import_module(self, step: ImportModule, frame: Frame) -> Task:
        unit = yield from self._request(step, frame)
        value: Value = Unknown.VALUE
        if unit and step.alias is None:
            value = unit.top
            yield from self.require(unit.top)
        elif unit:
            # `import a.b as c` asks `a` for `b`, and falls back on sys.modules.
            parent = self._modules.namespace(unit.parent) if unit.parent else None
            attributes = parent.values if parent and step.alias != RESULT else {}
            value = attributes.get(unit.location[-1]) or unit
        frame.bind(step.alias or step.top, Unknown.VALUE if isinstance(value, Lost) else value)
        self._note(step.alias or step.top, frame)

    def import_from(self, step: ImportFrom, frame: Frame) -> Task:
        unit = yield from self._request(step, frame)
        if step.names[0][0] == "*" and not unit and step.module in _ALWAYS_THERE:
            for name in _public_names(step.module):
                frame.bind(name, Unknown.VALUE)
            return
        if step.names[0][0] == "*":
            yield from self._import_star(unit, frame)
            return
        if unit and unit.is_package:
            yield from self._load_children(unit, [name for name, _ in step.names], frame)
        for name, alias in step.names:
            value = (yield from self._member(unit, name)) if unit else None
            frame.bind(alias, value or Unknown.VALUE)
            self._note(alias, frame)

    def attribute(self, unit: Unit, name: str, error: str) -> Task:
        """The value of a module's attribute. `error` says whether `from` or a dot asks for it."""
        namespace = self._modules.namespace(unit)
        if not namespace:
            return Unknown.VALUE
        value = namespace.values.get(name)
        if value and not isinstance(value, Lost):
            return value
        child = unit.child(name)
        # A submodule becomes an attribute once it has finished; `from` does not wait for that.
        must_wait = error != "ImportError" and child in self._modules.running
        if child and child in self._modules and not must_wait:
            return child
        if lazy := (yield from self._lazy_attribute(namespace, name, child)):
            return lazy
        self._missing(namespace, name, child, error)
        self._control.risk(error)
        return Unknown.VALUE

    def _member(self, unit: Unit, name: str) -> Task:
        """`from` takes an AttributeError in `__getattr__` for a no; a package is asked twice."""
        for _ in range(1 + unit.is_package):
            try:
                return (yield from self.attribute(unit, name, "ImportError"))
            except RaisedError as raised:
                if raised.error != "AttributeError":
                    raise
                crash = raised.crash
        raise RaisedError("ImportError", crash and crash._replace(error="ImportError"))

    def _missing(self, namespace: Namespace, name: str, child: Unit | None, error: str) -> None:
        running, value, crash = self._modules.running, namespace.values.get(name), None
        if isinstance(value, Lost):
            crash = blame.too_late(error, name, value, self.stack)
        elif child and child in running:
            crash = blame.too_early(error, name, running[child], self.stack)
        elif namespace.unit in running and blame.will_bind(namespace, name, self.stack):
            crash = blame.too_early(error, name, namespace, self.stack)
        if crash:
            raise RaisedError(error, crash)

    def _lazy_attribute(self, namespace: Namespace, name: str, child: Unit | None) -> Task:
        """What a module answers for a name that it does not hold; None if it plainly refuses."""
        unit, getter = namespace.unit, namespace.values.get("__getattr__")
        program = self._modules.program(unit)
        if namespace.replaced and not child:
            self._modules.unseen |= unit.family
        if isinstance(getter, Function) and not namespace.replaced:
            if name in program.lazy:
                return (yield from self.call(getter, program.lazy[name]))
            if program.lazy_only and not namespace.open:
                return None
            guess = (
                self.require(child) if child else self.call(getter, program.body_of(getter.step))
            )
            yield from self._control.perhaps(guess, self.stack[-1])
        return Unknown.VALUE if getter or namespace.open else None

    def _load(self, unit: Unit) -> Task:
        body = self._modules.program(unit).body
        try:
            yield from self.enter(Frame(self._modules.start(unit, len(self.stack)), body))
        except RaisedError:
            self._modules.drop(unit)  # The next import of it runs it again.
            raise
        self._modules.finish(unit)

    def _request(self, step: ImportModule | ImportFrom, frame: Frame) -> Task:
        unit = frame.unit.find(step.module)
        if unit:
            yield from self._import(unit, frame)
        if not (unit and unit.module) and step.module.partition(".")[0] not in _ALWAYS_THERE:
            self._control.risk("ModuleNotFoundError")
        return unit

    def _import(self, unit: Unit, frame: Frame) -> Task:
        frame.importing = unit.name
        self._note(unit, frame)
        return self.require(unit)

    def _note(self, imported: str | Unit, frame: Frame) -> None:
        if frame.writable:
            frame.namespace.imports[imported] = frame.step

    def _load_children(self, package: Unit, names: list[str], frame: Frame) -> Task:
        namespace = self._modules.namespace(package)
        for name in names:
            child = package.child(name)
            held = namespace.values.get(name) if namespace else None
            if child and (held is None or held is child or isinstance(held, Lost)):
                yield from self._import(child, frame)
            elif child and held is Unknown.IF_BOUND:
                yield from self._control.perhaps(self._import(child, frame), frame)
        frame.importing = package.name

    def _import_star(self, unit: Unit | None, frame: Frame) -> Task:
        source = unit and self._modules.namespace(unit)
        listed = source.values.get("__all__") if source else None
        if source and isinstance(listed, Strings):
            task = self._import_listed(source.unit, list(listed.items), frame)
            yield from task if listed.exact else self._control.perhaps(task, frame)
        elif source:
            self._import_public(source, frame, exact=listed is None)
        if not source or source.open or not (listed is None or getattr(listed, "exact", False)):
            frame.namespace.open = True

    def _import_listed(self, unit: Unit, names: list[str], frame: Frame) -> Task:
        yield from self._load_children(unit, names, frame)
        for name in names:
            frame.bind(name, (yield from self.attribute(unit, name, "AttributeError")))

    def _import_public(self, source: Namespace, frame: Frame, *, exact: bool) -> None:
        for name, value in list(source.values.items()):
            if name[0] != "_" and not (isinstance(value, Lost) and frame.get(name)):
                frame.bind(name, value if exact else Unknown.IF_BOUND)
        frame.namespace.peculiar |= source.peculiar
        if source.unit in self._modules.running and exact and not source.open:
            self._miss_the_rest(source, frame)

    def _miss_the_rest(self, source: Namespace, frame: Frame) -> None:
        """A star takes what a half-way module has so far, and never gets the other names."""
        frame.namespace.peculiar = True
        crash = not self._control.doubt and blame.too_early("", "*", source, self.stack)
        for name in still_to_bind(source.unit, self.stack[source.depth].step.line):
            if name[0] not in "_*/" and frame.get(name) is None:
                frame.bind(name, Lost(crash) if crash else Unknown.IF_BOUND)


def _public_names(standard_module: str) -> Iterable[str]:
    module = importlib.import_module(standard_module)
    return getattr(module, "__all__", None) or [name for name in dir(module) if name[0] != "_"]


# The rest of the standard library differs between platforms and versions.
_ALWAYS_THERE = frozenset(
    {"__future__", "abc", "argparse", "ast", "collections", "contextlib", "copy", "dataclasses"}
    | {"datetime", "decimal", "enum", "functools", "importlib", "inspect", "io", "itertools"}
    | {"json", "logging", "math", "operator", "os", "pathlib", "re", "string", "sys", "textwrap"}
    | {"threading", "time", "traceback", "types", "typing", "warnings", "weakref"}
)
