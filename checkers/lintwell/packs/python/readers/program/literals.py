"""Working out expressions over literals, as a lazy package's `__getattr__` does with its table."""

import ast
import operator
from collections.abc import Callable, Iterator
from typing import Any

from lintwell.packs.python.readers.names import Names
from lintwell.packs.python.readers.program.dynamic import OWN_NAME
from lintwell.packs.python.readers.walk import Walk, dotted

OWN = "\0"
"""Stands for the module's own name, which a fact may not depend on."""

_READING_METHODS = frozenset(
    {"endswith", "format", "get", "items", "keys", "lower", "lstrip", "partition", "removeprefix"}
    | {"rpartition", "rsplit", "split", "startswith", "values"}
)
_CONVERSIONS: dict[str, Callable[[Any], Any]] = {
    **dict.fromkeys(("frozenset", "list", "set", "sorted", "tuple"), list),
    "dict": dict,
}
_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Is: operator.is_,
    ast.IsNot: operator.is_not,
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}
_MOST_WORK = 400_000
_LONGEST_VALUE = 20_000


class NotLiteralError(Exception):
    """The value depends on something that the source does not show."""


class Literals:
    def __init__(self, walk: Walk, names: Names) -> None:
        self._names = names
        self._changed = {
            node.id for node, _, above in walk.find(ast.Name) if _changes(node, above[0])
        }
        self._globals: dict[str, Any] = {}
        self._work = 0
        self.call: Callable[[ast.Call, dict[str, Any]], Any] = self.plain_call

    def value(self, node: ast.expr, scope: dict[str, Any]) -> Any:
        """A missing key raises KeyError, as it would in the code."""
        self._work += 1
        if self._work > _MOST_WORK:
            raise NotLiteralError
        try:
            value = self._value(node, scope)
        except (TypeError, ValueError, IndexError, AttributeError, RecursionError) as error:
            raise NotLiteralError from error
        if isinstance(value, str | list) and len(value) > _LONGEST_VALUE:
            raise NotLiteralError
        return value

    def assign(self, target: ast.expr, value: Any, scope: dict[str, Any]) -> None:
        if isinstance(target, ast.Name):
            scope[target.id] = value
        elif isinstance(target, ast.Tuple | ast.List):
            if not isinstance(value, list | tuple) or len(value) != len(target.elts):
                raise NotLiteralError
            for item, part in zip(target.elts, value, strict=True):
                self.assign(item, part, scope)

    def plain_call(self, node: ast.Call, scope: dict[str, Any]) -> Any:
        arguments = [self.value(argument, scope) for argument in node.args]
        match node.func:
            case ast.Name(name) if name in _CONVERSIONS and not node.keywords:
                return _CONVERSIONS[name](*arguments)
            case ast.Attribute(owner, method) if method in _READING_METHODS and not node.keywords:
                subject = self.value(owner, scope)
                if method != "format" or ":" not in subject:  # A width could be anything.
                    return getattr(subject, method)(*arguments)
        raise NotLiteralError

    def _value(self, node: ast.expr, scope: dict[str, Any]) -> Any:
        match node:
            case ast.Constant(value):
                return value
            case ast.Name() | ast.Attribute() if dotted(node) in OWN_NAME:
                return OWN
            case ast.Name(name):
                return self._named(name, scope)
            case ast.Call():
                return self.call(node, scope)
            case ast.Subscript(owner, key):
                return self.value(owner, scope)[self.value(key, scope)]
            case ast.BinOp(left, op, right) | ast.Compare(left, [op], [right]) if (
                type(op) in _OPERATORS
            ):
                return _OPERATORS[type(op)](self.value(left, scope), self.value(right, scope))
            case ast.NamedExpr(ast.Name(name), value):
                scope[name] = self.value(value, scope)
                return scope[name]
        return self._logic(node, scope)

    def _logic(self, node: ast.expr, scope: dict[str, Any]) -> Any:
        match node:
            case ast.UnaryOp(ast.Not(), operand):
                return not self.value(operand, scope)
            case ast.IfExp(test, body, orelse):
                return self.value(body if self.value(test, scope) else orelse, scope)
            case ast.BoolOp(op, [*first, last]):
                values = (self.value(operand, scope) for operand in first)
                deciding = [*filter(lambda value: bool(value) == isinstance(op, ast.Or), values)]
                return deciding[0] if deciding else self.value(last, scope)
        return self._display(node, scope)

    def _display(self, node: ast.expr, scope: dict[str, Any]) -> Any:
        match node:
            case ast.Tuple(items) | ast.List(items) | ast.Set(items):
                return [self.value(item, scope) for item in items]
            case ast.Dict(keys, values) if all(keys):
                pairs = zip(filter(None, keys), values, strict=True)
                return {self.value(key, scope): self.value(value, scope) for key, value in pairs}
            case ast.DictComp(key, value, clauses):
                return {
                    self.value(key, s): self.value(value, s) for s in self._each(clauses, scope)
                }
            case ast.JoinedStr(parts):
                return "".join(self.value(part, scope) for part in parts)
            case ast.FormattedValue(value, -1, None):
                return self.value(value, scope)
        raise NotLiteralError

    def _each(
        self, clauses: list[ast.comprehension], scope: dict[str, Any]
    ) -> Iterator[dict[str, Any]]:
        if not clauses:
            yield scope
            return
        for item in self.value(clauses[0].iter, scope):
            inner = dict(scope)
            self.assign(clauses[0].target, item, inner)
            if all(self.value(test, inner) for test in clauses[0].ifs):
                yield from self._each(clauses[1:], inner)

    def _named(self, name: str, scope: dict[str, Any]) -> Any:
        if name not in scope and name not in self._globals:
            self._globals[name] = NotLiteralError
            match self._names.globals.get(name):
                case [only] if only.value and name not in self._changed:
                    self._globals[name] = self.value(only.value, {})
        value = scope[name] if name in scope else self._globals[name]
        if value is NotLiteralError:
            raise NotLiteralError
        return value


def _changes(name: ast.Name, parent: ast.AST) -> bool:
    """Whether this use of a name may alter what it holds."""
    if isinstance(parent, ast.Subscript):
        return parent.value is name and not isinstance(parent.ctx, ast.Load)
    return isinstance(parent, ast.Attribute) and parent.attr not in _READING_METHODS
