"""A module's top-level statements: which line each must follow, and where imports are used."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from lintwell.packs.python.facts import ANNOTATIONS, IMPORT_TIME, UNQUOTED, Statement
from lintwell.packs.python.readers.names import NameResolver, imported_names
from lintwell.packs.python.readers.type_positions import TypePositions
from lintwell.packs.python.readers.walk import DEFS, NodeSite, Scope, Visit, Walk, first_line

GlobalRead: TypeAlias = tuple[ast.Name, NodeSite, bool]
"""A read of a global name, its site, and whether the name is called."""


def read_statements(
    tree: ast.Module, reads: Sequence[GlobalRead], names: NameResolver, types: TypePositions
) -> list[Statement]:
    users: defaultdict[str, set[str]] = defaultdict(set)
    follows: dict[int, int] = {}
    run_on_import = {n.id for n, site, called in reads if called and not site.scope.deferred}
    for node, site, called in reads:
        if node.id in names.imported:
            users[node.id].update(_users(node, site, types, run_on_import))
        if not site.scope.deferred and types.usage.get(node) != "annotation":
            after = _binding_line(node, site, names, called=called)
            follows[node.lineno] = max(after, follows.get(node.lineno, 0))
    return [_statement(node, users, follows) for node in tree.body]


def _users(node: ast.Name, site: NodeSite, types: TypePositions, called: set[str]) -> list[str]:
    if node in types.hints:
        return [ANNOTATIONS, UNQUOTED] if types.hints[node] == "type" else [ANNOTATIONS]
    function = _outermost_function(site.scope)
    # Python calls a special method by itself, as when another module derives from the class.
    may_run = function.endswith("__") or function.partition(".")[0] in called
    return [IMPORT_TIME if may_run else function]


def _binding_line(node: ast.Name, site: NodeSite, names: NameResolver, *, called: bool) -> int:
    bindings = names.bindings(node.id, site, node.lineno)
    # A function that is called may read any name; a star import may have bound this one.
    if not bindings or (called and isinstance(bindings[0].node, DEFS)):
        return node.lineno
    return max(binding.line for binding in bindings)


def global_reads(walk: Walk, names: NameResolver, types: TypePositions) -> Iterator[GlobalRead]:
    global_names = names.globals
    for subtree in (walk, *types.quoted):
        for node, site, parent_visit in subtree.find(ast.Name):
            is_global = node.id in global_names or names.may_come_from_star(node.id)
            if is_global and type(node.ctx) is ast.Load:
                yield node, site, _is_called(node, parent_visit)


def _is_called(node: ast.AST, parent_visit: Visit) -> bool:
    """Whether the node, or one of its attributes, is called."""
    while parent_visit and isinstance(parent_visit[0], ast.Attribute):
        node, _, parent_visit = parent_visit
    return bool(parent_visit) and getattr(parent_visit[0], "func", None) is node


def _outermost_function(scope: Scope | None) -> str:
    name = IMPORT_TIME
    while scope:
        if scope.kind == "def":
            name = scope.qualified_name
        scope = scope.parent
    return name


def _statement(node: ast.stmt, users: dict[str, set[str]], follows: dict[int, int]) -> Statement:
    first, last = first_line(node), node.end_lineno or node.lineno
    after = max(follows.get(line, 0) for line in range(first, last + 1))
    if not isinstance(node, ast.Import | ast.ImportFrom):
        return Statement(first, last, after, None)
    used: set[str] = set()
    for name, _ in imported_names(node):
        used.update(users.get(name) or [IMPORT_TIME])
    return Statement(first, last, after, sorted(used))
