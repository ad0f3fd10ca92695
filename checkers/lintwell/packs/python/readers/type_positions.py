"""Finds the expressions that stand for types, including those inside quoted annotations.

Each gets a usage: "annotation" (not evaluated by Python), "type" (evaluated as one) or "value".
"""

import ast
from collections.abc import Iterator

from lintwell.packs.python.facts import Usage
from lintwell.packs.python.readers import nodes
from lintwell.packs.python.readers.names import NameResolver
from lintwell.packs.python.readers.parse import ParsedModule, parse_quietly
from lintwell.packs.python.readers.walk import NodeSite, Walk, decorator_name, dotted, parameters_of

_TYPING_PREFIXES = ("typing.", "typing_extensions.")
_TYPE_ARGUMENT_POSITIONS = {
    "cast": slice(0, 1),
    "assert_type": slice(1, 2),
    "NewType": slice(1, 2),
    "TypeVar": slice(1, None),
}
# These decorators are known not to read the annotations of their function.
TRANSPARENT_DECORATORS = frozenset(
    {"abstractmethod", "cache", "cached_property", "classmethod", "contextmanager", "final"}
    | {"lru_cache", "overload", "override", "property", "setter", "staticmethod", "wraps"}
)
_Roots = Iterator[tuple[ast.expr | None, NodeSite, Usage]]
"""The outermost node of each type expression, with its scope and conditions, and its usage."""


class TypePositions:
    def __init__(
        self, parsed: ParsedModule, walk: Walk, names: NameResolver, *, stub: bool
    ) -> None:
        self._parsed = parsed
        self._walk = walk
        self._names = names
        self._uses_typing = "typing" in parsed.text
        is_postponed = names.postpones_annotations
        self._hint_usage: Usage = "annotation" if stub or is_postponed else "type"
        self.usage: dict[ast.expr, Usage] = {}
        self.quoted: list[Walk] = []
        """A walk of each quoted annotation, with its nodes at their positions in the file."""
        self.strings: dict[ast.expr, ast.Constant] = {}
        """The string that each quoted annotation was parsed from."""
        self.never_evaluated: set[ast.expr] = set()
        """The types that not even a library can evaluate: a stub's, and a local variable's."""
        self._is_stub = stub
        variables = walk.find(ast.AnnAssign)
        self._local_annotations = {v.annotation for v, at, _ in variables if at.scope.kind == "def"}
        self._mark_all(self._hints(inspected=False))
        self.hints = {_leftmost_name(node): usage for node, usage in self.usage.items()}
        """The names in annotations that only a type checker needs."""
        self._mark_all(self._hints(inspected=True))
        for roots in (self._class_fields, self._definitions, self._arguments, self._subscripts):
            self._mark_all(roots())

    def _mark_all(self, roots: _Roots) -> None:
        for root, site, usage in roots:
            if root and root not in self.usage:
                self._mark(root, site, usage)

    def _hints(self, *, inspected: bool) -> _Roots:
        """Yield the annotations that a decorator like `singledispatch` may inspect, or the rest."""
        for function, site, _ in self._walk.functions():
            decorators = map(decorator_name, function.decorator_list)
            if inspected != TRANSPARENT_DECORATORS.issuperset(decorators):
                hints = [parameter.annotation for parameter in parameters_of(function)]
                yield from ((hint, site, self._hint_usage) for hint in (*hints, function.returns))
        for variable, site, _ in self._walk.find(ast.AnnAssign):
            if site.scope.kind != "class":
                is_local = site.scope.kind == "def"
                yield variable.annotation, site, "annotation" if is_local else self._hint_usage

    def _class_fields(self) -> _Roots:
        """Yield the annotations of class attributes, which libraries like pydantic read."""
        for variable, site, _ in self._walk.find(ast.AnnAssign):
            yield variable.annotation, site, self._hint_usage
            if self._typing_name(variable.annotation, site) == "TypeAlias":
                yield variable.value, site, "type"

    def _definitions(self) -> _Roots:
        for definition, site, _ in self._walk.find(ast.ClassDef):
            yield from ((base, site, "type") for base in definition.bases)
        for assignment, site, _ in self._walk.find(ast.Assign):
            if not site.scope.deferred and self._typing_name(assignment.value, site):
                yield assignment.value, site, "type"
        for kind, field in ((nodes.TypeAlias, "value"), (nodes.TypeVar, "bound")):
            for node, site, _ in self._walk.find(kind):
                yield getattr(node, field), site, "type"

    def _arguments(self) -> _Roots:
        for call, site, _ in self._walk.find(ast.Call):
            if isinstance(call.func, ast.Name) and call.func.id in ("isinstance", "issubclass"):
                yield from ((argument, site, "type") for argument in call.args[1:])
            elif positions := _TYPE_ARGUMENT_POSITIONS.get(self._typing_name(call.func, site)):
                bounds = [keyword.value for keyword in call.keywords if keyword.arg == "bound"]
                yield from ((node, site, "type") for node in (*call.args[positions], *bounds))

    def _subscripts(self) -> _Roots:
        """Yield subscripts like `List[int]`: types, unless the code inspects the object itself."""
        visits = self._walk.find(ast.Subscript)
        outermost_first = sorted(visits, key=lambda visit: (visit[0].lineno, visit[0].col_offset))
        for node, site, (parent, _, parent_visit) in outermost_first:
            if node in self.usage or not self._typing_name(node.value, site):
                continue
            if isinstance(parent, ast.Tuple | ast.List | ast.Set):
                parent = parent_visit[0]
            yield node, site, "value" if _inspects_object(parent, node) else "type"

    def _mark(self, root: ast.expr, site: NodeSite, usage: Usage) -> None:
        is_never_evaluated = self._is_stub or root in self._local_annotations
        stack = [(root, usage)]
        while stack:
            node, usage = stack.pop()
            self.usage[node] = usage
            if is_never_evaluated:
                self.never_evaluated.add(node)
            if isinstance(node, ast.Constant) and usage != "value":
                if inner := self._parse_quoted(node):
                    self.strings[inner] = node
                    self.quoted.append(Walk(inner, site))
                    stack.append((inner, "annotation"))
            else:
                stack += [(part, usage) for part in self._inner_types(node, site)]

    def _inner_types(self, node: ast.expr, site: NodeSite) -> list[ast.expr]:
        match node:
            case ast.Subscript(generic, items):
                name = self._names.origin(generic, site) or dotted(generic) or ""
                if name.rpartition(".")[2] == "Literal":
                    return [generic]
                if name.rpartition(".")[2] == "Annotated" and isinstance(items, ast.Tuple):
                    return [generic, *items.elts[:1]]
                return [generic, items]
            case ast.Tuple(elements) | ast.List(elements):
                return elements
            case ast.BinOp(left, ast.BitOr(), right):
                return [left, right]
            case ast.Starred(value):
                return [value]
        return []

    def _typing_name(self, node: ast.expr, site: NodeSite) -> str:
        if not self._uses_typing:
            return ""
        origin = self._names.origin(node, site) or ""
        return origin.partition(".")[2] if origin.startswith(_TYPING_PREFIXES) else ""

    def _parse_quoted(self, string: ast.Constant) -> ast.expr | None:
        if not isinstance(string.value, str):
            return None
        try:
            body = parse_quietly(f"({string.value}\n)").body
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return None
        if len(body) != 1 or not isinstance(body[0], ast.Expr):
            return None
        self._relocate(body[0].value, string, string.value)
        return body[0].value

    def _relocate(self, inner: ast.expr, string: ast.Constant, text: str) -> None:
        """Give nodes their file positions, or the string's if it has escapes or is in pieces."""
        source = "\n".join(self._parsed.lines[string.lineno - 1 : string.end_lineno]).encode()
        start = source.find(text.encode(errors="replace"), string.col_offset)
        is_verbatim = 0 <= start - string.col_offset <= len('r"""')
        for node in ast.walk(inner):
            if not isinstance(node, ast.expr):
                continue
            if not is_verbatim:
                ast.copy_location(node, string)
                continue
            column_shift, last_line = start - len("("), node.end_lineno or 1
            if node.lineno == 1:
                node.col_offset += column_shift
            if last_line == 1:
                node.end_col_offset = (node.end_col_offset or 0) + column_shift
            node.lineno, node.end_lineno = (n + string.lineno - 1 for n in (node.lineno, last_line))


def _inspects_object(parent: ast.AST, node: ast.expr) -> bool:
    match parent:
        case ast.Dict(keys):
            return node in keys
        case ast.Call(ast.Name("type" | "repr" | "str" | "isinstance" | "hasattr" | "getattr")):
            return True
    return isinstance(parent, ast.Compare | ast.Attribute | ast.FormattedValue)


def _leftmost_name(node: ast.expr) -> ast.expr:
    while isinstance(node, ast.Attribute):
        node = node.value
    return node
