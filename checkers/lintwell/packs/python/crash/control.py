"""Branches and `try` statements in the replay, which simulates imports without running them.

Code that may run is run, so the replay loads and binds at least as much as any real run. An error
in such code proves nothing, and only ends the branch. The error `?` stands for any exception.
A block is a list of steps, which summarise code. A task is a generator that simulates some.
"""

import builtins
from collections import Counter
from collections.abc import Callable, Sequence

from lintwell.packs.python.crash.state import Frame, LeftUnbound, RaisedError, Task, UndecidedError
from lintwell.packs.python.steps import Block, Branch, Handler, Raise, Try, flatten, names_bound_by


class ControlFlow:
    def __init__(self, run_block: Callable[[Block, Frame], Task], *, on_newest: bool) -> None:
        self._run_block = run_block
        self._on_newest = on_newest
        self.uncertain_depth = 0
        """The number of branches on the whole stack that may not be taken."""
        self.try_depth = 0
        self._possible_errors: Counter[str] = Counter()
        """For each error, how often code has run that may have raised it."""

    def note_may_raise(self, error: str = "?") -> None:
        self._possible_errors[error] += 1

    def maybe_run(self, task: Task, frame: Frame) -> Task:
        frame.uncertain_depth += 1
        self.uncertain_depth += 1
        try:
            yield from task
        except RaisedError as raised:
            self.note_may_raise(raised.class_name)
        finally:
            frame.uncertain_depth -= 1
            self.uncertain_depth -= 1

    def run_branch(self, step: Branch, frame: Frame) -> Task:
        python = frame.unit.python_version(on_newest=self._on_newest)
        supported = frame.unit.supported_pythons
        versions = python.as_set if python else supported
        surely_reached = True
        for arm in step.arms:
            may_pass, may_fail = arm.true_on & versions, arm.false_on & versions
            if not (may_pass and may_fail) and arm.true_on & supported and arm.false_on & supported:
                frame.namespace.checked_version = python
            yield from self._run_path(arm.test, frame, is_certain=surely_reached)
            if may_pass:
                is_taken = surely_reached and not may_fail
                yield from self._run_path(arm.body, frame, is_certain=is_taken)
                surely_reached = False
            if not may_fail:
                break

    def run_try(self, step: Try, frame: Frame) -> Task:
        try:
            yield from self._try_except_else(step, frame)
        except RaisedError:
            yield from self._run_block(step.final, frame)
            raise
        yield from self._run_block(step.final, frame)

    def run_raise(self, step: Raise, frame: Frame) -> None:
        # An error that a handler raises in place of a crash is still that crash.
        current = frame.handled_error or RaisedError("?")
        raise RaisedError(step.error or current.class_name, current.crash)

    def _run_path(self, block: Block, frame: Frame, *, is_certain: bool) -> Task:
        task = self._run_block(block, frame)
        return task if is_certain else self.maybe_run(task, frame)

    def _try_except_else(self, step: Try, frame: Frame) -> Task:
        errors_before = self._possible_errors.copy()
        raised = yield from self._run_try_body(step.body, frame)
        possible_errors = self._possible_errors - errors_before
        is_certain = not any(_may_catch(step.handlers, error) for error in possible_errors)
        handler = _handler_for(raised.class_name, step.handlers) if raised else None
        if raised and not handler:
            # An earlier line of the body may have raised an error that a handler does catch.
            raise raised if is_certain else UndecidedError()
        for other in step.handlers:
            if not is_certain and other is not handler:
                yield from self._run_path(other.body, frame, is_certain=False)
        if handler:
            yield from self._run_except(handler, raised, step.body, frame)
        else:
            yield from self._run_path(step.orelse, frame, is_certain=is_certain)

    def _run_try_body(self, block: Block, frame: Frame) -> Task:
        self.try_depth += 1
        try:
            yield from self._run_block(block, frame)
        except RaisedError as raised:
            return raised
        finally:
            self.try_depth -= 1

    def _run_except(self, handler: Handler, raised: RaisedError, body: Block, frame: Frame) -> Task:
        outer, frame.handled_error = frame.handled_error, raised
        try:
            yield from self._run_block(handler.body, frame)
        finally:
            frame.handled_error = outer
        if raised.crash and frame.is_writable and not self.uncertain_depth:
            frame.namespace.is_order_dependent = True
            for name in _unbound_globals(body, frame):
                frame.bind(name, LeftUnbound(raised.crash))


def _unbound_globals(block: Block, frame: Frame) -> Sequence[str]:
    names = (name for step in flatten(block) for name in names_bound_by(step))
    return [name for name in names if name[0] not in "*/" and frame.get(name) is None]


def _handler_for(error: str, handlers: Sequence[Handler]) -> Handler | None:
    return next((handler for handler in handlers if _catches(handler, error)), None)


def _may_catch(handlers: Sequence[Handler], error: str) -> bool:
    try:
        return _handler_for(error, handlers) is not None
    except UndecidedError:
        return True


def _catches(handler: Handler, error: str) -> bool:
    if error != "?" and not {error, "Exception", "BaseException"}.isdisjoint(handler.errors):
        return True
    error_class = getattr(builtins, error, None)
    if "?" in handler.errors or not isinstance(error_class, type):
        raise UndecidedError
    # Names are enough, since a built-in exception has only built-in bases.
    return any(base.__name__ in handler.errors for base in error_class.__mro__)
