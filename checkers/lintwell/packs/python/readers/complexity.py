"""Each `def`'s complexity: cyclomatic (its branches) and cognitive (weighted by their nesting)."""

import ast
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from lintwell.packs.python.readers.names import NameResolver
from lintwell.packs.python.readers.walk import DEFS, LOOPS, Def, NodeSite, Scope, Walk, has_elif

_Scores = Iterator[tuple[NodeSite, int, int]]
"""Where each construct is, and what it adds to cyclomatic and to cognitive complexity."""


def measure(walk: Walk, names: NameResolver) -> tuple[Counter[Scope | None], Counter[Scope | None]]:
    """Return the number of branches, and the cognitive complexity, of each function."""
    cyclomatic: Counter[Scope | None] = Counter()
    cognitive: Counter[Scope | None] = Counter(_recursive_functions(walk, names))
    for scorer in (_score_ifs, _score_loops, _score_other_branches, _score_matches, _score_and_or):
        for site, branch_count, cognitive_score in scorer(walk):
            cyclomatic[site.scope.function] += branch_count
            cognitive[site.scope.function] += cognitive_score
    return cyclomatic, cognitive


def _score_ifs(walk: Walk) -> _Scores:
    for node, site, (parent, _, _) in walk.find(ast.If):
        is_elif = isinstance(parent, ast.If) and has_elif(parent) and parent.orelse[0] is node
        cognitive_score = 1 if is_elif else 1 + site.nesting
        if node.orelse and not has_elif(node):
            cognitive_score += 1
        yield site, 1, cognitive_score


def _score_loops(walk: Walk) -> _Scores:
    for loop, site, _ in walk.find(*LOOPS):
        cognitive_score = 2 if getattr(loop, "orelse", None) else 1
        yield site, 1, cognitive_score + site.nesting
    for clause, site, _ in walk.find(ast.comprehension):
        yield site, 1 + len(clause.ifs), 1 + site.nesting + len(clause.ifs)


def _score_other_branches(walk: Walk) -> _Scores:
    for _, site, _ in walk.find(ast.IfExp, ast.ExceptHandler):
        yield site, 1, 1 + site.nesting


def _score_matches(walk: Walk) -> _Scores:
    for node, site, _ in walk.find(ast.Match):
        refutable = [case for case in node.cases if case.guard or not _always_matches(case.pattern)]
        yield site, len(refutable), 1 + site.nesting


def _always_matches(pattern: ast.pattern) -> bool:
    if isinstance(pattern, ast.MatchOr):
        return _always_matches(pattern.patterns[-1])
    return isinstance(pattern, ast.MatchAs) and (
        pattern.pattern is None or _always_matches(pattern.pattern)
    )


def _score_and_or(walk: Walk) -> _Scores:
    for node, site, (parent, _, _) in walk.find(ast.BoolOp):
        run_count = 0 if isinstance(parent, ast.BoolOp) else len(list(groupby(_operators(node))))
        yield site, len(node.values) - 1, run_count


def _operators(node: ast.expr) -> Iterator[type]:
    """Yield the `and` and `or` operators of one expression, in reading order."""
    if isinstance(node, ast.BoolOp):
        for position, operand in enumerate(node.values):
            if position:
                yield type(node.op)
            yield from _operators(operand)


def _recursive_functions(walk: Walk, names: NameResolver) -> set[Scope]:
    definitions = {scope: node for node, scope in walk.scopes.items() if isinstance(node, DEFS)}
    recursive = set()
    for call, site, _ in walk.find(ast.Call):
        function = site.scope.function
        if function and _calls_itself(call.func, definitions[function], site, names):
            recursive.add(function)
    return recursive


def _calls_itself(callee: ast.expr, function: Def, site: NodeSite, names: NameResolver) -> bool:
    if isinstance(callee, ast.Name) and callee.id == function.name:
        return any(b.node is function for b in names.bindings(callee.id, site, callee.lineno))
    if not isinstance(callee, ast.Attribute) or callee.attr != function.name:
        return False
    owner = site.scope.function.parent if site.scope.function else None
    if not owner or owner.kind != "class" or not isinstance(callee.value, ast.Name):
        return False
    return callee.value.id in ("self", "cls", owner.qualified_name.rpartition(".")[2])
