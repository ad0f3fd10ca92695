"""Whether the items of `Union[...]` or `Optional[...]` could be joined with `|` instead.

`Union` takes strings, functions and `None`; the operator wants a type on one side at least.
"""

import ast

from lintwell.packs.python.readers.names import BUILTIN_TYPES, Binding, NameResolver
from lintwell.packs.python.readers.walk import NodeSite, dotted

_TYPE_FACTORIES = frozenset(
    {"TypeVar", "NewType", "NamedTuple", "TypedDict", "namedtuple", "TypeAliasType", "type"}
)
_TYPE_NODES = (ast.Name, ast.Attribute, ast.Subscript, ast.BinOp)
_MAX_ALIAS_CHAIN = 8


class UnionChecker:
    def __init__(self, names: NameResolver) -> None:
        self._names = names

    def required_types(
        self, subscript: ast.Subscript, site: NodeSite, is_evaluated: bool
    ) -> list[str] | None:
        """Return the imported names that must be types for `|` to work, or None if it cannot."""
        inner = subscript.slice
        items = inner.elts if isinstance(inner, ast.Tuple) else [inner]
        types = [item for item in items if not _is_none(item)]
        if not types or len(items) - len(types) > 1:
            return None
        if not all(isinstance(item, _TYPE_NODES) for item in types):
            return None
        if not is_evaluated:
            return []
        if not all(self._is_type(item, site, _MAX_ALIAS_CHAIN) for item in types):
            return None
        return [origin for item in types if (origin := self._names.origin(item, site))]

    def binds_a_type(self, binding: Binding, aliases_left: int = _MAX_ALIAS_CHAIN) -> bool:
        if binding.origin or isinstance(binding.node, ast.ClassDef):
            return True
        if type(binding.node).__name__ in ("TypeAlias", "TypeVar"):
            return True
        if binding.value is None or binding.site.scope.deferred:
            return False
        return self._is_type(binding.value, binding.site, aliases_left - 1)

    def _is_type(self, node: ast.expr, site: NodeSite, aliases_left: int) -> bool:
        while isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitOr):
            node = node.right if _is_none(node.left) else node.left
        if isinstance(node, ast.Call):
            return (dotted(node.func) or "").rpartition(".")[2] in _TYPE_FACTORIES
        while isinstance(node, ast.Subscript):
            node = node.value
        if self._names.origin(node, site) == "dataclasses.InitVar":
            return False
        if isinstance(node, ast.Attribute):
            return bool(self._names.origin(node, site)) or self._is_nested_class(node, site)
        if not isinstance(node, ast.Name) or not aliases_left or self._annotates_itself(node, site):
            return False
        bindings = self._names.bindings(node.id, site, node.lineno)
        if not bindings:
            return node.id in BUILTIN_TYPES or bool(self._names.origin(node, site))
        return all(self.binds_a_type(binding, aliases_left) for binding in bindings)

    def _is_nested_class(self, node: ast.Attribute, site: NodeSite) -> bool:
        match self._names.bindings(dotted(node.value) or "", site, node.lineno):
            case [Binding(ast.ClassDef(body=body))]:
                return any(isinstance(s, ast.ClassDef) and s.name == node.attr for s in body)
        return False

    def _annotates_itself(self, node: ast.Name, site: NodeSite) -> bool:
        """Whether the name is bound by the line it annotates: `date: Optional[date] = None`."""
        return any(
            isinstance(binding.node, ast.AnnAssign)
            and binding.value is not None
            and binding.node.lineno <= node.lineno <= binding.line
            for binding in self._names.bound_in(site.scope).get(node.id, ())
        )


def _is_none(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and node.value is None
