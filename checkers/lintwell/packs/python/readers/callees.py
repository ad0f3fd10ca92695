"""Finds a call's callees: those of the module's own functions that the call runs."""

import ast

from lintwell.packs.python.readers.names import NameResolver
from lintwell.packs.python.readers.walk import NodeSite, Scope, Walk, dotted

_CONSTRUCTORS = ("__new__", "__init__", "__post_init__")
_MAX_ALIAS_CHAIN = 8
_MAX_CLASSES_SEARCHED = 32


class Callees:
    def __init__(self, walk: Walk, names: NameResolver) -> None:
        self._walk = walk
        self._names = names
        self._class_by_scope = {walk.scopes[cls]: cls for cls, _, _ in walk.find(ast.ClassDef)}
        self._generator_scopes = {site.scope for _, site, _ in walk.find(ast.Yield, ast.YieldFrom)}

    def find(self, node: ast.expr, site: NodeSite) -> list[Scope]:
        """Return the scopes of the functions that a call or a decorator runs."""
        callee = node.func if isinstance(node, ast.Call) else node
        kind: type[ast.AST] = ast.FunctionDef
        match node:
            case ast.Call(runner, [ast.Call(coroutine)]) if dotted(runner) == "asyncio.run":
                callee, kind = coroutine, ast.AsyncFunctionDef
        scopes = (self._walk.scopes[n] for n in self._candidates(callee, site) if type(n) is kind)
        return [scope for scope in scopes if scope not in self._generator_scopes]

    def _candidates(self, callee: ast.expr, site: NodeSite) -> list[ast.AST | None]:
        if isinstance(callee, ast.Attribute):
            return [self._find_member(self._definition(callee.value, site), callee.attr)]
        bindings = self._names.bindings(dotted(callee) or "", site, callee.lineno)
        if not bindings or isinstance(bindings[0].value, ast.Call):  # The result of another call.
            return []
        definition = self._definition(callee, site)
        return [definition, *(self._find_member(definition, name) for name in _CONSTRUCTORS)]

    def _definition(self, node: ast.expr | None, site: NodeSite) -> ast.AST | None:
        """Return the function or class that a name refers to, or the class of an instance."""
        for _ in range(_MAX_ALIAS_CHAIN):
            node = node.func if isinstance(node, ast.Call) else node
            if not isinstance(node, ast.Name):
                break
            if node.id in ("self", "cls") and site.scope.function:
                return self._class_by_scope.get(site.scope.function.parent or site.scope)
            bindings = self._names.bindings(node.id, site, node.lineno)
            if len(bindings) != 1:
                break
            if not bindings[0].value:
                return bindings[0].node
            node, site = bindings[0].value, bindings[0].site
        return None

    def _find_member(self, owner: ast.AST | None, name: str) -> ast.AST | None:
        """Find a member in a class or, breadth first, in its bases."""
        classes = [owner]
        for node in classes:
            if isinstance(node, ast.ClassDef) and len(classes) < _MAX_CLASSES_SEARCHED:
                members = self._names.bound_in(self._walk.scopes[node])
                if name in members:
                    return members[name][-1].node
                classes += [self._definition(base, self._walk.module_site) for base in node.bases]
        return None
