"""Finds a name's bindings (what assigns, defines or imports it) by Python's rules of scope."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from lintwell.packs.python import standard
from lintwell.packs.python.readers.walk import DEFS, NodeSite, Scope, Walk, dotted, type_parameters

BUILTIN_TYPES = frozenset(
    {name for name in standard.builtins() if name.endswith(("Error", "Exception", "Warning"))}
    | {"bool", "bytearray", "bytes", "classmethod", "complex", "dict", "enumerate", "filter"}
    | {"float", "frozendict", "frozenset", "int", "list", "map", "memoryview", "object", "property"}
    | {"range", "reversed", "set", "slice", "staticmethod", "str", "super", "tuple", "type", "zip"}
    | {"BaseExceptionGroup", "ExceptionGroup", "GeneratorExit", "KeyboardInterrupt", "SystemExit"}
    | {"StopAsyncIteration", "StopIteration"}
)
_ASSIGNMENTS = (ast.Assign, ast.AnnAssign)
_MODULE_DUNDERS = ("__debug__", "__doc__", "__import__", "__name__", "__package__", "__spec__")


class Binding(NamedTuple):
    node: ast.AST
    """The statement or parameter that binds the name."""
    site: NodeSite
    origin: str | None = None
    """The dotted name of what is imported, if the statement is an import."""

    @property
    def line(self) -> int:
        """The last line of the statement, after which the name is bound."""
        return getattr(self.node, "end_lineno", None) or 0

    @property
    def value(self) -> ast.expr | None:
        """The assigned expression, if the statement is a plain assignment."""
        return self.node.value if isinstance(self.node, _ASSIGNMENTS) else None


class NameResolver:
    def __init__(self, walk: Walk) -> None:
        self._module_scope = walk.module_site.scope
        self._bindings_in: defaultdict[Scope, dict[str, list[Binding]]] = defaultdict(dict)
        self.globals: Mapping[str, list[Binding]] = self._bindings_in[self._module_scope]
        self._declared_global = {
            (site.scope, name) for node, site, _ in walk.find(ast.Global) for name in node.names
        }
        self.imported: set[str] = set()
        """Every name that an import binds, in any scope."""
        self.star_imports: list[str] = []
        """The modules of the star imports, in order, each ending in a dot."""
        self._origins: set[str] = set()
        self._bind_imports(walk)
        self._bind_definitions(walk)
        self._bind_variables(walk)

    @property
    def postpones_annotations(self) -> bool:
        return "__future__.annotations" in self._origins

    def bound_in(self, scope: Scope) -> Mapping[str, list[Binding]]:
        return self._bindings_in[scope]

    def bindings(self, name: str, site: NodeSite, line: int) -> list[Binding]:
        """Return the bindings that may apply here; there are none for a built-in or star import."""
        for scope in site.scope.visible:
            bindings = self._bindings_in[scope].get(name)
            if not bindings:
                continue
            if len(bindings) == 1 and scope.kind != "class":
                return bindings
            earlier = _bound_before(line, bindings, scope, site)
            if earlier or scope.kind != "class":
                return _drop_replaced(earlier or bindings, scope)
        return []

    def origin(self, node: ast.expr, site: NodeSite) -> str | None:
        """Return the dotted name of the imported object that an expression certainly refers to."""
        head, dot, rest = (dotted(node) or "").partition(".")
        if not head or (head not in self.imported and not self.star_imports):
            return None
        bindings = self.bindings(head, site, node.lineno)
        if len(bindings) == 1:
            origin = bindings[0].origin
        elif not bindings and self.may_come_from_star(head):
            origin = self.star_imports[-1] + head
        else:
            origin = common_origin({binding.origin for binding in bindings})
        return origin + dot + rest if origin else None

    def resolve(self, node: ast.expr, site: NodeSite, aliases_left: int = 4) -> str | None:
        """Return the dotted name of an import, a built-in or an alias: `run = subprocess.run`."""
        if origin := self.origin(node, site):
            return origin
        head, dot, rest = (dotted(node) or "").partition(".")
        if not head or not aliases_left:
            return None
        match self.bindings(head, site, node.lineno):
            case []:
                return f"builtins.{head}{dot}{rest}"
            case [alias] if alias.value:
                target = self.resolve(alias.value, alias.site, aliases_left - 1)
                return target + dot + rest if target else None
        return None

    def assigned_value(self, node: ast.expr | None, site: NodeSite) -> ast.expr | None:
        """Return the single value assigned to a name, or any other node unchanged."""
        if not isinstance(node, ast.Name):
            return node
        bindings = self.bindings(node.id, site, node.lineno)
        return bindings[0].value if len(bindings) == 1 else None

    def may_come_from_star(self, name: str) -> bool:
        return (
            bool(self.star_imports)
            and name not in standard.builtins()
            and name not in _MODULE_DUNDERS
        )

    def final_bindings(self, name: str) -> list[Binding]:
        """Return the bindings that may apply once the module has run."""
        return _drop_replaced(self.globals[name], self._module_scope)

    def _bind(self, name: str, scope: Scope, binding: Binding) -> None:
        if (scope, name) in self._declared_global:
            scope = self._module_scope
        self._bindings_in[scope].setdefault(name, []).append(binding)

    def _bind_imports(self, walk: Walk) -> None:
        for node, site, _ in walk.find(ast.Import, ast.ImportFrom):
            for name, origin in imported_names(node):
                if name == "*":
                    self.star_imports.append(origin.removesuffix("*"))
                else:
                    self.imported.add(name)
                    self._origins.add(origin)
                    self._bind(name, site.scope, Binding(node, site, origin))

    def _bind_definitions(self, walk: Walk) -> None:
        for definition, site, _ in walk.find(*DEFS, ast.ClassDef):
            self._bind(getattr(definition, "name", ""), site.scope, Binding(definition, site))
            # A type parameter is seen from the signature too, which lies in the outer scope.
            for parameter in type_parameters(definition):
                self._bind(parameter.name, site.scope, Binding(parameter, site.within()))
        for parameter, site, (_, _, (function, _, _)) in walk.find(ast.arg):
            scope = walk.scopes[function]
            self._bind(
                parameter.arg, scope, Binding(parameter, NodeSite(scope, site.guard, site.nesting))
            )

    def _bind_variables(self, walk: Walk) -> None:
        for node, site, (parent, _, _) in walk.find(ast.Name):
            if type(node.ctx) is ast.Store:
                scope = site.scope
                while type(parent) is ast.NamedExpr and scope.kind == "comprehension":
                    scope = scope.parent or self._module_scope
                self._bind(node.id, scope, Binding(parent, site))
        for capture, site, _ in walk.find(
            ast.ExceptHandler, ast.MatchAs, ast.MatchStar, ast.MatchMapping
        ):
            if name := getattr(capture, "name", None) or getattr(capture, "rest", None):
                self._bind(name, site.scope, Binding(capture, site))


def common_origin(origins: set[str | None]) -> str | None:
    """Return the dotted name that all share, counting `typing_extensions` as `typing`."""
    if len(origins) > 1:
        origins = {standard.as_typing_name(o) if o else None for o in origins}
    return origins.pop() if len(origins) == 1 else None


def imported_names(node: ast.AST) -> Iterator[tuple[str, str]]:
    """Yield each name that an import statement binds, with the dotted name of its target."""
    if isinstance(node, ast.ImportFrom):
        prefix = "." * node.level + (f"{node.module}." if node.module else "")
        yield from ((alias.asname or alias.name, prefix + alias.name) for alias in node.names)
    elif isinstance(node, ast.Import):
        for alias in node.names:
            top = alias.name.partition(".")[0]
            yield (alias.asname, alias.name) if alias.asname else (top, top)


def _bound_before(
    line: int, bindings: list[Binding], scope: Scope, site: NodeSite
) -> list[Binding]:
    """Return the bindings of a scope that may have run by the time that this line does."""
    if scope is site.scope or not site.scope.deferred:
        return [binding for binding in bindings if binding.line < line]
    return bindings


def _drop_replaced(bindings: list[Binding], scope: Scope) -> list[Binding]:
    """Drop the bindings that a later, unconditional one replaces."""
    if len(bindings) == 1:
        return bindings
    certain_lines = [b.line for b in bindings if b.site.guard is None and b.site.scope is scope]
    last_certain_line = max(certain_lines, default=0)
    return [b for b in bindings if b.line >= last_certain_line or b.site.scope is not scope]
