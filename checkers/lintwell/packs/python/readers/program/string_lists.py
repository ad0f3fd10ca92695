"""Finds changes to the lists that decide what is imported: `__all__` and Django's apps."""

import ast
import re
from collections.abc import Sequence

from lintwell.packs.python.readers.walk import dotted
from lintwell.packs.python.steps import BindStrings

_TRACKED_LIST_NAME = re.compile(r"__all__|\w*APPS\w*")

_Part = Sequence[str] | str | None
"""A piece of a list: literal strings, the dotted name of another list, or None if unknown."""


def list_change(statement: ast.stmt, *, in_settings: bool) -> BindStrings | None:
    """Return the change to `__all__` or a list of apps; in Django settings, to any string list."""
    name, parts = _name_and_new_parts(statement)
    may_list_apps = in_settings and any(isinstance(part, list) for part in parts)
    if not (may_list_apps or _TRACKED_LIST_NAME.fullmatch(name)):
        return None
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(attr="remove"), [ast.Constant(str(item))])):
            return BindStrings(statement.lineno, name, [name], item)
    return BindStrings(statement.lineno, name, parts)


def _name_and_new_parts(statement: ast.stmt) -> tuple[str, list[_Part]]:
    match statement:
        case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value) if value:
            return name, _concatenated_parts(value)
        case ast.AugAssign(ast.Name(name), ast.Add(), value) | ast.Expr(
            ast.Call(ast.Attribute(ast.Name(name), "extend"), [value])
        ):
            return name, [name, *_concatenated_parts(value)]
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), "insert"), [ast.Constant(0), item])):
            return name, [_item_as_part(item), name]
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), "append" | "insert"), [*_, item])):
            return name, [name, _item_as_part(item)]
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), "remove" | "pop" | "clear"))):
            return name, [name, None]
    return "", []


def _concatenated_parts(value: ast.expr) -> list[_Part]:
    parts: list[_Part] = []
    pending = [value]
    while pending:
        match pending.pop():
            case ast.BinOp(left, ast.Add(), right):
                pending += [right, left]
            case ast.Call(ast.Name("list" | "tuple"), [inner]):
                pending.append(inner)
            case ast.List(items) | ast.Tuple(items):
                parts += map(_item_as_part, items)
            case other:
                parts.append(dotted(other))
    return parts


def _item_as_part(node: ast.expr) -> _Part:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return [node.value]
    return dotted(node.value) if isinstance(node, ast.Starred) else None
