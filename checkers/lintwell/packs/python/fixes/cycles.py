"""Which imports to move, for a crash and for a tangle."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial

from lintwell.core.formats.editing import CannotFixError
from lintwell.core.model.edit import Change
from lintwell.core.model.finding import Finding
from lintwell.core.project.files import Module
from lintwell.packs.python.crash.remedies import Remedy, remedies_for
from lintwell.packs.python.fixes.code import Code
from lintwell.packs.python.fixes.moving import postponed, replaced, statement_at
from lintwell.packs.python.imports.edges import Edge
from lintwell.packs.python.imports.module_cycles import Tangle, loops
from lintwell.packs.python.views import Views

_Place = tuple[Module, int]


def mend_crashes(
    findings: Sequence[Finding], views: Views, files: Collection[str]
) -> Iterator[Change]:
    for cause in views.crashes.causes:
        own = [finding for finding in findings if finding.group == cause.group]
        reported = {finding.path for finding in own}
        for remedy in remedies_for(cause, views) if own else ():
            if remedy.kind != "reorder" and remedy.path in reported and remedy.path in files:
                with suppress(CannotFixError):
                    yield Change({remedy.path: _applied(remedy, views)}, own)


def undo_tangles(
    findings: Sequence[Finding], views: Views, files: Collection[str]
) -> Iterator[Change]:
    by_group = defaultdict(list)
    for finding in findings:
        by_group[finding.group].append(finding)
    for own in by_group.values():
        module = views.project.files[own[0].path]
        if isinstance(module, Module) and (tangle := views.tangles.around(module)):
            allowed = {(f.path, f.line) for f in own if f.path in files}
            with suppress(CannotFixError):
                yield Change(_undone(tangle, allowed, views), own)


def _applied(remedy: Remedy, views: Views) -> bytes:
    module = views.project.files[remedy.path]
    assert isinstance(module, Module)
    code = Code(module, views)
    statement = statement_at(code, remedy.line)
    return (
        replaced(code, statement, remedy.imports)
        if remedy.imports
        else postponed(code, [statement])
    )


def _undone(tangle: Tangle, allowed: set[tuple[str, int]], views: Views) -> dict[str, bytes]:
    """With as few moves as will do, and those of the proposed cut by choice."""
    code_of = cache(partial(Code, views=views))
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


def _is_cyclic(tangle: Tangle, without: Collection[_Place]) -> bool:
    return bool(loops([edge for edge in tangle.edges if _place(edge) not in without]))


def _place(edge: Edge) -> _Place:
    return edge.importer, edge.statement.line
