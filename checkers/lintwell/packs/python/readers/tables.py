"""Which source lines are data: the rows of literal tables, and the fields of classes."""

import ast
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import TypeAlias

from lintwell.packs.python.readers.lines import Lines
from lintwell.packs.python.readers.names import NameResolver
from lintwell.packs.python.readers.walk import (
    COMPREHENSIONS,
    Scope,
    Walk,
    dotted,
    first_line,
    nodes_in,
)

_Node: TypeAlias = ast.stmt | ast.expr

FIELDS = (ast.Assign, ast.AnnAssign)
_CONTAINERS: tuple[type[_Node], ...] = (
    ast.ClassDef,
    ast.Dict,
    ast.List,
    ast.Set,
    ast.Tuple,
    ast.Call,
    ast.Return,
    *FIELDS,
)
# `ast.arg` is a parameter of a lambda.
_LOGIC = frozenset(
    {*COMPREHENSIONS, ast.IfExp, ast.BoolOp, ast.Compare, ast.NamedExpr, ast.Await, ast.arg}
)
_MAPPING_TYPES = ("dict", "OrderedDict", "collections.OrderedDict")


class CountedLines:
    """The source lines that count towards a limit on length, which are those that are not data."""

    def __init__(self, walk: Walk, names: NameResolver, lines: Lines) -> None:
        self._names = names
        data: set[int] = set()
        for node, site, _ in walk.find(*_CONTAINERS):
            last_line = node.end_lineno or node.lineno
            if last_line == node.lineno or (node.lineno in data and last_line in data):
                continue
            if items := _items_of(node):
                data |= self._data_lines(node, items, walk.scopes.get(node, site.scope))
        self._sorted = sorted(lines.source - data)
        self.total = len(self._sorted)

    def count(self, start_line: int, end_line: int) -> int:
        return bisect_right(self._sorted, end_line) - bisect_left(self._sorted, start_line)

    def count_in(self, node: ast.stmt) -> int:
        return self.count(first_line(node), node.end_lineno or node.lineno)

    def _data_lines(self, container: _Node, items: Sequence[_Node], scope: Scope) -> set[int]:
        """Return the lines of the literal items. The container's first line always counts."""
        literal: set[int] = set()
        computed = {container.lineno}
        for item in items:
            span = range(item.lineno, (item.end_lineno or item.lineno) + 1)
            (literal if self._is_literal(item, scope) else computed).update(span)
        if literal and isinstance(container, ast.expr):
            literal.add(container.end_lineno or container.lineno)  # The closing bracket.
        return literal - computed

    def _is_literal(self, item: ast.AST, scope: Scope) -> bool:
        """Whether an item decides nothing, and uses no variable of a function."""
        if type(item) is ast.Constant:
            return True
        for node in nodes_in(item):
            if type(node) in _LOGIC or (
                type(node) is ast.Name and self._is_variable(node.id, scope)
            ):
                return False
        return True

    def _is_variable(self, name: str, scope: Scope) -> bool:
        for visible in scope.visible:
            if bindings := self._names.bound_in(visible).get(name):
                return visible.kind not in ("module", "class") and not bindings[0].origin
        return False


def _items_of(node: _Node) -> Sequence[_Node]:
    """Return the parts of a node that may be data: fields, rows, or a long text."""
    match node:
        case ast.ClassDef():
            return [field for field in node.body if isinstance(field, FIELDS)]
        case ast.Dict():
            return [*filter(None, node.keys), *node.values]
        case ast.List() | ast.Set() | ast.Tuple():
            return node.elts
        case ast.Call() if dotted(node.func) in _MAPPING_TYPES:
            return [keyword.value for keyword in node.keywords]
        case ast.Assign() | ast.AnnAssign() | ast.Return() if isinstance(node.value, ast.Constant):
            return [node.value]
    return []
