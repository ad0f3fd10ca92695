"""Describes an import crash from the stack of a simulated Python, blaming an import per frame."""

from lintwell.packs.python.crash.state import Crash, Frame, LeftUnbound, Namespace, Site
from lintwell.packs.python.crash.units import Unit
from lintwell.packs.python.steps import Call, ImportFrom, ImportModule


def early_read_crash(error: str, name: str, owner: Namespace, stack: list[Frame]) -> Crash | None:
    """Return the crash from reading a name of the unfinished `owner`, or None if it is unsure."""
    cycle = stack[owner.frame_index :]
    if any(frame.unit.bit & owner.maybe_loaded for frame in cycle):
        return None
    chain = _traceback(stack, owner.unit)
    python = next(filter(None, (frame.namespace.checked_version for frame in cycle)), None)
    return Crash(error, name, owner.unit, chain, chain[owner.frame_index :], python)


def unbound_read_crash(error: str, name: str, unbound: LeftUnbound, stack: list[Frame]) -> Crash:
    """Return the crash from reading a name that an earlier, unnoticed crash has left unbound."""
    crash = unbound.cause
    return crash._replace(error=error, name=name, chain=_traceback(stack, crash.unfinished))


def missing_library(name: str, stack: list[Frame]) -> Crash:
    """Return the failure of an import of a library that is not installed."""
    return Crash("ModuleNotFoundError", name, stack[-1].unit, _traceback(stack, stack[-1].unit), ())


def _traceback(stack: list[Frame], owner: Unit) -> list[Site]:
    return [_traceback_line(frame, owner, frame is stack[-1]) for frame in stack]


def _traceback_line(frame: Frame, owner: Unit, is_last: bool) -> Site:
    step = blamed = frame.step
    imported = frame.imported_module
    if not isinstance(step, ImportModule | ImportFrom):
        # A read is blamed on the import that gave it the module.
        imports, head = frame.namespace.imports, getattr(step, "name", "").partition(".")[0]
        is_outer_call = isinstance(step, Call) and not is_last
        blamed = None if is_outer_call else imports.get(owner) or imports.get(head)
        imported = owner.name
    position = (blamed.line, blamed.column) if blamed and blamed.column else None
    return Site(frame.unit, step.line, position, imported)
