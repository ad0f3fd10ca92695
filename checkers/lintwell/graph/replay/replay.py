"""Every module imported first, after one start-up."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lintwell.graph.cycles import components
from lintwell.graph.replay.machine import Machine
from lintwell.graph.replay.modules import Shared
from lintwell.graph.replay.startup import Startup
from lintwell.graph.replay.state import Crash, Outcome
from lintwell.graph.replay.units import Unit
from lintwell.model.steps import Program

# CPython itself runs out of stack at fewer nested imports than this. Replaying such a cycle from
# every member would take quadratic time, so a sample stands for the rest.
_TOO_DEEP = 300
_DEEP_SAMPLE = 10


class Failure(NamedTuple):
    entry: Unit
    crash: Crash
    startup: Startup
    in_startup: bool = False

    @property
    def is_in_urls(self) -> bool:
        """Django loads its URL configuration for the first request, and for `manage.py check`."""
        return bool(self.startup.manage) and self.entry.location[-1:] == ("urls",)

    @property
    def command(self) -> str:
        return self.startup.command(None if self.in_startup else self.entry)


class Replay:
    def __init__(self, startup: Startup, edits: dict[Unit, Program] | None = None) -> None:
        self._startup = startup
        self._shared = Shared(Outcome(), {}, {}, edits or {}, startup.newest)
        self._stopped_at: Unit | None = None
        machine, outcome = Machine(self._shared), Outcome()
        for unit, task in startup.tasks(machine):
            outcome = machine.perform(task)
            if outcome.failure:
                self._stopped_at = unit
                break
        self._shared = self._shared._replace(start=outcome)

    def failures(self, entries: Sequence[Unit]) -> list[Failure]:
        if self._stopped_at:
            crash = self._shared.start.crash
            return [Failure(self._stopped_at, crash, self._startup, True)] if crash else []
        # With what a module needs replayed before it, most of its own replay is taken over.
        for members in components(entries, lambda unit: unit.needs):
            self._replay_all(sorted(members, key=lambda unit: unit.location))
        crashes = (
            (entry, self._shared.outcomes[entry].crash)
            for entry in entries
            if entry in self._shared.outcomes
        )
        return [Failure(entry, crash, self._startup) for entry, crash in crashes if crash]

    def _replay_all(self, members: Iterable[Unit]) -> None:
        outcomes = self._shared.outcomes
        deep: list[Outcome] = []
        for unit in members:
            if len(deep) < _DEEP_SAMPLE:
                machine = Machine(self._shared)
                outcome = outcomes[unit] = machine.perform(machine.importer.require(unit))
                if outcome.deepest > _TOO_DEEP:
                    deep.append(outcome)
            elif len({bool(outcome.crash) for outcome in deep}) == 1:
                outcomes[unit] = deep[0]


def near_a_cycle(units: Sequence[Unit]) -> list[Unit]:
    """Those that are on a cycle or lead to one, counting each module's edge to its package."""
    exposed: set[Unit] = set()
    for members in components(units, lambda unit: unit.may_need):
        needed = members[0].may_need
        is_cycle = len(members) > 1 or members[0] in needed
        leads_to_one = any(not exposed.isdisjoint(member.may_need) for member in members)
        if leads_to_one or (is_cycle and any(member.takes_names for member in members)):
            exposed.update(members)
    return [unit for unit in units if unit in exposed]
