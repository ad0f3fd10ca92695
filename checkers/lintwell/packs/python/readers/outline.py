"""A module's top-level statements, and what ties each to its place."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from lintwell.packs.python.facts import ANNOTATIONS, IMPORT_TIME, UNQUOTED, Statement
from lintwell.packs.python.readers.names import Names, imported_names
from lintwell.packs.python.readers.type_positions import TypePositions
from lintwell.packs.python.readers.walk import DEFS, Place, Scope, Visit, Walk, first_line

Read: TypeAlias = tuple[ast.Name, Place, bool]
"""A read of a global name, and whether it is called."""


def read_outline(
    tree: ast.Module, reads: Sequence[Read], names: Names, types: TypePositions
) -> list[Statement]:
    users: defaultdict[str, set[str]] = defaultdict(set)
    needs: dict[int, int] = {}
    started = {node.id for node, place, called in reads if called and not place.scope.deferred}
    for node, place, called in reads:
        if node.id in names.imported:
            users[node.id].update(_uses(node, place, types, started))
        if not place.scope.deferred and types.usage.get(node) != "annotation":
            after = _bound_at(node, place, names, called=called)
            needs[node.lineno] = max(after, needs.get(node.lineno, 0))
    return [_statement(node, users, needs) for node in tree.body]


def _uses(node: ast.Name, place: Place, types: TypePositions, started: set[str]) -> list[str]:
    if node in types.hints:
        return [ANNOTATIONS, UNQUOTED] if types.hints[node] == "type" else [ANNOTATIONS]
    function = _outermost_function(place.scope)
    # Python calls a special method by itself, as when another module derives from the class.
    may_run = function.endswith("__") or function.partition(".")[0] in started
    return [IMPORT_TIME if may_run else function]


def _bound_at(node: ast.Name, place: Place, names: Names, *, called: bool) -> int:
    bindings = names.bindings(node.id, place, node.lineno)
    # A function that is called may read any name; a star may have bound this one.
    if not bindings or (called and isinstance(bindings[0].node, DEFS)):
        return node.lineno
    return max(binding.line for binding in bindings)


def global_reads(walk: Walk, names: Names, types: TypePositions) -> Iterator[Read]:
    known = names.globals
    for each in (walk, *types.quoted):
        for node, place, above in each.find(ast.Name):
            is_global = node.id in known or names.may_come_from_star(node.id)
            if is_global and type(node.ctx) is ast.Load:
                yield node, place, _is_called(node, above)


def _is_called(node: ast.AST, above: Visit) -> bool:
    """It, or one of its members."""
    while above and isinstance(above[0], ast.Attribute):
        node, _, above = above
    return bool(above) and getattr(above[0], "func", None) is node


def _outermost_function(scope: Scope | None) -> str:
    name = IMPORT_TIME
    while scope:
        name = scope.qualified_name if scope.kind == "def" else name
        scope = scope.parent
    return name


def _statement(node: ast.stmt, users: dict[str, set[str]], needs: dict[int, int]) -> Statement:
    first, last = first_line(node), node.end_lineno or node.lineno
    after = max(needs.get(line, 0) for line in range(first, last + 1))
    if not isinstance(node, ast.Import | ast.ImportFrom):
        return Statement(first, last, after, None)
    used = {user for name, _ in imported_names(node) for user in users.get(name) or [IMPORT_TIME]}
    return Statement(first, last, after, sorted(used))
