"""What can be told about a test without running it: TYPE_CHECKING, `__main__` and versions."""

import ast
import operator
import re
from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from typing import Any, NamedTuple

from lintwell.core.model.versions import EVERY_VERSION, MINORS, NO_VERSION, Versions
from lintwell.packs.python.readers.names import Binding, Names
from lintwell.packs.python.readers.walk import Guard, Place, dotted

_DEEPEST_TEST = 16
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
_SAMENESS: dict[type, bool] = {ast.Is: True, ast.Eq: True, ast.IsNot: False, ast.NotEq: False}
_VERSION_FIELDS = {"major": 0, "minor": 1}
_VERSION_FLAG = re.compile(r"(?i)(^|[._])(py(thon)?_?(v|ver|version|[gl][te])?_?\d|version_info)")
_TYPE_CHECKER_FLAG = re.compile(r"(.*\.)?_*(IS_|TYPING_)?(TYPE_CHECKING|MYPY((_CHECK)?_RUNNING)?)")


class Outcomes(NamedTuple):
    """The versions of Python on which a test may be true, and those on which it may be false."""

    true: Versions
    false: Versions

    @property
    def is_open(self) -> bool:
        """Whether some version leaves it undecided."""
        return bool(self[0] & self[1])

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
    """Judges tests for a module that is imported, unless told that it may be read otherwise."""

    def __init__(self, names: Names, *, main: Outcomes = FALSE, typing: Outcomes = FALSE) -> None:
        self._names = names
        self._main = main
        self._typing = typing
        self._judged: dict[ast.expr, Outcomes] = {}

    def versions(self, place: Place) -> Versions:
        """Those on which the guards around a place may let it run."""
        versions = EVERY_VERSION
        guard: Guard | None = place.guard
        while guard:
            if guard.test:
                outcomes = self.judge(guard.test, place)
                versions &= outcomes.true if guard.outcome else outcomes.false
            guard = guard.outer
        return versions

    def judge(self, test: ast.expr, place: Place) -> Outcomes:
        if test not in self._judged:
            self._judged[test] = self._judge(test, place, _DEEPEST_TEST)
        return self._judged[test]

    def _judge(self, test: ast.expr, place: Place, depth: int) -> Outcomes:
        if not depth:
            return UNKNOWN
        match test:
            case ast.Constant(value):
                # `if False:` is how TYPE_CHECKING was spelt before there was one.
                return TRUE if value else self._typing
            case ast.UnaryOp(ast.Not(), operand):
                return ~self._judge(operand, place, depth - 1)
            case ast.BoolOp(op, values):
                join = operator.and_ if isinstance(op, ast.And) else operator.or_
                return reduce(join, (self._judge(value, place, depth - 1) for value in values))
            case ast.Compare(left, [op], [ast.Constant(bool(expected))]) if type(op) in _SAMENESS:
                outcomes = self._judge(left, place, depth - 1)
                return outcomes if expected == _SAMENESS[type(op)] else ~outcomes
            case ast.Compare():
                return self._comparison(test, place)
            case ast.Name():
                return self._variable(test, place, depth)
            case ast.Attribute(_, name) | ast.Call(
                ast.Name("getattr"), [_, ast.Constant(str(name)), *_]
            ):
                return self._flag(name)
        return UNKNOWN

    def _flag(self, name: str) -> Outcomes:
        return self._typing if _TYPE_CHECKER_FLAG.fullmatch(name) else UNKNOWN

    def _variable(self, test: ast.Name, place: Place, depth: int) -> Outcomes:
        if _TYPE_CHECKER_FLAG.fullmatch(test.id):
            return self._typing
        bindings = self._names.bindings(test.id, place, test.lineno)
        outcomes = {self._bound_to(binding, place, depth) for binding in bindings}
        return outcomes.pop() if len(outcomes) == 1 else UNKNOWN

    def _bound_to(self, binding: Binding, place: Place, depth: int) -> Outcomes:
        if binding.value and not _is_switch(binding.value, place):
            return self._judge(binding.value, binding.place, depth // 2)
        return self._flag(binding.origin or "")

    def _comparison(self, test: ast.Compare, place: Place) -> Outcomes:
        operands = [test.left, *test.comparators]
        if any(dotted(operand) == "__name__" for operand in operands):
            return self._name_comparison(test)
        if not any(self._is_about_version(operand, place) for operand in operands):
            return UNKNOWN
        true = false = NO_VERSION
        for minor in MINORS:
            # A test on the micro version goes either way within one minor version.
            results = {self._compare(test, place, (3, minor, micro)) for micro in (0, 99)}
            true |= (results != {False}) << minor
            false |= (results != {True}) << minor
        return Outcomes(true, false)

    def _name_comparison(self, test: ast.Compare) -> Outcomes:
        texts = {node.value for node in ast.walk(test) if isinstance(node, ast.Constant)}
        if len(test.ops) > 1 or "__main__" not in texts or texts - {"__main__", "__mp_main__"}:
            return UNKNOWN
        return ~self._main if isinstance(test.ops[0], ast.NotEq | ast.NotIn) else self._main

    def _is_about_version(self, node: ast.expr, place: Place) -> bool:
        if isinstance(node, ast.Subscript):
            node = node.value
        origin = self._names.origin(node, place) or ""
        return origin.startswith(("sys.version_info", "sys.hexversion"))

    def _compare(self, test: ast.Compare, place: Place, version: tuple[int, ...]) -> bool | None:
        try:
            values = [self._value(node, place, version) for node in (test.left, *test.comparators)]
            links: Iterable[tuple[ast.cmpop, Any, Any]] = zip(
                test.ops, values, values[1:], strict=False
            )
            return all(_COMPARISONS[type(op)](left, right) for op, left, right in links)
        except (ValueError, TypeError, LookupError):
            return None

    def _value(self, node: ast.expr, place: Place, version: tuple[int, ...]) -> Any:
        if isinstance(node, ast.Subscript):
            return self._value(node.value, place, version)[_index(node.slice)]
        match (self._names.origin(node, place) or "").split("."):
            case ["sys", "version_info"]:
                return (*version, "final", 0)
            case ["sys", "version_info", field]:
                return version[_VERSION_FIELDS[field]]
            case ["sys", "hexversion"]:
                return int.from_bytes(bytes([*version, 0xF0]))
        return ast.literal_eval(node)


def subjects_of(test: ast.expr) -> Iterator[ast.expr]:
    """What a test is about, through `not`, `and`, `or` and comparisons."""
    pending = [test]
    for part in pending:
        match part:
            case ast.UnaryOp(operand=inner) | ast.Compare(left=inner):
                pending.append(inner)
            case ast.BoolOp(values=values):
                pending += values
            case _:
                yield part


def is_version_flag(node: ast.expr) -> bool:
    """Such as `compat.PY38`. Which branch is for the old interpreter is anyone's guess."""
    return bool(_VERSION_FLAG.search(dotted(node) or ""))


def _is_switch(value: ast.expr, place: Place) -> bool:
    """Whether a constant may have been changed from outside by the time that it is tested."""
    return isinstance(value, ast.Constant) and place.scope.deferred


def _index(node: ast.expr) -> Any:
    if isinstance(node, ast.Slice):
        bounds = (node.lower, node.upper, node.step)
        return slice(*(bound and ast.literal_eval(bound) for bound in bounds))
    return ast.literal_eval(node)
