"""Whether `|` would still work once a type such as `Optional[X]` or `List[X]` is modernized.

`Union` and the other objects of `typing` join with strings, functions and `None`. The operator of
the built-in types takes only types, and one `None`.
"""

import ast
from collections.abc import Iterable
from typing import TypeAlias

from lintwell.packs.python import standard
from lintwell.packs.python.facts import OWN_MODULE, IsType
from lintwell.packs.python.readers.names import BUILTIN_TYPES, Binding, NameResolver
from lintwell.packs.python.readers.walk import DEFS, NodeSite, Visit, decorator_name, dotted

_Required: TypeAlias = list[str] | None
"""The names that must be types for an expression to be one, or None if it is none anyway."""

_TYPE_FACTORIES = frozenset(
    {"TypeVar", "NewType", "NamedTuple", "TypedDict", "namedtuple", "TypeAliasType", "type"}
)
_DECORATORS_THAT_KEEP_A_CLASS = frozenset(
    {"attrs", "dataclass", "dataclass_transform", "define", "deprecated", "final", "frozen", "s"}
    | {"mutable", "runtime_checkable", "total_ordering", "type_check_only", "unique", "verify"}
)
_TYPE_NODES = (ast.Name, ast.Attribute, ast.Subscript)
_MAX_ALIAS_CHAIN = 8


class UnionChecker:
    def __init__(self, names: NameResolver) -> None:
        self._names = names

    def required_types(
        self, name: ast.expr, site: NodeSite, parent: Visit, may_be_evaluated: bool
    ) -> _Required:
        """Return what the modern form of the type that starts with this name requires."""
        node = name
        if parent and type(parent[0]) is ast.Subscript and parent[0].value is name:
            node, _, parent = parent
        is_union = self.is_union(node, site)
        whole = node
        while parent and _is_or(parent[0]):
            whole, _, parent = parent
        operands = _operands(whole)
        if is_union:
            position = operands.index(node)
            operands[position : position + 1] = self._items(node)
        elif whole is node:
            return []
        if not self.members(node, site) or not self._can_be_joined(operands, site):
            return None
        if not may_be_evaluated:
            return []
        others = [operand for operand in operands if operand is not node and not _is_none(operand)]
        return _joined(self._required(operand, site, _MAX_ALIAS_CHAIN) for operand in others)

    def members(self, node: ast.expr, site: NodeSite) -> list[ast.expr]:
        """Return the members of a union in any spelling, without `Annotated` and `None`."""
        members, pending = [], [node]
        for part in pending:
            if _is_or(part):
                pending += _operands(part)
            elif self.is_union(part, site):
                pending += self._items(part)
            elif annotated := _annotated_type(part):
                pending.append(annotated)
            elif not _is_none(part):
                members.append(part)
        return members

    def required_by_members(self, node: ast.expr, site: NodeSite) -> _Required:
        """Return what a union requires if it is built again with `|`, as `get_type_hints` may.

        By then its quoted members have been resolved.
        """
        members = [m for m in self.members(node, site) if not isinstance(m, ast.Constant)]
        return _joined(self._required(member, site, _MAX_ALIAS_CHAIN) for member in members)

    def describe_global(self, name: str) -> tuple[IsType, str | None]:
        """Return whether a global is a type, and the imported name that this depends on."""
        bindings = filter(_has_value, self._names.final_bindings(name))
        required = _joined(self._required_by(b, _MAX_ALIAS_CHAIN) for b in bindings)
        if required is None:
            return "no", None
        if len(required) == 1 and not required[0].startswith(OWN_MODULE):
            return "yes", required[0]
        return ("likely" if required else "yes"), None

    def is_union(self, node: ast.expr, site: NodeSite) -> bool:
        if not isinstance(node, ast.Subscript):
            return False
        name = self._names.origin(node.value, site) or ""
        return name.endswith((".Optional", ".Union"))

    def _items(self, union: ast.expr) -> list[ast.expr]:
        """Return the operands that `|` would join in place of a union's subscript."""
        assert isinstance(union, ast.Subscript)
        items = union.slice.elts if isinstance(union.slice, ast.Tuple) else [union.slice]
        return [operand for item in items for operand in _operands(item)]

    def _can_be_joined(self, operands: list[ast.expr], site: NodeSite) -> bool:
        types = [operand for operand in operands if not _is_none(operand)]
        if not types or not all(isinstance(operand, _TYPE_NODES) for operand in types):
            return False
        return not (_is_none(operands[0]) and self._starts_with_none(operands[1], site))

    def _starts_with_none(self, node: ast.expr, site: NodeSite) -> bool:
        while self.is_union(node, site) and (items := self._items(node)):
            node = items[0]
        return _is_none(node)

    def _required(self, node: ast.expr, site: NodeSite, aliases_left: int) -> _Required:
        if not aliases_left:
            return None
        match node:
            case ast.BinOp(op=ast.BitOr()):
                # It is evaluated, so if one operand is a type then all are.
                operands = [self._required(o, site, aliases_left) for o in _operands(node)[:2]]
                return None if operands == [None, None] else []
            case ast.Call(function) if _last_word(function) in _TYPE_FACTORIES:
                return []
            case ast.Subscript(generic):
                return self._required_by_generic(generic, site, aliases_left)
            case ast.Attribute():
                return self._required_by_attribute(node, site)
            case ast.Name(name):
                if bindings := self._possible_bindings(name, site):
                    return _joined(self._required_by(b, aliases_left) for b in bindings)
                return self._required_by_unbound(name)
        return None

    def _required_by(self, binding: Binding, aliases_left: int) -> _Required:
        if binding.origin:
            return [binding.origin]
        if isinstance(binding.node, ast.ClassDef):
            return self._required_by_class(binding.node, binding.site)
        if type(binding.node).__name__ in ("TypeAlias", "TypeVar"):
            return []
        if binding.value is None or binding.site.scope.deferred:
            return None
        return self._required(binding.value, binding.site, aliases_left - 1)

    def _required_by_class(self, node: ast.ClassDef, site: NodeSite) -> _Required:
        for keyword in node.keywords:
            metaclasses = self._possible_bindings(dotted(keyword.value) or "", site)
            if keyword.arg == "metaclass" and any(_defines_or(b.node) for b in metaclasses):
                return None
        if _DECORATORS_THAT_KEEP_A_CLASS.issuperset(map(decorator_name, node.decorator_list)):
            return []
        return [OWN_MODULE + node.name]  # A decorator can return anything.

    def _required_by_generic(self, generic: ast.expr, site: NodeSite, aliases: int) -> _Required:
        """Return nothing for a class's name, but check one that could be a table's."""
        origin = self._names.origin(generic, site) or ""
        if origin == "dataclasses.InitVar":
            return None
        word = origin.rpartition(".")[2]
        if word[:1].isupper() and not word.isupper():
            return []
        return self._required(generic, site, aliases)

    def _required_by_attribute(self, node: ast.Attribute, site: NodeSite) -> _Required:
        head, _, rest = (dotted(node) or "").partition(".")
        bindings = self._possible_bindings(head, site)
        match bindings:
            case []:
                origin = self._names.origin(node, site)
                return [origin] if origin else None
            case [Binding(ast.ClassDef(body=body))]:
                is_nested = any(isinstance(s, ast.ClassDef) and s.name == rest for s in body)
                return [] if is_nested else None
        if all(binding.origin for binding in bindings):
            return [f"{binding.origin}.{rest}" for binding in bindings]
        return None

    def _required_by_unbound(self, name: str) -> _Required:
        if name in standard.builtins():
            return [] if name in BUILTIN_TYPES else None
        for prefix in reversed(self._names.star_imports):
            module = prefix.removesuffix(".")
            if not standard.is_portable(module) or name in standard.star_names(module):
                return [prefix + name]
        return [OWN_MODULE + name]

    def _possible_bindings(self, name: str, site: NodeSite) -> list[Binding]:
        """Return the bindings from any line, since an annotation can be evaluated at any time.

        So the field `date: Optional[date] = None` finds itself, as well as the imported class.
        """
        found: list[Binding] = []
        for scope in site.scope.visible:
            found += filter(_has_value, self._names.bound_in(scope).get(name, ()))
            if found and scope.kind != "class":
                break
        return found


def global_name(node: ast.expr, site: NodeSite, names: NameResolver) -> str | None:
    """Return the dotted name of an import or of one of the module's own globals."""
    if origin := names.origin(node, site):
        return origin
    if isinstance(node, ast.Name):
        bindings = names.bindings(node.id, site, node.lineno)
        if bindings and bindings[0] in names.globals.get(node.id, ()):
            return OWN_MODULE + node.id
    return None


def _joined(parts: Iterable[_Required]) -> _Required:
    names: list[str] = []
    for part in parts:
        if part is None:
            return None
        names += part
    return list(dict.fromkeys(names))


def _operands(node: ast.expr) -> list[ast.expr]:
    """Return what `|` joins in an expression, from left to right."""
    operands, stack = [], [node]
    while stack:
        node = stack.pop()
        if isinstance(node, ast.BinOp) and _is_or(node):
            stack += [node.right, node.left]
        else:
            operands.append(node)
    return operands


def _annotated_type(node: ast.expr) -> ast.expr | None:
    match node:
        case ast.Subscript(generic, ast.Tuple([first, *_])) if _last_word(generic) == "Annotated":
            return first
    return None


def _last_word(node: ast.expr) -> str:
    return (dotted(node) or "").rpartition(".")[2]


def _has_value(binding: Binding) -> bool:
    return not isinstance(binding.node, ast.AnnAssign) or binding.value is not None


def _defines_or(node: ast.AST) -> bool:
    body = node.body if isinstance(node, ast.ClassDef) else []
    return any(isinstance(part, DEFS) and part.name in ("__or__", "__ror__") for part in body)


def _is_or(node: ast.AST) -> bool:
    return isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitOr)


def _is_none(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and node.value is None
