"""Which binding a name refers to, by Python's rules of scope."""

import ast
import builtins
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from lintwell.packs.python.readers.walk import DEFS, Place, Scope, Walk, dotted, type_parameters

BUILTIN_TYPES = frozenset(name for name, value in vars(builtins).items() if isinstance(value, type))


class Binding(NamedTuple):
    node: ast.AST
    """The statement or parameter that binds the name."""
    place: Place
    origin: str | None = None
    """The dotted name that an import binds it to."""

    @property
    def line(self) -> int:
        return getattr(self.node, "end_lineno", None) or 0

    @property
    def value(self) -> ast.expr | None:
        """What a plain assignment binds it to."""
        return self.node.value if isinstance(self.node, ast.Assign | ast.AnnAssign) else None


class Names:
    def __init__(self, walk: Walk) -> None:
        self._module = walk.top.scope
        self._bound: defaultdict[Scope, dict[str, list[Binding]]] = defaultdict(dict)
        self._global = {
            (place.scope, name) for node, place, _ in walk.find(ast.Global) for name in node.names
        }
        self.imported: set[str] = set()
        """Every name that an import binds, in any scope."""
        self.stars: list[str] = []
        """What `from ... import *` names, in order, each ending in a dot."""
        self._bind_imports(walk)
        self._bind_definitions(walk)
        self._bind_variables(walk)

    @property
    def globals(self) -> Mapping[str, list[Binding]]:
        return self._bound[self._module]

    @property
    def postpones_annotations(self) -> bool:
        bindings = self.globals.get("annotations", ())
        return any(binding.origin == "__future__.annotations" for binding in bindings)

    def bound_in(self, scope: Scope) -> Mapping[str, list[Binding]]:
        return self._bound[scope]

    def visible(self, scope: Scope) -> Iterator[Scope]:
        """The scopes that a name is looked for in. A class is not seen from those inside it."""
        yield scope
        outer = scope.parent
        while outer:
            if outer.kind != "class":
                yield outer
            outer = outer.parent

    def bindings(self, name: str, place: Place, line: int) -> list[Binding]:
        """Those that may be in force where `name` is read. None means a built-in or a star."""
        for scope in self.visible(place.scope):
            found = self._bound[scope].get(name)
            if not found:
                continue
            runs_in_order = scope is place.scope or not place.scope.deferred
            earlier = [b for b in found if b.line < line] if runs_in_order else found
            if earlier or scope.kind != "class":
                return _since_last_certain(earlier or found, scope)
        return []

    def origin(self, node: ast.expr, place: Place) -> str | None:
        """The dotted name of what a name or attribute certainly refers to, if it is imported."""
        head, dot, rest = (dotted(node) or "").partition(".")
        if not head or (head not in self.imported and not self.stars):
            return None
        origins = {binding.origin for binding in self.bindings(head, place, node.lineno)}
        if not origins and self.may_come_from_star(head):
            origins = {self.stars[-1] + head}
        origin = common_origin(origins)
        return origin and origin + dot + rest

    def meaning(self, node: ast.expr, place: Place, depth: int = 4) -> str | None:
        """As `origin`, but also through `run = subprocess.run`, and for a built-in."""
        if origin := self.origin(node, place):
            return origin
        head, dot, rest = (dotted(node) or "").partition(".")
        match self.bindings(head, place, node.lineno) if head and depth else None:
            case []:
                return f"builtins.{head}{dot}{rest}"
            case [only] if only.value:
                original = self.meaning(only.value, only.place, depth - 1)
                return original and original + dot + rest
        return None

    def literal(self, node: ast.expr | None, place: Place) -> ast.Constant | None:
        """The constant that an expression is, or that a name is bound to."""
        if isinstance(node, ast.Name):
            bindings = self.bindings(node.id, place, node.lineno)
            node = bindings[0].value if len(bindings) == 1 else None
        return node if isinstance(node, ast.Constant) else None

    def may_come_from_star(self, name: str) -> bool:
        return bool(self.stars) and not hasattr(builtins, name)

    def exported(self, name: str) -> list[Binding]:
        """The bindings that may be in force once the module has run."""
        return _since_last_certain(self.globals[name], self._module)

    def _bind(self, name: str, scope: Scope, binding: Binding) -> None:
        if (scope, name) in self._global:
            scope = self._module
        self._bound[scope].setdefault(name, []).append(binding)

    def _bind_imports(self, walk: Walk) -> None:
        for node, place, _ in walk.find(ast.Import, ast.ImportFrom):
            for name, origin in imported_names(node):
                if name == "*":
                    self.stars.append(origin.removesuffix("*"))
                else:
                    self.imported.add(name)
                    self._bind(name, place.scope, Binding(node, place, origin))

    def _bind_definitions(self, walk: Walk) -> None:
        for definition, place, _ in walk.find(*DEFS, ast.ClassDef):
            self._bind(getattr(definition, "name", ""), place.scope, Binding(definition, place))
            # A type parameter is seen from the signature too, which lies in the outer scope.
            for parameter in type_parameters(definition):
                self._bind(parameter.name, place.scope, Binding(parameter, place.within()))
        for parameter, place, (_, _, (function, _, _)) in walk.find(ast.arg):
            scope = walk.scopes[function]
            self._bind(parameter.arg, scope, Binding(parameter, place._replace(scope=scope)))

    def _bind_variables(self, walk: Walk) -> None:
        for node, place, (parent, _, _) in walk.find(ast.Name):
            if type(node.ctx) is ast.Store:
                scope = place.scope
                while type(parent) is ast.NamedExpr and scope.kind == "comprehension":
                    scope = scope.parent or self._module
                self._bind(node.id, scope, Binding(parent, place))
        for capture, place, _ in walk.find(
            ast.ExceptHandler, ast.MatchAs, ast.MatchStar, ast.MatchMapping
        ):
            if name := getattr(capture, "name", None) or getattr(capture, "rest", None):
                self._bind(name, place.scope, Binding(capture, place))


def common_origin(origins: set[str | None]) -> str | None:
    """What several bindings all import. A fallback on the backport of `typing` is no other."""
    if len(origins) > 1:
        origins = {name and name.replace("typing_extensions.", "typing.", 1) for name in origins}
    return origins.pop() if len(origins) == 1 else None


def imported_names(node: ast.AST) -> Iterator[tuple[str, str]]:
    """Each name that an import statement binds, with the dotted name that it binds it to."""
    if isinstance(node, ast.ImportFrom):
        prefix = "." * node.level + (f"{node.module}." if node.module else "")
        yield from ((alias.asname or alias.name, prefix + alias.name) for alias in node.names)
    elif isinstance(node, ast.Import):
        for alias in node.names:
            top = alias.name.partition(".")[0]
            yield (alias.asname, alias.name) if alias.asname else (top, top)


def _since_last_certain(bindings: list[Binding], scope: Scope) -> list[Binding]:
    """Drop the bindings that a later, unconditional one replaces."""
    if len(bindings) == 1:
        return bindings
    certain = [b.line for b in bindings if b.place.guard is None and b.place.scope is scope]
    last = max(certain, default=0)
    return [b for b in bindings if b.line >= last or b.place.scope is not scope]
