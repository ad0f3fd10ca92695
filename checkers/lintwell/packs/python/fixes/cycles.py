"""The fixes for import-crash and import-cycle, which choose the imports to move or rewrite."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial

from lintwell.core.model.edit import CannotFixError, ProposedFix
from lintwell.core.model.finding import Finding
from lintwell.core.project.project import Project
from lintwell.packs.python.crash.crashes import Crashes
from lintwell.packs.python.crash.remedies import Remedy, remedies_for
from lintwell.packs.python.fixes.code import ModuleCode
from lintwell.packs.python.fixes.moving import import_at, postpone_imports, replace_import
from lintwell.packs.python.imports.edges import Edge
from lintwell.packs.python.imports.module_cycles import ModuleCycle, edges_by_cycle, import_cycles
from lintwell.packs.python.modules import Module

_ImportLine = tuple[Module, int]


def fix_crashes(
    findings: Sequence[Finding], project: Project, editable: Collection[str]
) -> Iterator[ProposedFix]:
    for cause in project.view(Crashes).causes:
        group = [finding for finding in findings if finding.group == cause.group]
        if not group:
            continue
        paths = {finding.path for finding in group if finding.path in editable}
        for remedy in remedies_for(cause, project):
            if remedy.kind != "reorder" and remedy.path in paths:
                with suppress(CannotFixError):
                    yield ProposedFix({remedy.path: _apply_remedy(remedy, project)}, group)


def fix_cycles(
    findings: Sequence[Finding], project: Project, editable: Collection[str]
) -> Iterator[ProposedFix]:
    by_group = defaultdict(list)
    for finding in findings:
        by_group[finding.group].append(finding)
    for group in by_group.values():
        module = project.files[group[0].path]
        if isinstance(module, Module) and (cycle := project.view(import_cycles).containing(module)):
            editable_lines = {(f.path, f.line) for f in group if f.path in editable}
            with suppress(CannotFixError):
                yield ProposedFix(_break_cycle(cycle, editable_lines, project), group)


def _apply_remedy(remedy: Remedy, project: Project) -> bytes:
    module = project.files[remedy.path]
    assert isinstance(module, Module)
    code = ModuleCode(module, project)
    statement = import_at(code, remedy.line)
    if remedy.imports:
        return replace_import(code, statement, remedy.imports)
    return postpone_imports(code, [statement])


def _break_cycle(
    cycle: ModuleCycle, editable_lines: set[tuple[str, int]], project: Project
) -> dict[str, bytes]:
    """Return the edited files. Move few imports, and prefer those that `cycle.cut` suggests."""
    code_of = cache(partial(ModuleCode, project=project))
    moved = []
    for module, line in dict.fromkeys(map(_import_line, [*cycle.cut, *cycle.edges])):
        if (module.path, line) in editable_lines and _can_move(code_of(module), line):
            moved.append((module, line))
    if _is_cyclic(cycle, without=moved):
        raise CannotFixError
    for candidate in moved[::-1]:
        if not _is_cyclic(cycle, without=set(moved) - {candidate}):
            moved.remove(candidate)
    by_module = defaultdict(list)
    for module, line in moved:
        by_module[module].append(import_at(code_of(module), line))
    return {m.path: postpone_imports(code_of(m), statements) for m, statements in by_module.items()}


def _can_move(code: ModuleCode, line: int) -> bool:
    try:
        return bool(postpone_imports(code, [import_at(code, line)]))
    except CannotFixError:
        return False


def _is_cyclic(cycle: ModuleCycle, without: Collection[_ImportLine]) -> bool:
    return bool(edges_by_cycle([edge for edge in cycle.edges if _import_line(edge) not in without]))


def _import_line(edge: Edge) -> _ImportLine:
    return edge.importer, edge.statement.line
