"""`sys.modules` for one replay, and the outcomes of earlier ones that it can take over."""

from typing import NamedTuple

from lintwell.packs.python.crash.state import Namespace, Outcome, RaisedError, UndecidedError
from lintwell.packs.python.crash.units import Unit
from lintwell.packs.python.steps import Program


class Shared(NamedTuple):
    """What all the replays from one starting state have in common."""

    start: Outcome
    outcomes: dict[Unit, Outcome]
    namespaces: dict[Unit, Namespace]
    """Of finished modules that hold the same whatever the order of imports."""
    edits: dict[Unit, Program]
    """Programs to run in place of the real ones."""
    newest: bool = False
    """Whether the Python is the newest that each module supports, rather than the oldest."""
    scope: int = -1
    """The units that are run. The others count as loaded, with whatever is asked of them."""


class SysModules:
    def __init__(self, shared: Shared) -> None:
        self._shared = shared
        self.running: dict[Unit, Namespace] = {}
        self._running = 0
        self._finished = shared.start.finished
        self._touched = 0
        self._peculiar = 0
        self._namespaces: dict[Unit, Namespace] = {}
        self._deepest = 0
        self.unseen = shared.start.unseen

    def __contains__(self, unit: Unit) -> bool:
        is_outside = unit.module and not unit.bit & self._shared.scope
        return bool(unit.bit & (self._finished | self._running) or is_outside)

    def program(self, unit: Unit) -> Program:
        return self._shared.edits.get(unit) or unit.program

    def namespace(self, unit: Unit) -> Namespace | None:
        if unit in self.running or not unit.bit & self._finished:
            return self.running.get(unit)
        own = self._namespaces.get(unit) or self._shared.start.namespaces.get(unit)
        return own or self._shared.namespaces.get(unit)

    def start(self, unit: Unit, depth: int) -> Namespace:
        namespace = self.running[unit] = Namespace(unit, depth, self.unseen)
        self._running |= unit.bit
        self._touched |= unit.bit
        self._deepest = max(self._deepest, len(self.running))
        return namespace

    def drop(self, unit: Unit) -> Namespace:
        self._running ^= unit.bit
        return self.running.pop(unit)

    def finish(self, unit: Unit) -> None:
        namespace = self.drop(unit)
        self._finished |= unit.bit
        if namespace.peculiar:
            self._peculiar |= unit.bit
            self._namespaces[unit] = namespace
        else:
            self._shared.namespaces.setdefault(unit, namespace)
        if unit.parent in self.running:
            self.running[unit.parent].values[unit.location[-1]] = unit

    def take_over(self, unit: Unit, *, failures_too: bool) -> bool:
        """Do what importing `unit` first did, if nothing here could make it go another way.

        A module that has finished has imported all that it can reach. So an earlier success
        holds unless it met a module that is now half-way, or one whose contents depend on order.
        """
        earlier = self._shared.outcomes.get(unit)
        if not earlier or earlier.touched & (self._running | self._peculiar):
            return False
        if earlier.peculiar & self._touched:
            return False
        if earlier.failure and not (failures_too and self._would_fail_alike(earlier)):
            return False
        self._finished |= earlier.finished
        self._touched |= earlier.touched
        self._peculiar |= earlier.peculiar
        self._namespaces.update(earlier.namespaces)
        self.unseen |= earlier.unseen
        if earlier.failure:
            raise earlier.failure
        return True

    def _would_fail_alike(self, earlier: Outcome) -> bool:
        unfinished = earlier.touched & ~earlier.finished
        return not unfinished & (self._touched | self.unseen)

    def outcome(self, failure: RaisedError | UndecidedError | None) -> Outcome:
        return Outcome(
            self._finished,
            self._touched,
            self.unseen,
            self._peculiar,
            self._namespaces,
            failure,
            self._deepest,
        )
