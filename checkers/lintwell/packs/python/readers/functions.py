"""The measures of each function and class."""

import ast
from collections import Counter, defaultdict
from collections.abc import Iterator

from lintwell.packs.python.facts import Class, Function
from lintwell.packs.python.readers.complexity import measure
from lintwell.packs.python.readers.lines import Lines
from lintwell.packs.python.readers.names import Names
from lintwell.packs.python.readers.parse import ParsedModule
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

_NESTING = (ast.If, *LOOPS, ast.Try, ast.TryStar, ast.With, ast.AsyncWith, ast.Match)
_CLAUSES = (ast.ExceptHandler, ast.match_case)
_ENUMERATIONS: tuple[str, ...] = ("Enum", "Flag", "Choices")


def read_functions(parsed: ParsedModule, walk: Walk, names: Names, lines: Lines) -> list[Function]:
    cyclomatic, cognitive = measure(walk, names)
    nested: Counter[Scope] = Counter()
    for inner, place, _ in walk.find(*DEFS, ast.ClassDef):
        nested[place.scope] += lines.of(inner)
    return [
        Function(
            scope.qualified_name,
            node.lineno,
            parsed.column(node),
            1 + cyclomatic[scope],
            cognitive[scope],
            lines.count(first_line(node.body[0]), node.end_lineno or 0) - nested[scope],
            _depth(node),
        )
        for node, scope in walk.scopes.items()
        if isinstance(node, DEFS)
    ]


def read_classes(parsed: ParsedModule, walk: Walk, names: Names) -> Iterator[Class]:
    attributes: defaultdict[Scope, set[str]] = defaultdict(set)
    for target, place, _ in walk.find(ast.Attribute):
        if type(target.ctx) is ast.Store and dotted(target.value) in ("self", "cls"):
            attributes[_class_around(place.scope)].add(target.attr)
    enumerations = _ENUMERATIONS
    for node, _, _ in walk.find(ast.ClassDef):
        scope = walk.scopes[node]
        members = attributes[scope].union(names.bound_in(scope))
        if any((dotted(base) or "").endswith(enumerations) for base in node.bases):
            enumerations += (node.name,)
            members = {statement.name for statement in node.body if isinstance(statement, DEFS)}
        yield Class(scope.qualified_name, node.lineno, parsed.column(node), len(members))


def _class_around(scope: Scope) -> Scope:
    while scope.parent and scope.kind != "class":
        scope = scope.parent
    return scope


def _depth(function: Def) -> int:
    deepest = 0
    pending: list[tuple[list[ast.stmt], int]] = [(function.body, 0)]
    for block, depth in pending:
        deepest = max(deepest, depth)
        for node in block:
            pending += [(inner, depth + _deepens(node, inner)) for inner in _control_blocks(node)]
    return deepest


def _control_blocks(node: ast.AST) -> list[list[ast.stmt]]:
    return blocks_of(node) if isinstance(node, (*_NESTING, *_CLAUSES)) else []


def _deepens(node: ast.AST, block: list[ast.stmt]) -> bool:
    is_elif = isinstance(node, ast.If) and block is node.orelse and has_elif(node)
    return not is_elif and not isinstance(node, _CLAUSES)
