"""The size and complexity of each function and class."""

import ast
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from lintwell.packs.python.facts import Class, Function
from lintwell.packs.python.readers.complexity import measure
from lintwell.packs.python.readers.names import Binding, NameResolver
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.tables import FIELDS, CountedLines
from lintwell.packs.python.readers.walk import (
    DEFS,
    LOOPS,
    Def,
    Scope,
    Walk,
    blocks_of,
    dotted,
    first_line,
    has_elif,
)

_CLAUSES = (ast.ExceptHandler, ast.match_case)
_NESTING = (ast.If, *LOOPS, ast.Try, ast.TryStar, ast.With, ast.AsyncWith, ast.Match, *_CLAUSES)
_ENUM_BASES: tuple[str, ...] = ("Enum", "Flag", "Choices")
_MAX_FIELDS_PER_METHOD = 2


def read_functions(
    parsed: ParsedModule, walk: Walk, names: NameResolver, lines: CountedLines
) -> list[Function]:
    branch_counts, cognitive = measure(walk, names)
    nested_line_counts: Counter[Scope] = Counter()
    for inner, site, _ in walk.find(*DEFS, ast.ClassDef):
        nested_line_counts[site.scope] += lines.count_in(inner)
    return [
        Function(
            scope.qualified_name,
            node.lineno,
            parsed.column(node),
            1 + branch_counts[scope],
            cognitive[scope],
            lines.count(first_line(node.body[0]), node.end_lineno or 0) - nested_line_counts[scope],
            _nesting_depth(node),
        )
        for node, scope in walk.scopes.items()
        if isinstance(node, DEFS)
    ]


def read_classes(parsed: ParsedModule, walk: Walk, names: NameResolver) -> Iterator[Class]:
    attributes: defaultdict[Scope, set[str]] = defaultdict(set)
    for target, site, _ in walk.find(ast.Attribute):
        if type(target.ctx) is ast.Store and dotted(target.value) in ("self", "cls"):
            attributes[_enclosing_class(site.scope)].add(target.attr)
    enum_bases = _ENUM_BASES
    for node, _, _ in walk.find(ast.ClassDef):
        scope = walk.scopes[node]
        bound = names.bound_in(scope)
        methods = _bound_by(DEFS, bound)
        fields = _bound_by(FIELDS, bound) - methods
        members = attributes[scope].union(bound)
        if any((dotted(base) or "").endswith(enum_bases) for base in node.bases):
            enum_bases += (node.name,)
            members = methods
        size = min(len(members), len(members - fields) + _MAX_FIELDS_PER_METHOD * len(methods))
        yield Class(scope.qualified_name, node.lineno, parsed.column(node), len(members), size)


def _bound_by(kinds: tuple[type, ...], bound: Mapping[str, list[Binding]]) -> set[str]:
    return {name for name in bound if any(isinstance(b.node, kinds) for b in bound[name])}


def _enclosing_class(scope: Scope) -> Scope:
    while scope.parent and scope.kind != "class":
        scope = scope.parent
    return scope


def _nesting_depth(function: Def) -> int:
    max_depth = 0
    pending: list[tuple[list[ast.stmt], int]] = [(function.body, 0)]
    for block, depth in pending:
        max_depth = max(max_depth, depth)
        for node in block:
            if isinstance(node, _NESTING):
                pending += _inner_blocks(node, depth)
    return max_depth


def _inner_blocks(node: ast.AST, depth: int) -> list[tuple[list[ast.stmt], int]]:
    if isinstance(node, ast.If) and has_elif(node):
        return [(node.body, depth + 1), (node.orelse, depth)]
    inner_depth = depth if isinstance(node, _CLAUSES) else depth + 1
    return [(block, inner_depth) for block in blocks_of(node)]
