"""Remedies: small edits that fix an import crash, each verified by a replay of the edited steps.

Steps summarise what a unit (a module) does on import, and a replay simulates them.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, Literal, NamedTuple

from lintwell.core.model.versions import EVERY_VERSION, LAZY_IMPORTS_SINCE
from lintwell.core.model.wording import join_words
from lintwell.core.project.project import Project
from lintwell.packs.python import steps
from lintwell.packs.python.crash.crashes import Cause, Crashes
from lintwell.packs.python.crash.definitions import literal_strings, names_yet_to_bind
from lintwell.packs.python.crash.replay import Replay
from lintwell.packs.python.crash.state import Crash, Site
from lintwell.packs.python.crash.units import Unit
from lintwell.packs.python.facts import ANNOTATIONS, IMPORT_TIME, UNQUOTED, Statement, qualify
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.imports.exports import is_used_elsewhere
from lintwell.packs.python.imports.symbols import Symbols
from lintwell.packs.python.modules import Module

_MAX_EDITS_TRIED = 12


class Remedy(NamedTuple):
    kind: Literal["lazy", "reorder", "import-from-definition", "type-checking", "defer"]
    path: str
    line: int
    text: str
    """The instruction for the user."""
    imports: Sequence[str] = ()
    """The statements to write instead."""


class _Edit(NamedTuple):
    remedy: Remedy
    unit: Unit
    new_body: steps.Block
    import_copy_count: int = 0


def remedies_for(cause: Cause, project: Project) -> Iterator[Remedy]:
    edits = islice(_candidate_edits(cause, project), _MAX_EDITS_TRIED)
    return (edit.remedy for edit in edits if _fixes_crash(edit, cause, project))


def _fixes_crash(edit: _Edit, cause: Cause, project: Project) -> bool:
    crashes = project.view(Crashes)
    others = [other for other in crashes.causes if other is not cause]
    also_failing = {failure.entry for other in others for failure in other.failures}
    edits = {edit.unit: edit.unit.program._replace(body=edit.new_body)}
    affected = _modules_to_replay(edit, cause, project)
    # One entry rules out most edits, far sooner than all of them do.
    first = cause.failures[0]
    for startup, entries in [(first.startup, [first.entry]), *crashes.entries_among(affected)]:
        failures = Replay(startup, edits).failures(entries)
        # An entry may get past this crash only to meet one of the others.
        if not all(f.entry in also_failing or any(c.explains(f) for c in others) for f in failures):
            return False
    return True


def _modules_to_replay(edit: _Edit, cause: Cause, project: Project) -> set[object]:
    """Return the failing modules and the edited cycle. Other modules only lead to those."""
    module = edit.unit.module
    cycle = project.view(CachedImportGraph).loading_cycle_of(module) if module else []
    return {*cycle, *(failure.entry.module for failure in cause.failures)}


def _candidate_edits(cause: Cause, project: Project) -> Iterator[_Edit]:
    """Yield the edits that are worth trying, from the least disruptive to the most."""
    crash = cause.failures[0].crash
    for site in reversed(crash.cycle):
        yield from _lazy_edits(site)
    moves = list(_reorder_edits(crash))
    yield from (edit for edit, is_import in moves if is_import)
    for site in reversed(crash.cycle):
        yield from _direct_import_edits(site, project)
    postponed = [edit for site in reversed(crash.cycle) for edit in _postpone_edits(site, project)]
    yield from sorted(postponed, key=lambda edit: edit.import_copy_count)
    yield from (edit for edit, is_import in moves if not is_import)


def _lazy_edits(site: Site) -> Iterator[_Edit]:
    """Yield an edit that makes an import lazy, if every supported Python allows that."""
    statement = _statement_at(site.unit, site.statement[0]) if site.statement else None
    if not statement or not site.unit.module or not can_be_lazy(site.unit.module, statement):
        return
    before, lazy, after = _split_steps(site.unit, statement.first_line, statement.last_line + 1)
    body = [*before, *(step._replace(lazy_on=EVERY_VERSION) for step in lazy), *after]
    remedy = Remedy("lazy", site.unit.path, statement.first_line, "write `lazy` before this import")
    yield _Edit(remedy, site.unit, body)


def can_be_lazy(module: Module, statement: Statement) -> bool:
    """Whether the module may use `lazy`, and uses the import's names only after it has loaded."""
    is_allowed = not module.settings.supported & ~LAZY_IMPORTS_SINCE.and_later
    imports = [s for s in module.imports if s.line == statement.first_line]
    is_eager = all(s.timing == "import" and "*" not in s.names for s in imports)
    return is_allowed and is_eager and IMPORT_TIME not in (statement.used_in or [IMPORT_TIME])


def _reorder_edits(crash: Crash) -> Iterator[tuple[_Edit, bool]]:
    """Yield an edit that binds the name before the cycle starts, and whether it moves an import."""
    unit, line = crash.unfinished, crash.cycle[0].line
    binding = names_yet_to_bind(unit, line).get(crash.name)
    early = _statement_at(unit, line)
    late = _statement_at(unit, binding.line) if binding else None
    if not early or not late:
        return
    if late.first_line <= early.last_line or late.depends_on_line >= early.first_line:
        return
    first_line, last_line = late.first_line, late.last_line
    if crash.name in names_yet_to_bind(unit, last_line + 1):
        return  # The reader would get an interim value.
    is_import = late.used_in is not None
    comment = "`# isort: split` between them" if is_import else "`# noqa: E402` on the import"
    lines = f"line {first_line}" if first_line == last_line else f"lines {first_line}-{last_line}"
    text = f"move {lines} above line {early.first_line}, with {comment}"
    before, between, moved, after = _split_steps(unit, early.first_line, first_line, last_line + 1)
    remedy = Remedy("reorder", unit.path, first_line, text)
    yield _Edit(remedy, unit, [*before, *moved, *between, *after]), is_import


def _direct_import_edits(site: Site, project: Project) -> Iterator[_Edit]:
    """Yield an edit that imports re-exported names from the modules that define them."""
    unit, line = site.unit, site.line
    before, at_line, after = _split_steps(unit, line, line + 1)
    if not unit.module or [type(step) for step in at_line] != [steps.ImportFrom]:
        return
    (old,) = at_line
    new = []
    for name, alias in old.names:
        trail = project.view(Symbols).trail(unit.module, qualify(old.module, name))
        if len(trail) == 1 or trail[-1].module is unit.module:
            return
        source, _, defined_name = trail[-1].name.rpartition(".")
        if source:
            new.append(old._replace(module=source, names=[(defined_name, alias)]))
        else:
            new.append(steps.ImportModule(line, old.column, defined_name, alias))
    statements = [_source_code(step) for step in new]
    text = f"write {join_words([f'`{statement}`' for statement in statements])} instead"
    remedy = Remedy("import-from-definition", unit.path, line, text, statements)
    yield _Edit(remedy, unit, [*before, *new, *after])


def _source_code(step: steps.ImportFrom | steps.ImportModule) -> str:
    if isinstance(step, steps.ImportModule):
        start, name, alias = "", step.module, step.alias
    else:
        start, (name, alias) = f"from {step.module} ", step.names[0]
    return f"{start}import {name}" + ("" if alias == name else f" as {alias}")


def _postpone_edits(site: Site, project: Project) -> Iterator[_Edit]:
    """Yield an edit that moves an import into functions, or under `if TYPE_CHECKING:`."""
    statement = _statement_at(site.unit, site.statement[0]) if site.statement else None
    if not statement or not statement.used_in or not statement.can_be_moved:
        return
    before, removed, after = _split_steps(site.unit, statement.first_line, statement.last_line + 1)
    names = {name for step in removed for name in steps.names_bound_by(step)}
    users = [user for user in statement.used_in if user not in (ANNOTATIONS, UNQUOTED)]
    if _is_exported(site.unit, names, project) or not _can_move_into(users, site.unit):
        return
    kept = [step for step in after if not _annotates_with(step, names)]
    text = _describe_move(users, annotates=ANNOTATIONS in statement.used_in)
    if UNQUOTED in statement.used_in:
        text += ", and quote the annotations that use it"
    path, line = site.unit.path, statement.first_line
    remedy = Remedy("defer" if users else "type-checking", path, line, text)
    yield _Edit(remedy, site.unit, [*before, *kept], len(users))


def _can_move_into(functions: Sequence[str], unit: Unit) -> bool:
    called = {step.name for step in unit.program.all_steps() if isinstance(step, steps.Call)}
    return called.isdisjoint(functions)


def _describe_move(functions: Sequence[str], *, annotates: bool) -> str:
    destinations = ["under `if TYPE_CHECKING:`"] if annotates else []
    if functions:
        users = "the one function that uses it" if len(functions) == 1 else "which use it"
        destinations.append(f"into {join_words([f'`{name}`' for name in functions])}, {users}")
    return f"move this import {' and '.join(destinations)}"


def _is_exported(unit: Unit, names: set[str], project: Project) -> bool:
    lists = (step for step in unit.program.all_steps() if isinstance(step, steps.BindStrings))
    if not unit.module or not names.isdisjoint(literal_strings(lists)):
        return True
    return is_used_elsewhere(unit.module, names, project)


def _annotates_with(step: Any, names: set[str]) -> bool:
    return (
        isinstance(step, steps.Read) and step.is_annotation and step.name.partition(".")[0] in names
    )


def _statement_at(unit: Unit, line: int) -> Statement | None:
    statements = unit.module.facts(Statement) if unit.module else ()
    return next((s for s in statements if s.first_line <= line <= s.last_line), None)


def _split_steps(unit: Unit, *lines: int) -> Sequence[list[Any]]:
    """Return the module's steps in pieces, with a new piece starting at each of these lines."""
    pieces: list[list[Any]] = [[] for _ in range(len(lines) + 1)]
    for step in unit.program.body:
        pieces[sum(step.line >= line for line in lines)].append(step)
    return pieces
