"""The smallest edit that mends a crash, as far as a replay of the edited code shows."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, Literal, NamedTuple

from lintwell.core.model.wording import listing
from lintwell.core.project.project import Project
from lintwell.packs.python import steps
from lintwell.packs.python.crash.crashes import Cause, Crashes
from lintwell.packs.python.crash.definitions import literal_strings, still_to_bind
from lintwell.packs.python.crash.replay import Replay
from lintwell.packs.python.crash.state import Crash, Site
from lintwell.packs.python.crash.units import Unit
from lintwell.packs.python.facts import ANNOTATIONS, IMPORT_TIME, UNQUOTED, Statement, qualify
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.imports.exports import is_taken
from lintwell.packs.python.imports.symbols import Symbols
from lintwell.packs.python.modules import Module

_MOST_TRIES = 12
MOST_COPIES = 3


class Remedy(NamedTuple):
    kind: Literal["reorder", "import-from-definition", "type-checking", "defer"]
    path: str
    line: int
    text: str
    imports: Sequence[str] = ()
    """The statements to write instead."""


class _Edit(NamedTuple):
    remedy: Remedy
    unit: Unit
    body: steps.Block
    copies: int = 0
    """How many functions get an import of their own."""


def find_remedy(cause: Cause, project: Project) -> Remedy | None:
    return next(remedies_for(cause, project), None)


def remedies_for(cause: Cause, project: Project) -> Iterator[Remedy]:
    edits = islice(_edits(cause, project), _MOST_TRIES)
    return (edit.remedy for edit in edits if _mends(edit, cause, project))


def _mends(edit: _Edit, cause: Cause, project: Project) -> bool:
    crashes = project.view(Crashes)
    others = [other for other in crashes.causes if other is not cause]
    doomed = {failure.entry for other in others for failure in other.failures}
    edits = {edit.unit: edit.unit.program._replace(body=edit.body)}
    # One entry rules out most edits, far sooner than all of them do.
    first = cause.failures[0]
    trials = [
        (first.startup, [first.entry]),
        *crashes.entries_among(_at_stake(edit, cause, project)),
    ]
    failures = (f for startup, units in trials for f in Replay(startup, edits).failures(units))
    # An entry may get past this crash only to meet one of the others.
    return all(f.entry in doomed or any(other.explains(f) for other in others) for f in failures)


def _at_stake(edit: _Edit, cause: Cause, project: Project) -> set[Module | None]:
    """What fails now, and the cycle that the edit is in. Others only lead to those."""
    knot = (
        project.view(CachedImportGraph).loading_cycle_of(edit.unit.module)
        if edit.unit.module
        else []
    )
    return {*knot, *(failure.entry.module for failure in cause.failures)}


def _edits(cause: Cause, project: Project) -> Iterator[_Edit]:
    """From the least disturbing to the most."""
    crash = cause.failures[0].crash
    moves = list(_reorder(crash))
    yield from (edit for edit, is_import in moves if is_import)
    yield from (edit for site in reversed(crash.loop) for edit in _bypass(site, project))
    removals = [edit for site in reversed(crash.loop) for edit in _postpone(site, project)]
    yield from sorted(removals, key=lambda edit: edit.copies)
    yield from (edit for edit, is_import in moves if not is_import)


def _reorder(crash: Crash) -> Iterator[tuple[_Edit, bool]]:
    owner, line = crash.owner, crash.loop[0].line
    binding = still_to_bind(owner, line).get(crash.name)
    early, late = _statement(owner, line), binding and _statement(owner, binding.line)
    if not early or not late or late.first <= early.last or late.after >= early.first:
        return
    if crash.name in still_to_bind(owner, late.last + 1):  # The early reader would get a draft.
        return
    is_import = late.used_in is not None
    keeper = "`# isort: split` between them" if is_import else "`# noqa: E402` on the import"
    lines = f"line {late.first}" if late.first == late.last else f"lines {late.first}-{late.last}"
    text = f"move {lines} above line {early.first}, with {keeper}"
    before, between, moved, after = _split(owner, early.first, late.first, late.last + 1)
    remedy = Remedy("reorder", owner.path, late.first, text)
    yield _Edit(remedy, owner, [*before, *moved, *between, *after]), is_import


def _bypass(site: Site, project: Project) -> Iterator[_Edit]:
    """Take names from where they are defined, not from a module that passes them on."""
    unit, line = site.unit, site.line
    before, at_line, after = _split(unit, line, line + 1)
    if not unit.module or [type(step) for step in at_line] != [steps.ImportFrom]:
        return
    (old,) = at_line
    trails = [
        project.view(Symbols).trail(unit.module, qualify(old.module, name)) for name, _ in old.names
    ]
    homes = [trail[-1].name.rpartition(".") for trail in trails]
    if any(len(trail) == 1 or trail[-1].module is unit.module for trail in trails):
        return
    new = [
        old._replace(module=home, names=[(name, alias)])
        if home
        else steps.ImportModule(line, old.column, name, alias)
        for (home, _, name), (_, alias) in zip(homes, old.names, strict=True)
    ]
    text = f"write {listing([f'`{_spelt(step)}`' for step in new])} instead"
    remedy = Remedy("import-from-definition", unit.path, line, text, list(map(_spelt, new)))
    yield _Edit(remedy, unit, [*before, *new, *after])


def _spelt(step: steps.ImportFrom | steps.ImportModule) -> str:
    if isinstance(step, steps.ImportModule):
        start, name, alias = "", step.module, step.alias
    else:
        start, (name, alias) = f"from {step.module} ", step.names[0]
    return f"{start}import {name}" + ("" if alias == name else f" as {alias}")


def _postpone(site: Site, project: Project) -> Iterator[_Edit]:
    statement = _statement(site.unit, site.statement[0]) if site.statement else None
    if not statement or not statement.used_in or IMPORT_TIME in statement.used_in:
        return
    before, removed, after = _split(site.unit, statement.first, statement.last + 1)
    names = {name for step in removed for name in steps.names_bound_by(step)}
    users = [user for user in statement.used_in if user not in (ANNOTATIONS, UNQUOTED)]
    if _is_exported(site.unit, names, project) or not _can_wait(users, site.unit):
        return
    kept = [step for step in after if not _annotates_with(step, names)]
    text = _postponement(users, annotates=ANNOTATIONS in statement.used_in)
    text += ", and quote the annotations that use it" if UNQUOTED in statement.used_in else ""
    remedy = Remedy("defer" if users else "type-checking", site.unit.path, statement.first, text)
    yield _Edit(remedy, site.unit, [*before, *kept], len(users))


def _can_wait(functions: Sequence[str], unit: Unit) -> bool:
    called = {step.name for step in _all_steps(unit) if isinstance(step, steps.Call)}
    return len(functions) <= MOST_COPIES and called.isdisjoint(functions)


def _postponement(functions: Sequence[str], *, annotates: bool) -> str:
    places = ["under `if TYPE_CHECKING:`"] if annotates else []
    if functions:
        users = "the one function that uses it" if len(functions) == 1 else "which use it"
        places.append(f"into {listing([f'`{name}`' for name in functions])}, {users}")
    return f"move this import {' and '.join(places)}"


def _is_exported(unit: Unit, names: set[str], project: Project) -> bool:
    lists = (step for step in _all_steps(unit) if isinstance(step, steps.BindStrings))
    if not unit.module or not names.isdisjoint(literal_strings(lists)):
        return True
    return is_taken(unit.module, names, project)


def _annotates_with(step: Any, names: set[str]) -> bool:
    return isinstance(step, steps.Read) and step.annotation and step.name.partition(".")[0] in names


def _all_steps(unit: Unit) -> list[Any]:
    blocks = (unit.program.body, *unit.program.functions.values())
    return [step for block in blocks for step in steps.flatten(block)]


def _statement(unit: Unit, line: int) -> Statement | None:
    statements = unit.module.facts(Statement) if unit.module else ()
    return next((found for found in statements if found.first <= line <= found.last), None)


def _split(unit: Unit, *lines: int) -> Sequence[list[Any]]:
    """The module's steps, cut at each of these lines."""
    pieces: list[list[Any]] = [[] for _ in range(len(lines) + 1)]
    for step in unit.program.body:
        pieces[sum(step.line >= line for line in lines)].append(step)
    return pieces
