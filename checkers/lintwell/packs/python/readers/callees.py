"""Which of a module's own functions a call runs."""

import ast
from collections.abc import Iterator

from lintwell.packs.python.readers.names import Names
from lintwell.packs.python.readers.walk import Place, Scope, Walk, dotted

_CONSTRUCTORS = ("__new__", "__init__", "__post_init__")
_LONGEST_CHAIN = 8


class Callees:
    def __init__(self, walk: Walk, names: Names) -> None:
        self._walk = walk
        self._names = names
        self._classes = {s: n for n, s in walk.scopes.items() if isinstance(n, ast.ClassDef)}
        self._generators = {place.scope for _, place, _ in walk.find(ast.Yield, ast.YieldFrom)}

    def of(self, node: ast.expr, place: Place) -> list[Scope]:
        """`node` is a call, or a decorator."""
        callee, awaited = node.func if isinstance(node, ast.Call) else node, False
        match node:
            case ast.Call(runner, [ast.Call(coroutine)]) if dotted(runner) == "asyncio.run":
                callee, awaited = coroutine, True
        kind = ast.AsyncFunctionDef if awaited else ast.FunctionDef
        scopes = (self._walk.scopes[n] for n in self._functions(callee, place) if type(n) is kind)
        return [scope for scope in scopes if scope not in self._generators]

    def _functions(self, callee: ast.expr, place: Place) -> list[ast.AST | None]:
        if isinstance(callee, ast.Attribute):
            return [self._member(self._definition(callee.value, place), callee.attr)]
        bindings = self._names.bindings(dotted(callee) or "", place, callee.lineno)
        if not bindings or isinstance(bindings[0].value, ast.Call):  # The result of another call.
            return []
        found = self._definition(callee, place)
        return [found, *(self._member(found, name) for name in _CONSTRUCTORS)]

    def _definition(self, node: ast.expr | None, place: Place) -> ast.AST | None:
        """The function or class that a name stands for, or the class of an instance."""
        for _ in range(_LONGEST_CHAIN):
            node = node.func if isinstance(node, ast.Call) else node
            if not isinstance(node, ast.Name):
                break
            if node.id in ("self", "cls") and place.scope.function:
                return self._classes.get(place.scope.function.parent or place.scope)
            bindings = self._names.bindings(node.id, place, node.lineno)
            if len(bindings) != 1 or not bindings[0].value:
                return bindings[0].node if len(bindings) == 1 else None
            node, place = bindings[0].value, bindings[0].place
        return None

    def _member(self, owner: ast.AST | None, name: str) -> ast.AST | None:
        bound = (self._names.bound_in(self._walk.scopes[each]) for each in self._lineage(owner))
        return next((members[name][-1].node for members in bound if name in members), None)

    def _lineage(self, owner: ast.AST | None) -> Iterator[ast.ClassDef]:
        pending = [owner]
        for each in pending:
            if isinstance(each, ast.ClassDef) and len(pending) < 4 * _LONGEST_CHAIN:
                yield each
                pending += [self._definition(base, self._walk.top) for base in each.bases]
