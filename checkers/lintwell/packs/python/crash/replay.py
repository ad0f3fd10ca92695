"""The replay, which simulates importing each entry module first in a new Python process.

Only the start-up, such as `django.setup()`, runs before the entry. It is simulated once for all.
A unit is a module or a package. A set of units is an integer with one bit for each.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from lintwell.core.graph.cycles import components
from lintwell.core.project.project import Project
from lintwell.packs.python.crash.simulator import Simulator
from lintwell.packs.python.crash.startup import Startup
from lintwell.packs.python.crash.state import Crash, Outcome
from lintwell.packs.python.crash.sys_modules import ALL_UNITS, ReplayContext
from lintwell.packs.python.crash.units import Unit, Units
from lintwell.packs.python.modules import Module
from lintwell.packs.python.steps import Program

# CPython itself runs out of stack at fewer nested imports than this. Replaying such a cycle from
# every member would take quadratic time, so a sample stands for the rest.
_MAX_IMPORT_DEPTH = 300
_DEEP_SAMPLE_SIZE = 10


class Failure(NamedTuple):
    """An entry module whose import crashes, after the start-up or as a part of it."""

    entry: Unit
    crash: Crash
    startup: Startup
    is_in_startup: bool = False

    @property
    def is_in_urls(self) -> bool:
        """Whether the entry is Django's URL configuration, which any request or check loads."""
        return bool(self.startup.manage_py) and self.entry.location[-1:] == ("urls",)

    @property
    def command(self) -> str:
        return self.startup.command(None if self.is_in_startup else self.entry)


class Replay:
    def __init__(
        self,
        startup: Startup,
        edits: dict[Unit, Program] | None = None,
        run_bits: int = ALL_UNITS,
        is_missing: Callable[[Unit, int], bool] | None = None,
    ) -> None:
        self._startup = startup
        self._edits = edits
        self._failed_at_startup: Unit | None = None
        context = ReplayContext(
            Outcome(), {}, {}, edits or {}, startup.on_newest, run_bits, is_missing
        )
        simulator, outcome = Simulator(context), Outcome()
        for unit, task in startup.tasks(simulator):
            outcome = simulator.run(task)
            if outcome.failure:
                self._failed_at_startup = unit
                break
        self._context = context._replace(start=outcome)

    def failures(self, entries: Sequence[Unit]) -> list[Failure]:
        if self._failed_at_startup:
            crash = self._context.start.crash
            if not crash:
                return []
            others = self._failures_on_cycle(crash, entries) if self._startup.is_assumed else []
            return [*others, Failure(self._failed_at_startup, crash, self._startup, True)]
        # Dependencies go first, so that most of a module's replay can reuse their outcomes.
        for members in components(entries, self._dependencies):
            self._import_each(sorted(members, key=lambda unit: unit.location))
        failures = []
        for entry in entries:
            if (outcome := self._context.outcome_by_entry.get(entry)) and outcome.crash:
                failures.append(Failure(entry, outcome.crash, self._startup))
        return failures

    def has_loaded(self, unit: Unit) -> bool:
        """Whether the start-up works, loads this unit, and leaves no module short of a name."""
        start = self._context.start
        return bool(unit.bit & start.finished) and not (start.failure or start.order_dependent)

    def failure_of(self, entry: Unit) -> Failure | None:
        """Import only this module, without first trying each one that it may load."""
        simulator = Simulator(self._context)
        crash = simulator.run(simulator.importer.require(entry)).crash
        return Failure(entry, crash, self._startup) if crash else None

    def _failures_on_cycle(self, crash: Crash, entries: Sequence[Unit]) -> list[Failure]:
        """Return the failures that share an import with this crash when there is no start-up."""
        lines = {(site.unit, site.line) for site in crash.cycle}
        failures = Replay(Startup(on_newest=self._startup.on_newest), self._edits).failures(entries)
        return [f for f in failures if any((s.unit, s.line) in lines for s in f.crash.cycle)]

    def _dependencies(self, unit: Unit) -> list[Unit]:
        return [other for other in unit.dependencies if other.bit & self._context.run_bits]

    def _import_each(self, members: Iterable[Unit]) -> None:
        outcomes = self._context.outcome_by_entry
        deep_sample: list[Outcome] = []
        for unit in members:
            if len(deep_sample) < _DEEP_SAMPLE_SIZE:
                simulator = Simulator(self._context)
                outcome = outcomes[unit] = simulator.run(simulator.importer.require(unit))
                if outcome.max_import_depth > _MAX_IMPORT_DEPTH:
                    deep_sample.append(outcome)
            elif len({bool(outcome.crash) for outcome in deep_sample}) == 1:  # They all agree.
                outcomes[unit] = deep_sample[0]


def can_crash(project: Project, cycle: Sequence[Module], scope: Iterable[Module]) -> bool:
    """Whether importing a member first can fail, assuming that modules outside `scope` work."""
    units = Units(project)
    entries = [units.at(module.location) for module in cycle]
    if not any(unit.reads_imported_names for unit in entries):
        return False
    bits = sum(units.at(module.location).bit for module in scope)
    startups = [Startup()]
    if any(unit.imports_by_version for unit in entries):
        startups.append(Startup(on_newest=True))
    return any(Replay(startup, run_bits=bits).failures(entries) for startup in startups)
