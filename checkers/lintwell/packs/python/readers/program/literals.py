"""Evaluates expressions over literals, such as the table that a module's `__getattr__` reads."""

import ast
import operator
from collections.abc import Callable, Iterator
from typing import Any

from lintwell.packs.python.readers.names import NameResolver
from lintwell.packs.python.readers.program.dynamic_imports import OWN_NAME_VARIABLES
from lintwell.packs.python.readers.walk import Walk, dotted

SELF_NAME = "\0"
"""A placeholder for `__name__`, since cached facts must not depend on the module's name."""

Locals = dict[str, Any]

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
_MAX_EVALUATIONS = 400_000
_MAX_VALUE_LENGTH = 20_000


class NotLiteralError(Exception):
    """The value depends on something that the source does not show."""


class LiteralEvaluator:
    def __init__(self, walk: Walk, names: NameResolver) -> None:
        self._names = names
        uses = walk.find(ast.Name)
        self._mutated_names = {n.id for n, _, (parent, _, _) in uses if _may_mutate(n, parent)}
        self._globals: dict[str, Any] = {}
        self._evaluation_count = 0
        self.call: Callable[[ast.Call, Locals], Any] = self.call_builtin

    def value(self, node: ast.expr, scope: Locals) -> Any:
        """Evaluate an expression. A missing key raises KeyError, as it would at run time."""
        self._evaluation_count += 1
        if self._evaluation_count > _MAX_EVALUATIONS:
            raise NotLiteralError
        try:
            value = self._evaluate(node, scope)
        except (TypeError, ValueError, IndexError, AttributeError, RecursionError) as error:
            raise NotLiteralError from error
        if isinstance(value, str | list) and len(value) > _MAX_VALUE_LENGTH:
            raise NotLiteralError
        return value

    def assign(self, target: ast.expr, value: Any, scope: Locals) -> None:
        if isinstance(target, ast.Name):
            scope[target.id] = value
        elif isinstance(target, ast.Tuple | ast.List):
            if not isinstance(value, list | tuple) or len(value) != len(target.elts):
                raise NotLiteralError
            for item, part in zip(target.elts, value, strict=True):
                self.assign(item, part, scope)

    def call_builtin(self, node: ast.Call, scope: Locals) -> Any:
        arguments = [self.value(argument, scope) for argument in node.args]
        match node.func:
            case ast.Name(name) if name in _CONVERSIONS and not node.keywords:
                return _CONVERSIONS[name](*arguments)
            case ast.Attribute(owner, method) if method in _READING_METHODS and not node.keywords:
                subject = self.value(owner, scope)
                if method != "format" or ":" not in subject:  # A width could be anything.
                    return getattr(subject, method)(*arguments)
        raise NotLiteralError

    def _evaluate(self, node: ast.expr, scope: Locals) -> Any:
        match node:
            case ast.Constant(value):
                return value
            case ast.Name() | ast.Attribute() if dotted(node) in OWN_NAME_VARIABLES:
                return SELF_NAME
            case ast.Name(name):
                return self._look_up(name, scope)
            case ast.Call():
                return self.call(node, scope)
            case ast.Subscript(owner, key):
                return self.value(owner, scope)[self.value(key, scope)]
            case ast.BinOp(left, op, right) | ast.Compare(left, [op], [right]):
                if operation := _OPERATORS.get(type(op)):
                    return operation(self.value(left, scope), self.value(right, scope))
            case ast.NamedExpr(ast.Name(name), value):
                scope[name] = self.value(value, scope)
                return scope[name]
        return self._evaluate_logic(node, scope)

    def _evaluate_logic(self, node: ast.expr, scope: Locals) -> Any:
        match node:
            case ast.UnaryOp(ast.Not(), operand):
                return not self.value(operand, scope)
            case ast.IfExp(test, body, orelse):
                return self.value(body if self.value(test, scope) else orelse, scope)
            case ast.BoolOp(op, [*leading, last]):
                values = [self.value(operand, scope) for operand in leading]
                deciding = [value for value in values if bool(value) == isinstance(op, ast.Or)]
                return deciding[0] if deciding else self.value(last, scope)
        return self._evaluate_collection(node, scope)

    def _evaluate_collection(self, node: ast.expr, scope: Locals) -> Any:
        match node:
            case ast.Tuple(items) | ast.List(items) | ast.Set(items):
                return [self.value(item, scope) for item in items]
            case ast.Dict(keys, values) if all(keys):
                pairs = zip(filter(None, keys), values, strict=True)
                return {self.value(key, scope): self.value(value, scope) for key, value in pairs}
            case ast.DictComp(key, ast.expr() as value, clauses):
                scopes = self._loop_scopes(clauses, scope)
                return {self.value(key, inner): self.value(value, inner) for inner in scopes}
            case ast.JoinedStr(parts):
                return "".join(self.value(part, scope) for part in parts)
            case ast.FormattedValue(value, -1, None):
                return self.value(value, scope)
        raise NotLiteralError

    def _loop_scopes(self, clauses: list[ast.comprehension], scope: Locals) -> Iterator[Locals]:
        if not clauses:
            yield scope
            return
        for item in self.value(clauses[0].iter, scope):
            inner = dict(scope)
            self.assign(clauses[0].target, item, inner)
            if all(self.value(test, inner) for test in clauses[0].ifs):
                yield from self._loop_scopes(clauses[1:], inner)

    def _look_up(self, name: str, scope: Locals) -> Any:
        if name not in scope and name not in self._globals:
            self._globals[name] = NotLiteralError
            match self._names.globals.get(name):
                case [binding] if binding.value and name not in self._mutated_names:
                    self._globals[name] = self.value(binding.value, {})
        value = scope[name] if name in scope else self._globals[name]
        if value is NotLiteralError:
            raise NotLiteralError
        return value


def _may_mutate(name: ast.Name, parent: ast.AST) -> bool:
    """Whether this use of a name may alter what it holds."""
    if isinstance(parent, ast.Subscript):
        return parent.value is name and not isinstance(parent.ctx, ast.Load)
    return isinstance(parent, ast.Attribute) and parent.attr not in _READING_METHODS
