"""Branches and handlers, where the replay does not always know which way the code goes.

What may run is run, so that the replay has loaded and bound at least as much as any real run. An
error in such code proves nothing, and only ends the branch.
"""

import builtins
from collections import Counter
from collections.abc import Callable, Sequence

from lintwell.packs.python.crash.state import Frame, Lost, RaisedError, Task, UndecidedError
from lintwell.packs.python.steps import Block, Branch, Handler, Raise, Try, flatten, names_bound_by


class Control:
    def __init__(self, run: Callable[[Block, Frame], Task], *, newest: bool) -> None:
        self._run = run
        self._newest = newest
        self.doubt = 0
        """How many branches that may not be taken are on the whole stack."""
        self._risks: Counter[str] = Counter()
        """How often something has run that may have raised each error unseen; `?` is any."""
        self.handlers = 0

    def risk(self, error: str = "?") -> None:
        self._risks[error] += 1

    def perhaps(self, task: Task, frame: Frame) -> Task:
        frame.doubt += 1
        self.doubt += 1
        try:
            yield from task
        except RaisedError as raised:
            self.risk(raised.error)
        finally:
            frame.doubt -= 1
            self.doubt -= 1

    def branch(self, step: Branch, frame: Frame) -> Task:
        python, supported = frame.unit.python(newest=self._newest), frame.unit.supported
        versions = python.alone if python else supported
        reached = True
        for arm in step.arms:
            may_pass, may_fail = arm.true & versions, arm.false & versions
            if not (may_pass and may_fail) and arm.true & supported and arm.false & supported:
                frame.namespace.by_version = python
            yield from self._run_if(reached, arm.test, frame)
            if may_pass:
                yield from self._run_if(reached and not may_fail, arm.body, frame)
                reached = False
            if not may_fail:
                break

    def attempt(self, step: Try, frame: Frame) -> Task:
        try:
            yield from self._attempt(step, frame)
        except RaisedError:
            yield from self._run(step.final, frame)
            raise
        yield from self._run(step.final, frame)

    def throw(self, step: Raise, frame: Frame) -> None:
        """An error that a handler raises in place of a crash is still that crash."""
        current = frame.handling or RaisedError("?")
        raise RaisedError(step.error or current.error, current.crash)

    def _run_if(self, certain: bool, block: Block, frame: Frame) -> Task:
        task = self._run(block, frame)
        return task if certain else self.perhaps(task, frame)

    def _attempt(self, step: Try, frame: Frame) -> Task:
        earlier = self._risks.copy()
        raised = yield from self._catch(step.body, frame)
        certain = not any(_may_catch(step.handlers, error) for error in self._risks - earlier)
        handler = raised and _handler_for(raised.error, step.handlers)
        if raised and not handler:
            # Something before it may have raised an error that a handler does catch.
            raise raised if certain else UndecidedError()
        for other in () if certain else step.handlers:
            if other is not handler:
                yield from self._run_if(False, other.body, frame)
        if handler:
            yield from self._handle(handler, raised, step.body, frame)
        else:
            yield from self._run_if(certain, step.orelse, frame)

    def _catch(self, block: Block, frame: Frame) -> Task:
        self.handlers += 1
        try:
            yield from self._run(block, frame)
        except RaisedError as raised:
            return raised
        finally:
            self.handlers -= 1

    def _handle(self, handler: Handler, raised: RaisedError, body: Block, frame: Frame) -> Task:
        outer, frame.handling = frame.handling, raised
        try:
            yield from self._run(handler.body, frame)
        finally:
            frame.handling = outer
        if raised.crash and frame.writable and not self.doubt:
            frame.namespace.peculiar = True
            for name in _unbound(body, frame):
                frame.bind(name, Lost(raised.crash))


def _unbound(block: Block, frame: Frame) -> Sequence[str]:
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
    if not {error, "Exception", "BaseException"}.isdisjoint(handler.errors) and error != "?":
        return True
    raised = getattr(builtins, error, None)
    if "?" in handler.errors or not isinstance(raised, type):
        raise UndecidedError
    # No class of a project's own can be a base of a built-in one.
    return any(base.__name__ in handler.errors for base in raised.__mro__)
