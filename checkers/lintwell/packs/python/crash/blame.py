"""Builds a `Crash` from the simulated stack, with the import to blame in each frame."""

from collections.abc import Sequence

from lintwell.packs.python.crash.state import Crash, Frame, LeftUnbound, Namespace, Site
from lintwell.packs.python.crash.units import Unit
from lintwell.packs.python.steps import Call, ImportFrom, ImportModule


def early_read(error: str, name: str, owner: Namespace, stack: Sequence[Frame]) -> Crash | None:
    """Return the crash from reading a name of the unfinished `owner`, or None if it is unsure."""
    cycle = stack[owner.depth :]
    if any(frame.unit.bit & owner.maybe_loaded for frame in cycle):
        return None
    chain = _traceback(stack, owner.unit)
    python = next(filter(None, (frame.namespace.checked_version for frame in cycle)), None)
    return Crash(error, name, owner.unit, chain, chain[owner.depth :], python)


def unbound_read(error: str, name: str, unbound: LeftUnbound, stack: Sequence[Frame]) -> Crash:
    crash = unbound.cause
    return crash._replace(error=error, name=name, chain=_traceback(stack, crash.unfinished))


def _traceback(stack: Sequence[Frame], owner: Unit) -> list[Site]:
    return [_site(frame, owner, frame is stack[-1]) for frame in stack]


def _site(frame: Frame, owner: Unit, is_last: bool) -> Site:
    step = blamed = frame.step
    imported = frame.importing
    if not isinstance(step, ImportModule | ImportFrom):
        # A read is blamed on the import that gave it the module.
        imports, head = frame.namespace.imports, getattr(step, "name", "").partition(".")[0]
        is_outer_call = isinstance(step, Call) and not is_last
        blamed = None if is_outer_call else imports.get(owner) or imports.get(head)
        imported = owner.name
    position = (blamed.line, blamed.column) if blamed and blamed.column else None
    return Site(frame.unit, step.line, position, imported)
