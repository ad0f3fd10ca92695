"""Cyclomatic and cognitive complexity, for each `def`."""

import ast
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from lintwell.packs.python.readers.names import Names
from lintwell.packs.python.readers.walk import DEFS, LOOPS, Def, Place, Scope, Walk, has_elif

_Points = Iterator[tuple[Place, int, int]]
"""Where something was found, and what it adds to the cyclomatic and the cognitive value."""


def measure(walk: Walk, names: Names) -> tuple[Counter[Scope | None], Counter[Scope | None]]:
    """What each function's branches add to its cyclomatic value, and its cognitive value."""
    cyclomatic: Counter[Scope | None] = Counter()
    cognitive: Counter[Scope | None] = Counter(_recursive(walk, names))
    for points in (_ifs, _loops, _other_branches, _matches, _boolean_operators):
        for place, paths, effort in points(walk):
            cyclomatic[place.scope.function] += paths
            cognitive[place.scope.function] += effort
    return cyclomatic, cognitive


def _ifs(walk: Walk) -> _Points:
    for node, place, (parent, _, _) in walk.find(ast.If):
        is_elif = isinstance(parent, ast.If) and has_elif(parent) and parent.orelse[0] is node
        has_else = bool(node.orelse) and not has_elif(node)
        yield place, 1, 1 + (0 if is_elif else place.nesting) + has_else


def _loops(walk: Walk) -> _Points:
    for loop, place, _ in walk.find(*LOOPS):
        yield place, 1, 1 + place.nesting + bool(getattr(loop, "orelse", None))
    for clause, place, _ in walk.find(ast.comprehension):
        yield place, 1 + len(clause.ifs), 1 + place.nesting + len(clause.ifs)


def _other_branches(walk: Walk) -> _Points:
    for _, place, _ in walk.find(ast.IfExp, ast.ExceptHandler):
        yield place, 1, 1 + place.nesting


def _matches(walk: Walk) -> _Points:
    for node, place, _ in walk.find(ast.Match):
        refutable = sum(
            bool(case.guard) or not _always_matches(case.pattern) for case in node.cases
        )
        yield place, refutable, 1 + place.nesting


def _always_matches(pattern: ast.pattern) -> bool:
    if isinstance(pattern, ast.MatchOr):
        return _always_matches(pattern.patterns[-1])
    return isinstance(pattern, ast.MatchAs) and (
        pattern.pattern is None or _always_matches(pattern.pattern)
    )


def _boolean_operators(walk: Walk) -> _Points:
    for node, place, (parent, _, _) in walk.find(ast.BoolOp):
        runs = 0 if isinstance(parent, ast.BoolOp) else len(list(groupby(_operators(node))))
        yield place, len(node.values) - 1, runs


def _operators(node: ast.expr) -> Iterator[type]:
    """The `and`s and `or`s of one expression, in reading order."""
    if isinstance(node, ast.BoolOp):
        for position, operand in enumerate(node.values):
            if position:
                yield type(node.op)
            yield from _operators(operand)


def _recursive(walk: Walk, names: Names) -> set[Scope]:
    definitions = {scope: node for node, scope in walk.scopes.items() if isinstance(node, DEFS)}
    return {
        function
        for call, place, _ in walk.find(ast.Call)
        if (function := place.scope.function)
        and _calls_itself(call.func, definitions[function], place, names)
    }


def _calls_itself(callee: ast.expr, function: Def, place: Place, names: Names) -> bool:
    if isinstance(callee, ast.Name) and callee.id == function.name:
        return any(b.node is function for b in names.bindings(callee.id, place, callee.lineno))
    if not isinstance(callee, ast.Attribute) or callee.attr != function.name:
        return False
    owner = place.scope.function and place.scope.function.parent
    if not owner or owner.kind != "class" or not isinstance(callee.value, ast.Name):
        return False
    return callee.value.id in ("self", "cls", owner.qualified_name.rpartition(".")[2])
