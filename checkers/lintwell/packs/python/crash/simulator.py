"""An interpreter for steps, the summary of what a module does on import. It runs no project code.

A handler does its step at once, or returns a task (a generator) that does. A unit is a module.
"""

from collections.abc import Callable
from typing import Any

from lintwell.core.model.versions import OLDEST_SUPPORTED, Version
from lintwell.packs.python import steps
from lintwell.packs.python.crash import blame
from lintwell.packs.python.crash.control import ControlFlow
from lintwell.packs.python.crash.importer import Importer
from lintwell.packs.python.crash.state import (
    Callee,
    Frame,
    LazyImport,
    LeftUnbound,
    Namespace,
    Outcome,
    RaisedError,
    StringList,
    Task,
    UndecidedError,
    Unknown,
    Value,
    run_task,
)
from lintwell.packs.python.crash.sys_modules import ReplayContext, SysModules
from lintwell.packs.python.crash.units import Unit

_LAZY_ANNOTATIONS_SINCE = Version(3, 14)


class Simulator:
    """One simulated Python process, from its start until something fails."""

    def __init__(self, context: ReplayContext) -> None:
        self.modules = SysModules(context)
        self._on_newest = context.on_newest
        self._control = ControlFlow(self._run_block, on_newest=context.on_newest)
        self.importer = Importer(self.modules, self._control, self._run_block)
        self._handlers: dict[type, Callable[[Any, Frame], Task | None]] = {
            steps.ImportModule: self._import,
            steps.ImportFrom: self._import,
            steps.ImportUnknown: self._import_unknown,
            steps.Bind: self._bind,
            steps.BindStrings: self._bind_strings,
            steps.Define: lambda step, frame: frame.bind(step.name, Callee(frame.unit, step)),
            steps.Delete: lambda step, frame: frame.unbind(step.name),
            steps.Read: self._read,
            steps.Write: self._set_attribute,
            steps.Call: self._call,
            steps.BindAnyName: self._allow_any_name,
            steps.MayRaise: lambda step, frame: self._control.note_may_raise(),
            steps.Raise: self._control.run_raise,
            steps.Branch: self._control.run_branch,
            steps.Try: self._control.run_try,
        }

    def run(self, task: Task) -> Outcome:
        try:
            run_task(task)
        except (RaisedError, UndecidedError) as failure:
            return self.modules.outcome(failure.with_traceback(None))
        return self.modules.outcome(None)

    def maybe_run(self, task: Task, unit: Unit) -> Task:
        return self._control.maybe_run(task, Frame(Namespace(unit), ()))

    def _run_block(self, block: steps.Block, frame: Frame) -> Task:
        for step in block:
            frame.step = step
            if task := self._handlers[type(step)](step, frame):
                yield from task

    def _import(self, step: steps.ImportModule | steps.ImportFrom, frame: Frame) -> Task | None:
        if step.lazy_on:
            python = frame.unit.python_version(on_newest=self._on_newest) or OLDEST_SUPPORTED
            if step.lazy_on & python.as_set:
                self.importer.bind_lazily(step, frame)
                return None
        if isinstance(step, steps.ImportFrom):
            return self.importer.import_from(step, frame)
        return self.importer.import_module(step, frame)

    def _evaluate(self, name: str, frame: Frame) -> Task:
        head, *attributes = name.split(".")
        value: Value = frame.get(head) or Unknown.VALUE
        if isinstance(value, LazyImport):
            value = yield from self.importer.call(value, value.block)
        if isinstance(value, LeftUnbound) and not frame.namespace.may_hold_any_name:
            crash = blame.unbound_read_crash("NameError", head, value, self.importer.stack)
            raise RaisedError("NameError", crash)
        for attribute in attributes:
            if not isinstance(value, Unit):
                self._control.note_may_raise("AttributeError")
                return Unknown.VALUE
            value = yield from self.importer.get_attribute(value, attribute, "AttributeError")
        return Unknown.VALUE if isinstance(value, LeftUnbound) else value

    def _read(self, step: steps.Read, frame: Frame) -> Task | None:
        python = frame.unit.python_version(on_newest=self._on_newest)
        if step.is_annotation and python and python >= _LAZY_ANNOTATIONS_SINCE:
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
        items: list[str] = []
        is_exact, uncertain_items = True, frozenset[str]()
        for part in step.parts:
            value: Value | None = StringList(part, is_exact=True) if part else None
            if isinstance(part, str):
                value = yield from self._evaluate(part, frame)
            if not isinstance(value, StringList):
                value = StringList((), is_exact=False)
            items += [item for item in value.items if item != step.removed_item]
            is_exact &= value.is_exact
            uncertain_items |= value.uncertain_items
        frame.bind(step.name, StringList(items, is_exact, uncertain_items))

    def _set_attribute(self, step: steps.Write, frame: Frame) -> Task:
        owner = yield from self._evaluate(step.name, frame)
        if isinstance(owner, Unit) and (namespace := self.modules.running.get(owner)):
            namespace.is_order_dependent = True
            namespace.may_hold_any_name |= step.attribute == "*"
            namespace.values[step.attribute] = Unknown.VALUE

    def _call(self, step: steps.Call, frame: Frame) -> Task:
        function = yield from self._evaluate(step.name, frame)
        if step.passes_module_name:
            frame.namespace.may_hold_any_name = True
        if not isinstance(function, Callee):
            return
        if body := self.modules.program(function.unit).body_of(function.step):
            task = self.importer.call(function, body)
            yield from task if function.step.always_runs else self._control.maybe_run(task, frame)

    def _import_unknown(self, step: steps.ImportUnknown, frame: Frame) -> None:
        self._control.note_may_raise()
        # A helper that imports by name most likely does so for the package that calls it.
        importers = {frame.unit, self._running_module()} if step.package == "." else {frame.unit}
        for unit in importers:
            if package := unit.find(step.package):
                self.modules.maybe_loaded |= package.subtree_bits

    def _allow_any_name(self, step: steps.BindAnyName, frame: Frame) -> None:
        # Through `sys.modules`, a helper can reach the module that called it.
        affected = {frame.unit, self._running_module()} if step.via_sys_modules else {frame.unit}
        for unit in affected:
            if namespace := self.modules.running.get(unit):
                namespace.may_hold_any_name = True
                namespace.replaced_itself |= step.replaces_module

    def _running_module(self) -> Unit:
        return next(reversed(self.modules.running), self.importer.stack[-1].unit)
