"""Evaluates an `if`'s test without running it: TYPE_CHECKING, `__main__` and Python's version."""

import ast
import operator
import re
from collections.abc import Callable, Iterator
from functools import reduce
from itertools import pairwise
from typing import Any, NamedTuple

from lintwell.core.model.versions import EVERY_VERSION, MINORS, NO_VERSION, Versions
from lintwell.packs.python.readers.names import Binding, NameResolver
from lintwell.packs.python.readers.walk import Guard, NodeSite, dotted

_MAX_DEPTH = 16
_COMPARISONS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}
_ASSERTS_EQUAL: dict[type, bool] = {ast.Is: True, ast.Eq: True, ast.IsNot: False, ast.NotEq: False}
_VERSION_INFO_INDEX = {"major": 0, "minor": 1}
_VERSION_FLAG = re.compile(r"(?i)(^|[._])(py(thon)?_?(v|ver|version|[gl][te])?_?\d|version_info)")
_TYPE_CHECKER_FLAG = re.compile(r"(.*\.)?_*(IS_|TYPING_)?(TYPE_CHECKING|MYPY((_CHECK)?_RUNNING)?)")


class Outcomes(NamedTuple):
    """The versions of Python on which a test may be true, and may be false, as two bit sets."""

    true: Versions
    false: Versions

    @property
    def is_undecided(self) -> bool:
        """Whether the test may go either way on some version."""
        return bool(self.true & self.false)

    def __invert__(self) -> "Outcomes":
        return Outcomes(self.false, self.true)

    def __and__(self, other: "Outcomes") -> "Outcomes":
        return Outcomes(self.true & other.true, self.false | other.false)

    def __or__(self, other: "Outcomes") -> "Outcomes":
        return ~(~self & ~other)


UNKNOWN = Outcomes(EVERY_VERSION, EVERY_VERSION)
TRUE = Outcomes(EVERY_VERSION, NO_VERSION)
FALSE = ~TRUE


class Conditions:
    """Evaluates tests. By default, `__name__ == "__main__"` and TYPE_CHECKING are false."""

    def __init__(
        self, names: NameResolver, *, main: Outcomes = FALSE, typing: Outcomes = FALSE
    ) -> None:
        self._names = names
        self._is_main = main
        self._type_checking = typing
        self._cache: dict[ast.expr, Outcomes] = {}

    def versions(self, site: NodeSite) -> Versions:
        """Return the Python versions on which the enclosing conditions may let code run."""
        versions = EVERY_VERSION
        guard: Guard | None = site.guard
        while guard:
            if guard.test:
                outcomes = self.evaluate(guard.test, site)
                versions &= outcomes.true if guard.outcome else outcomes.false
            guard = guard.outer
        return versions

    def evaluate(self, test: ast.expr, site: NodeSite) -> Outcomes:
        if test not in self._cache:
            self._cache[test] = self._evaluate(test, site, _MAX_DEPTH)
        return self._cache[test]

    def _evaluate(self, test: ast.expr, site: NodeSite, depth_left: int) -> Outcomes:
        if not depth_left:
            return UNKNOWN
        match test:
            case ast.Constant(value):
                # `if False:` is how TYPE_CHECKING was written before it existed.
                return TRUE if value else self._type_checking
            case ast.UnaryOp(ast.Not(), operand):
                return ~self._evaluate(operand, site, depth_left - 1)
            case ast.BoolOp(op, values):
                join = operator.and_ if isinstance(op, ast.And) else operator.or_
                return reduce(join, (self._evaluate(v, site, depth_left - 1) for v in values))
            case ast.Compare(left, [op], [ast.Constant(bool(value))]) if type(op) in _ASSERTS_EQUAL:
                outcomes = self._evaluate(left, site, depth_left - 1)
                return outcomes if value == _ASSERTS_EQUAL[type(op)] else ~outcomes
            case ast.Compare():
                return self._evaluate_comparison(test, site)
            case ast.Name():
                return self._evaluate_variable(test, site, depth_left)
            case ast.Attribute(_, name) | ast.Call(
                ast.Name("getattr"), [_, ast.Constant(str(name)), *_]
            ):
                return self._evaluate_flag(name)
        return UNKNOWN

    def _evaluate_flag(self, name: str) -> Outcomes:
        return self._type_checking if _TYPE_CHECKER_FLAG.fullmatch(name) else UNKNOWN

    def _evaluate_variable(self, test: ast.Name, site: NodeSite, depth_left: int) -> Outcomes:
        if _TYPE_CHECKER_FLAG.fullmatch(test.id):
            return self._type_checking
        bindings = self._names.bindings(test.id, site, test.lineno)
        outcomes = {self._evaluate_binding(binding, site, depth_left) for binding in bindings}
        return outcomes.pop() if len(outcomes) == 1 else UNKNOWN

    def _evaluate_binding(self, binding: Binding, site: NodeSite, depth_left: int) -> Outcomes:
        if binding.value and not _may_be_patched(binding.value, site):
            return self._evaluate(binding.value, binding.site, depth_left // 2)
        return self._evaluate_flag(binding.origin or "")

    def _evaluate_comparison(self, test: ast.Compare, site: NodeSite) -> Outcomes:
        operands = [test.left, *test.comparators]
        if any(dotted(operand) == "__name__" for operand in operands):
            return self._evaluate_main_test(test)
        if not any(self._is_python_version(operand, site) for operand in operands):
            return UNKNOWN
        true = false = NO_VERSION
        for minor in MINORS:
            # A test on the micro version goes either way within one minor version.
            results = {self._compare(test, site, (3, minor, micro)) for micro in (0, 99)}
            if results != {False}:
                true |= 1 << minor
            if results != {True}:
                false |= 1 << minor
        return Outcomes(true, false)

    def _evaluate_main_test(self, test: ast.Compare) -> Outcomes:
        texts = {node.value for node in ast.walk(test) if isinstance(node, ast.Constant)}
        if len(test.ops) > 1 or "__main__" not in texts or texts - {"__main__", "__mp_main__"}:
            return UNKNOWN
        return ~self._is_main if isinstance(test.ops[0], ast.NotEq | ast.NotIn) else self._is_main

    def _is_python_version(self, node: ast.expr, site: NodeSite) -> bool:
        if isinstance(node, ast.Subscript):
            node = node.value
        origin = self._names.origin(node, site) or ""
        return origin.startswith(("sys.version_info", "sys.hexversion"))

    def _compare(self, test: ast.Compare, site: NodeSite, version: tuple[int, ...]) -> bool | None:
        try:
            values = [self._value_on(n, site, version) for n in (test.left, *test.comparators)]
            comparisons = zip(test.ops, pairwise(values), strict=True)
            return all(_COMPARISONS[type(op)](*operands) for op, operands in comparisons)
        except (ValueError, TypeError, LookupError):
            return None

    def _value_on(self, node: ast.expr, site: NodeSite, version: tuple[int, ...]) -> Any:
        if isinstance(node, ast.Subscript):
            return self._value_on(node.value, site, version)[_literal_index(node.slice)]
        match (self._names.origin(node, site) or "").split("."):
            case ["sys", "version_info"]:
                return (*version, "final", 0)
            case ["sys", "version_info", field]:
                return version[_VERSION_INFO_INDEX[field]]
            case ["sys", "hexversion"]:
                return int.from_bytes(bytes([*version, 0xF0]))
        return ast.literal_eval(node)


def tested_expressions(test: ast.expr) -> Iterator[ast.expr]:
    """Yield what a test examines, looking through `not`, `and`, `or` and comparisons."""
    pending = [test]
    for part in pending:
        match part:
            case ast.UnaryOp(operand=inner) | ast.Compare(left=inner):
                pending.append(inner)
            case ast.BoolOp(values=values):
                pending += values
            case _:
                yield part


def names_type_checking(test: ast.expr) -> bool:
    return any(_TYPE_CHECKER_FLAG.fullmatch(dotted(node) or "") for node in ast.walk(test))


def is_version_flag(node: ast.expr) -> bool:
    """Whether a name is like `compat.PY38`, whose value on each version is unknown."""
    return bool(_VERSION_FLAG.search(dotted(node) or ""))


def _may_be_patched(value: ast.expr, site: NodeSite) -> bool:
    """Whether a constant may have been changed from outside by the time that it is tested."""
    return isinstance(value, ast.Constant) and site.scope.deferred


def _literal_index(node: ast.expr) -> Any:
    if isinstance(node, ast.Slice):
        bounds = (node.lower, node.upper, node.step)
        return slice(*(ast.literal_eval(bound) if bound else None for bound in bounds))
    return ast.literal_eval(node)
