"""The simulated `sys.modules` of one replay (simulation) of an import. It reuses earlier ones.

A unit is a module or a package. A set of units is an integer with one bit for each.
"""

from collections.abc import Callable
from typing import NamedTuple

from lintwell.packs.python.crash.state import Namespace, Outcome, RaisedError, UndecidedError
from lintwell.packs.python.crash.units import Unit
from lintwell.packs.python.steps import Program

ALL_UNITS = -1


class ReplayContext(NamedTuple):
    """What all the replays from one starting state, `start`, have in common."""

    start: Outcome
    outcome_by_entry: dict[Unit, Outcome]
    namespaces: dict[Unit, Namespace]
    """The namespaces of the finished modules that do not depend on the order of imports."""
    edits: dict[Unit, Program]
    """Programs to run in place of the real ones."""
    on_newest: bool
    """Whether to simulate the newest Python that each module supports, rather than the oldest."""
    run_bits: int
    """The units that are run. The others count as loaded, and as holding every name."""
    is_missing: Callable[[Unit, int], bool] | None = None
    """Whether the import in this module and on this line is of a library that is not installed."""


class SysModules:
    def __init__(self, context: ReplayContext) -> None:
        self._context = context
        self.is_missing = context.is_missing
        self.running: dict[Unit, Namespace] = {}
        self._running_bits = 0
        self._finished_bits = context.start.finished
        self._started_bits = 0
        self._order_dependent_bits = 0
        self._namespaces: dict[Unit, Namespace] = {}
        self._programs: dict[Unit, Program] = {}
        self._max_import_depth = 0
        self.maybe_loaded = context.start.maybe_loaded
        self.announced = context.start.announced

    def __contains__(self, unit: Unit) -> bool:
        is_outside = unit.module and not unit.bit & self._context.run_bits
        return bool(unit.bit & (self._finished_bits | self._running_bits) or is_outside)

    def program(self, unit: Unit) -> Program:
        """Return the same object throughout this replay, which tells blocks apart by identity."""
        if unit not in self._programs:
            self._programs[unit] = self._context.edits.get(unit) or unit.program
        return self._programs[unit]

    def namespace(self, unit: Unit) -> Namespace | None:
        if unit in self.running or not unit.bit & self._finished_bits:
            return self.running.get(unit)
        order_dependent = self._namespaces.get(unit) or self._context.start.namespaces.get(unit)
        return order_dependent or self._context.namespaces.get(unit)

    def start(self, unit: Unit, frame_index: int) -> Namespace:
        namespace = self.running[unit] = Namespace(unit, frame_index, self.maybe_loaded)
        self._running_bits |= unit.bit
        self._started_bits |= unit.bit
        self._max_import_depth = max(self._max_import_depth, len(self.running))
        return namespace

    def drop(self, unit: Unit) -> Namespace:
        self._running_bits ^= unit.bit
        return self.running.pop(unit)

    def finish(self, unit: Unit) -> None:
        namespace = self.drop(unit)
        self._finished_bits |= unit.bit
        if namespace.is_order_dependent:
            self._order_dependent_bits |= unit.bit
            self._namespaces[unit] = namespace
        else:
            self._context.namespaces.setdefault(unit, namespace)
        if unit.parent in self.running:
            self.running[unit.parent].values[unit.location[-1]] = unit

    def try_reuse_outcome(self, unit: Unit, *, even_if_failed: bool) -> bool:
        """Apply the earlier outcome of importing `unit`, if it holds here. Return whether it did.

        A module that has finished has imported all that it can reach. So an earlier success
        holds unless it met a module that is now running, or one whose contents depend on order.
        """
        earlier = self._context.outcome_by_entry.get(unit)
        if not earlier or earlier.started & (self._running_bits | self._order_dependent_bits):
            return False
        if earlier.order_dependent & self._started_bits:
            return False
        if earlier.failure and not (even_if_failed and self._would_fail_again(earlier)):
            return False
        self._finished_bits |= earlier.finished
        self._started_bits |= earlier.started
        self._order_dependent_bits |= earlier.order_dependent
        self._namespaces.update(earlier.namespaces)
        self.maybe_loaded |= earlier.maybe_loaded
        self.announced |= earlier.announced
        if earlier.failure:
            raise earlier.failure
        return True

    def _would_fail_again(self, earlier: Outcome) -> bool:
        unfinished = earlier.started & ~earlier.finished
        return not unfinished & (self._started_bits | self.maybe_loaded | self.announced)

    def outcome(self, failure: RaisedError | UndecidedError | None) -> Outcome:
        # In a large project each set takes a kilobyte, and these two are mostly the same.
        is_same = self._started_bits == self._finished_bits
        return Outcome(
            self._finished_bits,
            self._finished_bits if is_same else self._started_bits,
            self.maybe_loaded,
            self._order_dependent_bits,
            self._namespaces,
            failure,
            self._max_import_depth,
            self.announced,
        )
