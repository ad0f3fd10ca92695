"""Whether a missing name is a crash, and which imports led to it."""

from collections.abc import Sequence

from lintwell.packs.python.crash.definitions import will_define
from lintwell.packs.python.crash.state import Crash, Frame, Lost, Namespace, Site
from lintwell.packs.python.crash.units import Unit
from lintwell.packs.python.steps import Call, ImportFrom, ImportModule


def too_early(error: str, name: str, owner: Namespace, stack: Sequence[Frame]) -> Crash | None:
    """The crash when `name` is read now, while `owner` is half-way; None if that is not certain."""
    loop = stack[owner.depth :]
    if any(frame.unit.bit & owner.unseen for frame in loop):
        return None
    chain = _chain(stack, owner.unit)
    python = next(filter(None, (frame.namespace.by_version for frame in loop)), None)
    return Crash(error, name, owner.unit, chain, chain[owner.depth :], python)


def will_bind(owner: Namespace, name: str, stack: Sequence[Frame]) -> bool:
    return will_define(owner.unit, name, stack[owner.depth].step.line)


def too_late(error: str, name: str, lost: Lost, stack: Sequence[Frame]) -> Crash:
    """The crash when a name is read that an earlier loop left unbound."""
    return lost.cause._replace(error=error, name=name, chain=_chain(stack, lost.cause.owner))


def _chain(stack: Sequence[Frame], owner: Unit) -> list[Site]:
    return [_site(frame, owner, frame is stack[-1]) for frame in stack]


def _site(frame: Frame, owner: Unit, is_last: bool) -> Site:
    step = culprit = frame.step
    imported = frame.importing
    if not isinstance(step, ImportModule | ImportFrom):
        # A read is blamed on the import that gave it the module.
        imports, head = frame.namespace.imports, getattr(step, "name", "").partition(".")[0]
        blameless = isinstance(step, Call) and not is_last
        culprit = None if blameless else imports.get(owner) or imports.get(head)
        imported = owner.name
    position = (culprit.line, culprit.column) if culprit and culprit.column else None
    return Site(frame.unit, step.line, position, imported)
