"""Works out the folders that a notebook puts on `sys.path` or moves to."""

import ast
import posixpath
import re
from collections.abc import Iterable, Iterator
from itertools import chain

from lintwell.packs.python.notebooks import SearchedFolder
from lintwell.packs.python.readers.walk import dotted

_CD = re.compile(r"""%?cd\s+(?:-q\s+)?["']?([\w./-]+)""")
_ADDS_A_FOLDER = ("path.append", "path.insert", "addsitedir", "chdir")
_MAX_FOLDERS_UP = 50
_KEEP_OR_JOIN = frozenset({"Path", "abspath", "join", "normpath", "realpath", "str"})


def read_folders(statements: list[ast.stmt], commands: Iterable[str]) -> Iterator[SearchedFolder]:
    for command in commands:
        if match := _CD.match(command):
            yield SearchedFolder(match[1])
    variables: dict[str, str | None] = {}
    for node in chain.from_iterable(map(ast.walk, statements)):
        match node:
            case ast.Assign([ast.Name(name)], value):
                variables[name] = _path(value, variables)
        for folder in _added_by(node):
            if (path := _path(folder, variables)) is not None:
                yield SearchedFolder(path)


def _added_by(node: ast.AST) -> list[ast.expr]:
    """Return the expressions for the folders that a node adds or moves to."""
    match node:
        case ast.Call(ast.Attribute(ast.Attribute(_, "path"), "extend"), [ast.List(folders)]):
            return folders
        case ast.Call(function, [*_, last]) if (dotted(function) or "").endswith(_ADDS_A_FOLDER):
            return [last]
        case ast.AugAssign(ast.Attribute(_, "path"), ast.Add(), ast.List(folders)):
            return folders
        case ast.Assign([ast.Attribute(_, "path")], ast.BinOp(ast.List(folders), ast.Add())):
            return folders
    return []


def _path(node: ast.expr, variables: dict[str, str | None]) -> str | None:
    """Return the path that an expression stands for, with `.` for the working directory."""
    match node:
        case ast.Constant(str(text)):
            return text
        case ast.Name(name):
            return variables.get(name)
        case ast.Attribute(_, "pardir"):
            return ".."
        case ast.Attribute(value, "parent"):
            return _joined([value, ast.Constant("..")], variables)
        case ast.Subscript(ast.Attribute(value, "parents"), ast.Constant(int(index))):
            steps_up = [ast.Constant("..")] * min(index + 1, _MAX_FOLDERS_UP)
            return _joined([value, *steps_up], variables)
        case ast.BinOp(left, ast.Div(), right):
            return _joined([left, right], variables)
        case ast.BinOp(left, ast.Add(), right):
            return _concatenated([left, right], variables)
        case ast.JoinedStr(parts):
            return _concatenated(parts, variables)
        case ast.FormattedValue(value) | ast.Call(
            ast.Attribute(value, "resolve" | "absolute" | "as_posix"), []
        ):
            return _path(value, variables)
        case ast.Call(ast.Attribute(attr=name) | ast.Name(name), arguments):
            return _result_of(name, arguments, variables)
    return None


def _result_of(
    name: str, arguments: list[ast.expr], variables: dict[str, str | None]
) -> str | None:
    if name in ("cwd", "getcwd"):
        return "."
    if name == "dirname":
        return _joined([*arguments, ast.Constant("..")], variables)
    return _joined(arguments, variables) if name in _KEEP_OR_JOIN else None


def _joined(nodes: list[ast.expr], variables: dict[str, str | None]) -> str | None:
    path = "."
    for node in nodes:
        part = _path(node, variables)
        if part is None:
            return None
        path = posixpath.join(path, part)
    return posixpath.normpath(path)


def _concatenated(nodes: list[ast.expr], variables: dict[str, str | None]) -> str | None:
    parts = [_path(node, variables) for node in nodes]
    return None if None in parts else "".join(filter(None, parts))
