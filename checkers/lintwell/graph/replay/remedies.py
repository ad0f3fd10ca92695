"""The smallest edit that mends a crash, as far as a replay of the edited code shows."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, Literal, NamedTuple

from lintwell.graph.imports import Imports
from lintwell.graph.replay.crashes import Cause, Crashes
from lintwell.graph.replay.definitions import definition_of, still_to_bind
from lintwell.graph.replay.replay import Replay
from lintwell.graph.replay.state import Crash, Site
from lintwell.graph.replay.units import Unit
from lintwell.model import steps
from lintwell.model.facts import ANNOTATIONS, IMPORT_TIME, Statement

_MOST_TRIES = 12


class Remedy(NamedTuple):
    kind: Literal["reorder", "import-from-definition", "type-checking", "defer"]
    path: str
    line: int
    text: str


class _Edit(NamedTuple):
    remedy: Remedy
    unit: Unit
    body: steps.Block


def find_remedy(cause: Cause, crashes: Crashes, imports: Imports) -> Remedy | None:
    known = {failure.entry for other in crashes.causes for failure in other.failures}
    tolerated = known - {failure.entry for failure in cause.failures}
    first = cause.failures[0]
    for remedy, unit, body in islice(_edits(first.crash, imports), _MOST_TRIES):
        edits = {unit: unit.program._replace(body=body)}
        # One entry rules out most edits, far sooner than all of them do.
        trials = [(first.startup, [first.entry]), *crashes.entries.items()]
        failures = (f for startup, units in trials for f in Replay(startup, edits).failures(units))
        if all(failure.entry in tolerated for failure in failures):
            return remedy
    return None


def _edits(crash: Crash, imports: Imports) -> Iterator[_Edit]:
    """From the least disturbing to the most."""
    moves = list(_reorder(crash))
    yield from (edit for edit, is_import in moves if is_import)
    yield from _import_from_definition(crash)
    removals = [edit for site in reversed(crash.loop) for edit in _postpone(site, imports)]
    yield from sorted(removals, key=lambda edit: edit.remedy.kind == "defer")
    yield from (edit for edit, is_import in moves if not is_import)


def _reorder(crash: Crash) -> Iterator[tuple[_Edit, bool]]:
    owner, line = crash.owner, crash.loop[0].line
    binding = still_to_bind(owner, line).get(crash.name)
    early, late = _statement(owner, line), binding and _statement(owner, binding.line)
    if not early or not late or late.first <= early.last or late.after >= early.first:
        return
    is_import = late.used_in is not None
    keeper = "`# isort: split` between them" if is_import else "`# noqa: E402` on the import"
    text = f"move line {late.first} above line {early.first}, with {keeper}"
    before, between, moved, after = _split(owner, early.first, late.first, late.last + 1)
    remedy = Remedy("reorder", owner.path, late.first, text)
    yield _Edit(remedy, owner, [*before, *moved, *between, *after]), is_import


def _import_from_definition(crash: Crash) -> Iterator[_Edit]:
    reader, line = crash.chain[-1].unit, crash.chain[-1].line
    home, name = definition_of(crash.owner, crash.name) or (crash.owner, "")
    before, at_line, after = _split(reader, line, line + 1)
    if home in (crash.owner, reader) or [type(step) for step in at_line] != [steps.ImportFrom]:
        return
    (old,) = at_line
    moved = {
        theirs: definition_of(crash.owner, theirs) or (crash.owner, theirs)
        for theirs, _ in old.names
    }
    new = [old._replace(module=moved[a][0].name, names=[(moved[a][1], b)]) for a, b in old.names]
    homes = ", ".join(
        f"`{n}` from {unit.name}" for unit, n in moved.values() if unit is not crash.owner
    )
    remedy = Remedy("import-from-definition", reader.path, line, f"import {homes}")
    yield _Edit(remedy, reader, [*before, *new, *after])


def _postpone(site: Site, imports: Imports) -> Iterator[_Edit]:
    statement = site.statement and _statement(site.unit, site.statement[0])
    if not statement or not statement.used_in or len(statement.used_in) > 1:
        return
    (user,) = statement.used_in
    before, removed, after = _split(site.unit, statement.first, statement.last + 1)
    names = {name for step in removed for name in steps.names_bound_by(step)}
    if user == IMPORT_TIME or _is_exported(site.unit, names, imports):
        return
    path, line = site.unit.path, statement.first
    if user == ANNOTATIONS:
        kept = [step for step in after if not _annotates_with(step, names)]
        quote = ", and quote the annotations that use it" if len(kept) < len(after) else ""
        text = f"move this import under `if TYPE_CHECKING:`{quote}"
        yield _Edit(Remedy("type-checking", path, line, text), site.unit, [*before, *kept])
    elif not any(isinstance(s, steps.Call) and s.name == user for s in _all_steps(site.unit)):
        text = f"move this import into `{user}`, the one function that uses it"
        yield _Edit(Remedy("defer", path, line, text), site.unit, [*before, *after])


def _is_exported(unit: Unit, names: set[str], imports: Imports) -> bool:
    lists = (step for step in _all_steps(unit) if isinstance(step, steps.BindStrings))
    wanted = {
        name for step in lists for part in step.parts if isinstance(part, list) for name in part
    }
    for edge in imports.into(unit.module) if unit.module else ():
        wanted.update(edge.statement.names)
    return not wanted.isdisjoint({*names, "*"})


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
