"""Finds where a module reads environment variables, and with which defaults."""

import ast
from collections.abc import Iterator

from lintwell.packs.python.facts import VariableRead
from lintwell.packs.python.readers.names import NameResolver
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.walk import NodeSite, Walk

_ENVIRON = "os.environ"
_GETTERS = ("os.getenv", "os.environ.get", "os.environ.setdefault", "os.environ.pop")

_Reads = Iterator[tuple[ast.expr, NodeSite, ast.expr | None, ast.expr | None]]
"""Each reading expression, its scope and conditions, the variable's name and its default."""


def read_environment(
    parsed: ParsedModule, walk: Walk, names: NameResolver
) -> Iterator[VariableRead]:
    if "environ" not in parsed.text and "getenv" not in parsed.text:
        return
    for node, site, key, default in (*_getter_calls(walk, names), *_key_lookups(walk, names)):
        name = names.assigned_value(key, site)
        if isinstance(name, ast.Constant) and isinstance(name.value, str):
            text = _default_text(default, site, names)
            yield VariableRead(name.value, node.lineno, parsed.column(node), text)


def _default_text(node: ast.expr | None, site: NodeSite, names: NameResolver) -> str | None:
    match node:
        case ast.UnaryOp(ast.USub(), ast.Constant() as number):
            text = _default_text(number, site, names)
            return f"-{text}" if text else None
    literal = names.assigned_value(node, site)
    value = literal.value if isinstance(literal, ast.Constant) else None
    is_huge = isinstance(value, int) and value.bit_length() > 128
    return None if value is None or is_huge else repr(value)[:200]


def _getter_calls(walk: Walk, names: NameResolver) -> _Reads:
    for call, site, (parent, _, _) in walk.find(ast.Call):
        if names.resolve(call.func, site) in _GETTERS:
            arguments = dict(zip(("key", "default"), call.args, strict=False))
            arguments |= {keyword.arg or "": keyword.value for keyword in call.keywords}
            default = arguments.get("default")
            match parent:
                case ast.BoolOp(ast.Or(), [first, fallback]) if first is call:
                    default = _unless_empty(default) or fallback
                case ast.If(test) | ast.IfExp(test) | ast.UnaryOp(ast.Not(), test) if test is call:
                    default = _unless_empty(default)
            yield call, site, arguments.get("key"), default


def _unless_empty(node: ast.expr | None) -> ast.expr | None:
    return None if isinstance(node, ast.Constant) and not node.value else node


def _key_lookups(walk: Walk, names: NameResolver) -> _Reads:
    for item, site, _ in walk.find(ast.Subscript):
        if type(item.ctx) is ast.Load and names.resolve(item.value, site) == _ENVIRON:
            yield item, site, item.slice, None
    for test, site, _ in walk.find(ast.Compare):
        is_membership = isinstance(test.ops[0], ast.In | ast.NotIn)
        if is_membership and names.resolve(test.comparators[0], site) == _ENVIRON:
            yield test, site, test.left, None
