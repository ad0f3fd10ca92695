"""Changes to the lists that decide what is imported: `__all__` and Django's installed apps."""

import ast
import re
from collections.abc import Sequence

from lintwell.packs.python.readers.walk import dotted
from lintwell.packs.python.steps import BindStrings

_LIST_NAME = re.compile(r"__all__|\w*APPS\w*")

_Part = Sequence[str] | str | None
"""Literal strings, the dotted name of another list, or None for anything else."""


def list_change(statement: ast.stmt, *, in_settings: bool) -> BindStrings | None:
    """Return the statement's change to such a list. In Django settings, any list may be one."""
    name, parts = _change(statement)
    if not (_LIST_NAME.fullmatch(name) or (in_settings and any(map(_is_literal, parts)))):
        return None
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(attr="remove"), [ast.Constant(str(item))])):
            return BindStrings(statement.lineno, name, [name], item)
    return BindStrings(statement.lineno, name, parts)


def _is_literal(part: _Part) -> bool:
    return isinstance(part, list)


def _change(statement: ast.stmt) -> tuple[str, list[_Part]]:
    match statement:
        case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value) if value:
            return name, _parts(value)
        case ast.AugAssign(ast.Name(name), ast.Add(), value) | ast.Expr(
            ast.Call(ast.Attribute(ast.Name(name), "extend"), [value])
        ):
            return name, [name, *_parts(value)]
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), "insert"), [ast.Constant(0), item])):
            return name, [_item(item), name]
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), "append" | "insert"), [*_, item])):
            return name, [name, _item(item)]
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), "remove" | "pop" | "clear"))):
            return name, [name, None]
    return "", []


def _parts(value: ast.expr) -> list[_Part]:
    parts: list[_Part] = []
    pending = [value]
    while pending:
        match pending.pop():
            case ast.BinOp(left, ast.Add(), right):
                pending += [right, left]
            case ast.Call(ast.Name("list" | "tuple"), [inner]):
                pending.append(inner)
            case ast.List(items) | ast.Tuple(items):
                parts += map(_item, items)
            case other:
                parts.append(dotted(other))
    return parts


def _item(node: ast.expr) -> _Part:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return [node.value]
    return dotted(node.value) if isinstance(node, ast.Starred) else None
