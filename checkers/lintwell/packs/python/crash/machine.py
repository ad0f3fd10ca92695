"""An interpreter for steps. It runs none of the project's code."""

from collections.abc import Callable
from typing import Any

from lintwell.core.model.versions import Version
from lintwell.packs.python import steps
from lintwell.packs.python.crash import blame
from lintwell.packs.python.crash.control import Control
from lintwell.packs.python.crash.importer import Importer
from lintwell.packs.python.crash.state import (
    Frame,
    Function,
    Lost,
    Namespace,
    Outcome,
    RaisedError,
    Strings,
    Task,
    UndecidedError,
    Unknown,
    Value,
    drive,
)
from lintwell.packs.python.crash.sys_modules import Shared, SysModules
from lintwell.packs.python.crash.units import Unit

_LAZY_ANNOTATIONS = Version(3, 14)


class Machine:
    """One interpreter, from its start until something fails."""

    def __init__(self, shared: Shared) -> None:
        self.modules = SysModules(shared)
        self._newest = shared.newest
        self._control = Control(self._run, newest=shared.newest)
        self.importer = Importer(self.modules, self._control, self._run)
        self._handlers: dict[type, Callable[[Any, Frame], Task | None]] = {
            steps.ImportModule: self.importer.import_module,
            steps.ImportFrom: self.importer.import_from,
            steps.ImportUnknown: self._import_unknown,
            steps.Bind: self._bind,
            steps.BindStrings: self._bind_strings,
            steps.Define: lambda step, frame: frame.bind(step.name, Function(frame.unit, step)),
            steps.Delete: lambda step, frame: frame.unbind(step.name),
            steps.Read: self._read,
            steps.Write: self._write,
            steps.Call: self._call,
            steps.Open: self._open,
            steps.Risk: lambda step, frame: self._control.risk(),
            steps.Raise: self._control.throw,
            steps.Branch: self._control.branch,
            steps.Try: self._control.attempt,
        }

    def perform(self, task: Task) -> Outcome:
        try:
            drive(task)
        except (RaisedError, UndecidedError) as failure:
            return self.modules.outcome(failure.with_traceback(None))
        return self.modules.outcome(None)

    def perhaps(self, task: Task, unit: Unit) -> Task:
        return self._control.perhaps(task, Frame(Namespace(unit), ()))

    def _run(self, block: steps.Block, frame: Frame) -> Task:
        for step in block:
            frame.step = step
            if task := self._handlers[type(step)](step, frame):
                yield from task

    def _evaluate(self, name: str, frame: Frame) -> Task:
        head, *attributes = name.split(".")
        value: Value = frame.get(head) or Unknown.VALUE
        if isinstance(value, Lost) and not frame.namespace.open:
            stack = self.importer.stack
            raise RaisedError("NameError", blame.too_late("NameError", head, value, stack))
        for attribute in attributes:
            if not isinstance(value, Unit):
                self._control.risk("AttributeError")
                return Unknown.VALUE
            value = yield from self.importer.attribute(value, attribute, "AttributeError")
        return Unknown.VALUE if isinstance(value, Lost) else value

    def _read(self, step: steps.Read, frame: Frame) -> Task | None:
        python = frame.unit.python(newest=self._newest)
        if step.annotation and python and python >= _LAZY_ANNOTATIONS:
            return None
        return self._evaluate(step.name, frame)

    def _bind(self, step: steps.Bind, frame: Frame) -> Task | None:
        if step.value:
            return self._bind_alias(step.name, step.value, frame)
        frame.bind(step.name, Unknown.VALUE)
        return None

    def _bind_alias(self, name: str, original: str, frame: Frame) -> Task:
        frame.bind(name, (yield from self._evaluate(original, frame)))

    def _bind_strings(self, step: steps.BindStrings, frame: Frame) -> Task:
        known: list[Strings] = []
        for part in step.parts:
            value: Value | None = Strings(part, exact=True) if part else None
            if isinstance(part, str):
                value = yield from self._evaluate(part, frame)
            known.append(value if isinstance(value, Strings) else Strings((), exact=False))
        items = [item for part in known for item in part.items if item != step.removes]
        doubtful = frozenset().union(*(part.doubtful for part in known))
        frame.bind(step.name, Strings(items, all(part.exact for part in known), doubtful))

    def _write(self, step: steps.Write, frame: Frame) -> Task:
        owner = yield from self._evaluate(step.name, frame)
        if isinstance(owner, Unit) and (namespace := self.modules.running.get(owner)):
            namespace.peculiar = True
            namespace.open |= step.attribute == "*"
            namespace.values[step.attribute] = Unknown.VALUE

    def _call(self, step: steps.Call, frame: Frame) -> Task:
        function = yield from self._evaluate(step.name, frame)
        if step.hands_over:
            frame.namespace.open = True
        if not isinstance(function, Function):
            return
        if body := self.modules.program(function.unit).body_of(function.step):
            task = self.importer.call(function, body)
            yield from task if function.step.plain else self._control.perhaps(task, frame)

    def _import_unknown(self, step: steps.ImportUnknown, frame: Frame) -> None:
        """A helper that imports by name most likely does so for the package that calls it."""
        self._control.risk()
        is_vague = step.package == "."
        for unit in {frame.unit, self._running()} if is_vague else {frame.unit}:
            if package := unit.find(step.package):
                self.modules.unseen |= package.family

    def _open(self, step: steps.Open, frame: Frame) -> None:
        """Through `sys.modules`, a helper can reach the module that called it."""
        for unit in {frame.unit, self._running()} if step.by_name else {frame.unit}:
            if namespace := self.modules.running.get(unit):
                namespace.open = True
                namespace.replaced |= step.replaced

    def _running(self) -> Unit:
        return next(reversed(self.modules.running), self.importer.stack[-1].unit)
