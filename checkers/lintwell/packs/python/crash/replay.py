"""Every module imported first, after one start-up."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lintwell.core.graph.cycles import components
from lintwell.core.project.project import Project
from lintwell.packs.python.crash.machine import Machine
from lintwell.packs.python.crash.startup import Startup
from lintwell.packs.python.crash.state import Crash, Outcome
from lintwell.packs.python.crash.sys_modules import Shared
from lintwell.packs.python.crash.units import Unit, Units
from lintwell.packs.python.modules import Module
from lintwell.packs.python.steps import Program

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
    def __init__(
        self, startup: Startup, edits: dict[Unit, Program] | None = None, scope: int = -1
    ) -> None:
        self._startup = startup
        self._edits = edits
        self._shared = Shared(Outcome(), {}, {}, edits or {}, startup.newest, scope)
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
            if not crash:
                return []
            others = self._on_the_loop_of(crash, entries) if self._startup.is_assumed else []
            return [*others, Failure(self._stopped_at, crash, self._startup, True)]
        # With what a module needs replayed before it, most of its own replay is taken over.
        for members in components(entries, self._needs):
            self._replay_all(sorted(members, key=lambda unit: unit.location))
        crashes = (
            (entry, self._shared.outcomes[entry].crash)
            for entry in entries
            if entry in self._shared.outcomes
        )
        return [Failure(entry, crash, self._startup) for entry, crash in crashes if crash]

    def _on_the_loop_of(self, crash: Crash, entries: Sequence[Unit]) -> list[Failure]:
        """The entries that run into the same imports with no start-up before them."""
        loop = {(site.unit, site.line) for site in crash.loop}
        alone = Replay(Startup(newest=self._startup.newest), self._edits).failures(entries)
        return [f for f in alone if any((site.unit, site.line) in loop for site in f.crash.loop)]

    def _needs(self, unit: Unit) -> list[Unit]:
        return [needed for needed in unit.needs if needed.bit & self._shared.scope]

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


def can_crash(project: Project, knot: Sequence[Module], scope: Iterable[Module]) -> bool:
    """Whether a member fails when it is imported first, if all outside the scope just work."""
    units = Units(project)
    entries = [units.at(module.location) for module in knot]
    if not any(unit.takes_names for unit in entries):
        return False
    inside = sum(units.at(module.location).bit for module in scope)
    pythons = [False, True] if any(unit.imports_by_version for unit in entries) else [False]
    return any(Replay(Startup(newest=newest), scope=inside).failures(entries) for newest in pythons)
