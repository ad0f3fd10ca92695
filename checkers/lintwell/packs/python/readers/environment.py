"""Reads of environment variables."""

import ast
from collections.abc import Iterator

from lintwell.packs.python.facts import VariableRead
from lintwell.packs.python.readers.names import Names
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.walk import Place, Walk

_ENVIRONMENT = "os.environ"
_GETTERS = ("os.getenv", "os.environ.get", "os.environ.setdefault", "os.environ.pop")

_Read = Iterator[tuple[ast.expr, Place, ast.expr | None, ast.expr | None]]
"""An expression, its place, the variable's name and its default."""


def read_environment(parsed: ParsedModule, walk: Walk, names: Names) -> Iterator[VariableRead]:
    if "environ" not in parsed.text and "getenv" not in parsed.text:
        return
    for node, place, key, default in (*_calls(walk, names), *_lookups(walk, names)):
        name = names.literal(key, place)
        if name and isinstance(name.value, str):
            text = _default(default, place, names)
            yield VariableRead(name.value, node.lineno, parsed.column(node), text)


def _default(node: ast.expr | None, place: Place, names: Names) -> str | None:
    match node:
        case ast.UnaryOp(ast.USub(), ast.Constant() as number):
            return (text := _default(number, place, names)) and f"-{text}"
    value = getattr(names.literal(node, place), "value", None)
    is_huge = isinstance(value, int) and value.bit_length() > 128
    return None if value is None or is_huge else repr(value)[:200]


def _calls(walk: Walk, names: Names) -> _Read:
    for call, place, (parent, _, _) in walk.find(ast.Call):
        if names.meaning(call.func, place) in _GETTERS:
            given: dict[str, ast.expr | None] = dict(
                zip(("key", "default"), call.args, strict=False)
            )
            given |= {keyword.arg or "": keyword.value for keyword in call.keywords}
            match parent:
                case ast.BoolOp(ast.Or(), [first, fallback]) if first is call:
                    given["default"] = _unless_empty(given.get("default")) or fallback
                case ast.If(test) | ast.IfExp(test) | ast.UnaryOp(ast.Not(), test) if test is call:
                    given["default"] = _unless_empty(given.get("default"))
            yield call, place, given.get("key"), given.get("default")


def _unless_empty(node: ast.expr | None) -> ast.expr | None:
    return None if isinstance(node, ast.Constant) and not node.value else node


def _lookups(walk: Walk, names: Names) -> _Read:
    for item, place, _ in walk.find(ast.Subscript):
        if type(item.ctx) is ast.Load and names.meaning(item.value, place) == _ENVIRONMENT:
            yield item, place, item.slice, None
    for test, place, _ in walk.find(ast.Compare):
        is_membership = isinstance(test.ops[0], ast.In | ast.NotIn)
        if is_membership and names.meaning(test.comparators[0], place) == _ENVIRONMENT:
            yield test, place, test.left, None
