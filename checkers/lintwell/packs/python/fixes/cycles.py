"""Which imports to move, for a crash and for a tangle."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial

from lintwell.core.model.edit import CannotFixError, ProposedFix
from lintwell.core.model.finding import Finding
from lintwell.core.project.project import Project
from lintwell.packs.python.crash.crashes import Crashes
from lintwell.packs.python.crash.remedies import Remedy, remedies_for
from lintwell.packs.python.fixes.code import Code
from lintwell.packs.python.fixes.moving import postponed, replaced, statement_at
from lintwell.packs.python.imports.edges import Edge
from lintwell.packs.python.imports.module_cycles import ModuleCycle, import_cycles, loops
from lintwell.packs.python.modules import Module

_Place = tuple[Module, int]


def fix_crashes(
    findings: Sequence[Finding], project: Project, files: Collection[str]
) -> Iterator[ProposedFix]:
    for cause in project.view(Crashes).causes:
        own = [finding for finding in findings if finding.group == cause.group]
        reported = {finding.path for finding in own}
        for remedy in remedies_for(cause, project) if own else ():
            if remedy.kind != "reorder" and remedy.path in reported and remedy.path in files:
                with suppress(CannotFixError):
                    yield ProposedFix({remedy.path: _applied(remedy, project)}, own)


def fix_cycles(
    findings: Sequence[Finding], project: Project, files: Collection[str]
) -> Iterator[ProposedFix]:
    by_group = defaultdict(list)
    for finding in findings:
        by_group[finding.group].append(finding)
    for own in by_group.values():
        module = project.files[own[0].path]
        if isinstance(module, Module) and (tangle := project.view(import_cycles).around(module)):
            allowed = {(f.path, f.line) for f in own if f.path in files}
            with suppress(CannotFixError):
                yield ProposedFix(_undone(tangle, allowed, project), own)


def _applied(remedy: Remedy, project: Project) -> bytes:
    module = project.files[remedy.path]
    assert isinstance(module, Module)
    code = Code(module, project)
    statement = statement_at(code, remedy.line)
    return (
        replaced(code, statement, remedy.imports)
        if remedy.imports
        else postponed(code, [statement])
    )


def _undone(
    tangle: ModuleCycle, allowed: set[tuple[str, int]], project: Project
) -> dict[str, bytes]:
    """With as few moves as will do, and those of the proposed cut by choice."""
    code_of = cache(partial(Code, project=project))
    places = dict.fromkeys(map(_place, [*tangle.cut, *tangle.edges]))
    moved = [(m, n) for m, n in places if (m.path, n) in allowed and _can_move(code_of(m), n)]
    if _is_cyclic(tangle, moved):
        raise CannotFixError
    for place in moved[::-1]:
        others = [other for other in moved if other != place]
        moved = moved if _is_cyclic(tangle, others) else others
    statements = defaultdict(list)
    for module, line in moved:
        statements[module].append(statement_at(code_of(module), line))
    return {module.path: postponed(code_of(module), own) for module, own in statements.items()}


def _can_move(code: Code, line: int) -> bool:
    try:
        return bool(postponed(code, [statement_at(code, line)]))
    except CannotFixError:
        return False


def _is_cyclic(tangle: ModuleCycle, without: Collection[_Place]) -> bool:
    return bool(loops([edge for edge in tangle.edges if _place(edge) not in without]))


def _place(edge: Edge) -> _Place:
    return edge.importer, edge.statement.line
