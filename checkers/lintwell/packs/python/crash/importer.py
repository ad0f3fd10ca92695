"""The simulated import system: it loads units (modules and packages) and gets names from them.

A block is a list of steps, which summarise code. A task is a generator that simulates some.
"""

from collections.abc import Callable

from lintwell.core.model.versions import NO_VERSION
from lintwell.packs.python import standard
from lintwell.packs.python.crash import blame
from lintwell.packs.python.crash.control import ControlFlow
from lintwell.packs.python.crash.definitions import names_yet_to_bind, will_bind
from lintwell.packs.python.crash.state import (
    Callee,
    Crash,
    Frame,
    LazyImport,
    LeftUnbound,
    Namespace,
    RaisedError,
    StringList,
    Task,
    Unknown,
    Value,
)
from lintwell.packs.python.crash.sys_modules import SysModules
from lintwell.packs.python.crash.units import Unit
from lintwell.packs.python.steps import RESULT, Block, ImportFrom, ImportModule, is_star


class Importer:
    def __init__(
        self, modules: SysModules, control: ControlFlow, run_block: Callable[[Block, Frame], Task]
    ) -> None:
        self._modules = modules
        self._control = control
        self._run_block = run_block
        self.stack: list[Frame] = []

    def require(self, unit: Unit) -> Task:
        """Load a unit if necessary. Its parent packages run first, and may load it themselves."""
        if unit.parent and unit not in self._modules:
            yield from self.require(unit.parent)
        if unit not in self._modules:
            failure_is_fatal = not (self._control.uncertain_depth or self._control.try_depth)
            if not self._modules.try_reuse_outcome(unit, even_if_failed=failure_is_fatal):
                yield self._load(unit)

    def run_frame(self, frame: Frame) -> Task:
        self.stack.append(frame)
        try:
            yield from self._run_block(frame.block, frame)
        finally:
            self.stack.pop()

    def call(self, function: Callee | LazyImport, block: Block) -> Task:
        """Run a block of a function, and return the value that it left in `RESULT`."""
        namespace = self._modules.namespace(function.unit)
        if not namespace:
            return Unknown.VALUE
        frame = Frame(namespace, block, is_writable=function.unit in self._modules.running)
        frame.uncertain_depth = self._control.uncertain_depth
        # A block runs once for each call that a module makes: a call graph has countless paths.
        results = frame.call_results = self.stack[-1].call_results or {}
        key = id(block), bool(frame.uncertain_depth)
        if key in results:
            self._control.note_may_raise()
        else:
            results[key] = Unknown.VALUE
            yield self.run_frame(frame)
            results[key] = frame.locals.get(RESULT, Unknown.VALUE)
        return results[key]

    def bind_lazily(self, step: ImportModule | ImportFrom, frame: Frame) -> None:
        """Bind each name to the import that its first use will make."""
        eager = step._replace(lazy_on=NO_VERSION)
        blocks: dict[str, Block]
        if isinstance(eager, ImportFrom):
            blocks = {alias: [eager._replace(names=[(n, RESULT)])] for n, alias in eager.names}
        elif eager.alias:
            blocks = {eager.alias: [eager._replace(alias=RESULT)]}
        else:
            top = eager.module.partition(".")[0]
            blocks = {eager.top: [eager._replace(module=top, top=RESULT)]}
        for unit in frame.unit.import_targets(step):
            while unit:
                self._modules.announced |= unit.bit
                unit = unit.parent
        for name, block in blocks.items():
            frame.bind(name, LazyImport(frame.unit, block))
            self._record_import(name, frame)

    def import_module(self, step: ImportModule, frame: Frame) -> Task:
        unit = yield from self._find_and_import(step, frame)
        value: Value = Unknown.VALUE
        if unit and step.alias is None:
            value = unit.top_package
            yield from self.require(unit.top_package)
        elif unit:
            # `import a.b as c` asks `a` for `b`, and falls back on sys.modules.
            parent = self._modules.namespace(unit.parent) if unit.parent else None
            attributes = parent.values if parent and step.alias != RESULT else {}
            value = attributes.get(unit.location[-1]) or unit
        name = step.alias or step.top
        frame.bind(name, Unknown.VALUE if isinstance(value, LeftUnbound) else value)
        self._record_import(name, frame)

    def import_from(self, step: ImportFrom, frame: Frame) -> Task:
        unit = yield from self._find_and_import(step, frame)
        if is_star(step):
            yield from self._import_star(step.module, unit, frame)
            return
        if unit and unit.is_package:
            yield from self._load_children(unit, [name for name, _ in step.names], frame)
        for name, alias in step.names:
            value = (yield from self._get_imported_name(unit, name)) if unit else None
            frame.bind(alias, value or Unknown.VALUE)
            self._record_import(alias, frame)

    def get_attribute(self, unit: Unit, name: str, error: str) -> Task:
        """Return `unit.name`. `error` is ImportError for a `from` import, else AttributeError."""
        namespace = self._modules.namespace(unit)
        if not namespace:
            return Unknown.VALUE
        value = namespace.values.get(name)
        if isinstance(value, LazyImport):
            return (yield from self.call(value, value.block))
        if value and not isinstance(value, LeftUnbound):
            return value
        child = unit.child(name)
        if child and child.bit & self._modules.announced:
            yield from self.require(child)
            return child
        # A submodule becomes an attribute once it has finished; `from` does not wait for that.
        must_wait = error != "ImportError" and child in self._modules.running
        if child and child in self._modules and not must_wait:
            return child
        if dynamic_value := (yield from self._dynamic_attribute(namespace, name, child)):
            return dynamic_value
        if crash := self._crash_for_missing(namespace, name, child, error):
            raise RaisedError(error, crash)
        self._control.note_may_raise(error)
        return Unknown.VALUE

    def _get_imported_name(self, unit: Unit, name: str) -> Task:
        # `from` turns an AttributeError in `__getattr__` into ImportError. It asks a package twice.
        for _ in range(2 if unit.is_package else 1):
            try:
                return (yield from self.get_attribute(unit, name, "ImportError"))
            except RaisedError as raised:
                if raised.class_name != "AttributeError":
                    raise
                crash = raised.crash
        raise RaisedError("ImportError", crash._replace(error="ImportError") if crash else None)

    def _crash_for_missing(
        self, namespace: Namespace, name: str, child: Unit | None, error: str
    ) -> Crash | None:
        unit, running, value = namespace.unit, self._modules.running, namespace.values.get(name)
        if isinstance(value, LeftUnbound):
            return blame.unbound_read_crash(error, name, value, self.stack)
        if child and child in running:
            return blame.early_read_crash(error, name, running[child], self.stack)
        if unit in running and will_bind(unit, name, self.stack[namespace.frame_index].step.line):
            return blame.early_read_crash(error, name, namespace, self.stack)
        return None

    def _dynamic_attribute(self, namespace: Namespace, name: str, child: Unit | None) -> Task:
        """Return what a module gives for a name that it does not hold, or None if it must fail."""
        unit, getter = namespace.unit, namespace.values.get("__getattr__")
        program = self._modules.program(unit)
        if namespace.replaced_itself and not child:
            self._modules.maybe_loaded |= unit.subtree_bits
        if isinstance(getter, Callee) and not namespace.replaced_itself:
            if name in program.lazy:
                return (yield from self.call(getter, program.lazy[name]))
            if program.lazy_only and not namespace.may_hold_any_name:
                return None
            body = program.body_of(getter.step)
            guess = self.require(child) if child else self.call(getter, body)
            yield from self._control.maybe_run(guess, self.stack[-1])
        return Unknown.VALUE if getter or namespace.may_hold_any_name else None

    def _load(self, unit: Unit) -> Task:
        body = self._modules.program(unit).body
        try:
            yield from self.run_frame(Frame(self._modules.start(unit, len(self.stack)), body))
        except RaisedError:
            self._modules.drop(unit)  # The next import of it runs it again.
            raise
        self._modules.finish(unit)

    def _find_and_import(self, step: ImportModule | ImportFrom, frame: Frame) -> Task:
        if self._modules.is_missing and self._modules.is_missing(frame.unit, step.line):
            raise RaisedError("ModuleNotFoundError", blame.missing_library(step.module, self.stack))
        unit = frame.unit.find(step.module)
        if unit:
            yield from self._import(unit, frame)
        if not (unit and unit.module) and not standard.is_portable(step.module.partition(".")[0]):
            self._control.note_may_raise("ModuleNotFoundError")
        return unit

    def _import(self, unit: Unit, frame: Frame) -> Task:
        frame.imported_module = unit.name
        self._record_import(unit, frame)
        return self.require(unit)

    def _record_import(self, imported: str | Unit, frame: Frame) -> None:
        if frame.is_writable:
            frame.namespace.imports[imported] = frame.step

    def _load_children(self, package: Unit, names: list[str], frame: Frame) -> Task:
        namespace = self._modules.namespace(package)
        for name in names:
            child = package.child(name)
            value = namespace.values.get(name) if namespace else None
            if child and (value is None or value is child or isinstance(value, LeftUnbound)):
                yield from self._import(child, frame)
            elif child and value is Unknown.IF_BOUND:
                yield from self._control.maybe_run(self._import(child, frame), frame)
        frame.imported_module = package.name

    def _import_star(self, module: str, unit: Unit | None, frame: Frame) -> Task:
        if not unit and standard.is_portable(module):
            for name in standard.star_names(module):
                frame.bind(name, Unknown.VALUE)
            return
        source = self._modules.namespace(unit) if unit else None
        if not source:
            frame.namespace.may_hold_any_name = True
            return
        dunder_all = source.values.get("__all__")
        if isinstance(dunder_all, StringList):
            is_exact = dunder_all.is_exact
            task = self._import_listed(source.unit, list(dunder_all.items), frame)
            yield from task if is_exact else self._control.maybe_run(task, frame)
        else:
            is_exact = dunder_all is None
            self._import_public(source, frame, is_exact=is_exact)
        frame.namespace.may_hold_any_name |= source.may_hold_any_name or not is_exact

    def _import_listed(self, unit: Unit, names: list[str], frame: Frame) -> Task:
        yield from self._load_children(unit, names, frame)
        for name in names:
            frame.bind(name, (yield from self.get_attribute(unit, name, "AttributeError")))

    def _import_public(self, source: Namespace, frame: Frame, *, is_exact: bool) -> None:
        for name, value in list(source.values.items()):
            if name[0] != "_" and not (isinstance(value, LeftUnbound) and frame.get(name)):
                frame.bind(name, value if is_exact else Unknown.IF_BOUND)
        frame.namespace.is_order_dependent |= source.is_order_dependent
        if source.unit in self._modules.running and is_exact and not source.may_hold_any_name:
            self._mark_missed_names(source, frame)

    def _mark_missed_names(self, source: Namespace, frame: Frame) -> None:
        """Mark the names that a star import misses because its source has not bound them yet."""
        frame.namespace.is_order_dependent = True
        crash = None
        if not self._control.uncertain_depth:
            crash = blame.early_read_crash("", "*", source, self.stack)
        for name in names_yet_to_bind(source.unit, self.stack[source.frame_index].step.line):
            if name[0] not in "_*/" and frame.get(name) is None:  # `/` starts a local name.
                frame.bind(name, LeftUnbound(crash) if crash else Unknown.IF_BOUND)
