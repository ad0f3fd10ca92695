"""Finds what a call of `import_module` or `__import__` imports, as far as its source shows."""

import ast

from lintwell.packs.python.readers.walk import dotted
from lintwell.packs.python.steps import RESULT, ImportModule, ImportUnknown

_IMPORT_FUNCTIONS = ("import_module", "__import__")
OWN_NAME_VARIABLES = ("__name__", "__package__", "__spec__.name", "__spec__.parent")


def is_dynamic_import(call: ast.Call) -> bool:
    return (dotted(call.func) or "").rpartition(".")[2] in _IMPORT_FUNCTIONS and bool(call.args)


def dynamic_import(call: ast.Call, column: int) -> ImportModule | ImportUnknown:
    name, is_complete = literal_start(call.args[0])
    name = _with_package(name, call)
    if is_complete:
        return ImportModule(call.lineno, column, name, RESULT)
    return ImportUnknown(call.lineno, name.rpartition(".")[0] or ".")


def literal_start(node: ast.expr) -> tuple[str, bool]:
    """Return the literal start of a module's name, and whether that is all of it."""
    name = ""
    for part in _concatenated_parts(node):
        if isinstance(part, ast.Constant) and isinstance(part.value, str):
            name += part.value
        # A leading `__name__` is skipped, which makes the name relative.
        elif name or dotted(part) not in OWN_NAME_VARIABLES:
            return name, False
    return name, bool(name)


def _with_package(name: str, call: ast.Call) -> str:
    match [*call.args[1:2], *(keyword.value for keyword in call.keywords)]:
        case [ast.Constant(str(package))] if name.startswith(".") and not name.startswith(".."):
            return package + name
    return name


def _concatenated_parts(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.JoinedStr):
        return [v.value if isinstance(v, ast.FormattedValue) else v for v in node.values]
    parts: list[ast.expr] = []
    while isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        parts.insert(0, node.right)
        node = node.left
    return [node, *parts]
