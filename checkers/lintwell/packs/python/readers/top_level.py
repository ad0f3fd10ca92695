"""For each top-level statement, the line that it depends on, and where its imports are used."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from lintwell.packs.python.facts import ANNOTATIONS, IMPORT_TIME, UNQUOTED, Statement
from lintwell.packs.python.readers.names import NameResolver, imported_names
from lintwell.packs.python.readers.type_positions import TypePositions
from lintwell.packs.python.readers.walk import DEFS, NodeSite, Scope, Visit, Walk, first_line

GlobalRead: TypeAlias = tuple[ast.Name, NodeSite, bool]
"""A read of a global name, its scope and conditions, and whether the name is called."""


def read_statements(
    tree: ast.Module, reads: Sequence[GlobalRead], names: NameResolver, types: TypePositions
) -> list[Statement]:
    used_in: defaultdict[str, set[str]] = defaultdict(set)
    depends_on: dict[int, int] = {}
    called_on_import = {n.id for n, site, is_call in reads if is_call and not site.scope.deferred}
    for node, site, is_called in reads:
        if node.id in names.imported:
            used_in[node.id].update(_uses(node, site, types, called_on_import))
        if not site.scope.deferred and types.usage.get(node) != "annotation":
            binding_line = _binding_line(node, site, names, is_called=is_called)
            depends_on[node.lineno] = max(binding_line, depends_on.get(node.lineno, 0))
    return [_as_fact(node, used_in, depends_on) for node in tree.body]


def _uses(node: ast.Name, site: NodeSite, types: TypePositions, callees: set[str]) -> list[str]:
    """Return the function that a read is in, or markers for annotations or for import time."""
    if node in types.hints:
        return [ANNOTATIONS, UNQUOTED] if types.hints[node] == "type" else [ANNOTATIONS]
    function = _outermost_function(site.scope)
    # Python calls a special method by itself, as when another module derives from the class.
    may_run = function.endswith("__") or function.partition(".")[0] in callees
    return [IMPORT_TIME if may_run else function]


def _binding_line(node: ast.Name, site: NodeSite, names: NameResolver, *, is_called: bool) -> int:
    bindings = names.bindings(node.id, site, node.lineno)
    # A function that is called may read any name; a star import may have bound this one.
    if not bindings or (is_called and isinstance(bindings[0].node, DEFS)):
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


def _as_fact(node: ast.stmt, used_in: dict[str, set[str]], depends_on: dict[int, int]) -> Statement:
    start_line, end_line = first_line(node), node.end_lineno or node.lineno
    binding_line = max(depends_on.get(line, 0) for line in range(start_line, end_line + 1))
    if not isinstance(node, ast.Import | ast.ImportFrom):
        return Statement(start_line, end_line, binding_line, None)
    used: set[str] = set()
    for name, _ in imported_names(node):
        used.update(used_in.get(name) or [IMPORT_TIME])
    return Statement(start_line, end_line, binding_line, sorted(used))
