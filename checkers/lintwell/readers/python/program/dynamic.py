"""Imports that are made by a call: `import_module`, and the `__getattr__` of a lazy package."""

import ast
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from lintwell.model.steps import RESULT, Block, ImportFrom, ImportModule, ImportUnknown
from lintwell.readers.python.names import Names
from lintwell.readers.python.walk import dotted

_IMPORTERS = ("import_module", "__import__")
_OWN_NAME = ("__name__", "__package__", "__spec__.name", "__spec__.parent")


def is_dynamic_import(call: ast.Call) -> bool:
    return (dotted(call.func) or "").rpartition(".")[2] in _IMPORTERS and bool(call.args)


def dynamic_import(call: ast.Call, column: int) -> ImportModule | ImportUnknown:
    name, whole = _module_name(call)
    if whole:
        return ImportModule(call.lineno, column, name, RESULT)
    return ImportUnknown(call.lineno, name.rpartition(".")[0] or ".")


def _module_name(call: ast.Call) -> tuple[str, bool]:
    """As much of the imported name as is literal, and whether that is all of it."""
    name = ""
    for part in _parts(call.args[0]):
        if isinstance(part, ast.Constant) and isinstance(part.value, str):
            name += part.value
        elif name or dotted(part) not in _OWN_NAME:  # With its own name left out, it is relative.
            return _anchored(name, call), False
    return _anchored(name, call), bool(name)


def _anchored(name: str, call: ast.Call) -> str:
    match [*call.args[1:2], *(keyword.value for keyword in call.keywords)]:
        case [ast.Constant(str(package))] if name.startswith(".") and not name.startswith(".."):
            return package + name
    return name


def _parts(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.JoinedStr):
        return [
            part.value if isinstance(part, ast.FormattedValue) else part for part in node.values
        ]
    parts: list[ast.expr] = []
    while isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        parts.insert(0, node.right)
        node = node.left
    return [node, *parts]


class LazyNames:
    """What a module's `__getattr__` plainly provides."""

    def __init__(
        self, function: ast.FunctionDef, names: Names, steps_of: Callable[[list[ast.stmt]], Block]
    ) -> None:
        self._nodes = list(ast.walk(function))
        self._names = names
        arms = list(_arms(function))
        in_arms = _nodes_within(statement for _, arm in arms for statement in arm.body)
        outside = [node for node in self._nodes if node not in in_arms]
        self._calls = [node for node in outside if isinstance(node, ast.Call)]
        from_table = dict(self._table())
        self.table = from_table | {key: steps_of(arm.body) for keys, arm in arms for key in keys}
        returns = sum(isinstance(node, ast.Return) for node in outside)
        self.is_whole = returns == bool(from_table) and ast.Raise in map(type, self._nodes)

    def _table(self) -> Iterator[tuple[str, Block]]:
        imports = list(filter(is_dynamic_import, self._calls))
        tables = self._literals()
        if not imports or len(tables) != 1:
            return
        prefixes = {_module_name(call)[0] for call in imports}
        prefix = "" if "" in prefixes else min(prefixes)
        for key, strings in _entries(tables[0]):
            if strings or prefix:
                yield key, [self._step(imports[0].lineno, key, prefix, strings)]

    def _literals(self) -> list[ast.expr]:
        used = {node.id for node in self._nodes if isinstance(node, ast.Name)}
        bound = (self._names.globals.get(name, []) for name in sorted(used))
        values = [bindings[0].value for bindings in bound if len(bindings) == 1]
        mappings: list[ast.expr] = [value for value in values if isinstance(value, ast.Dict)]
        return mappings or [v for v in values if isinstance(v, ast.Set | ast.List | ast.Tuple)]

    def _step(self, line: int, key: str, prefix: str, strings: list[str]) -> Any:
        called = {getattr(call.func, "attr", None) or dotted(call.func) for call in self._calls}
        module, _, attribute = strings[0].partition(":") if strings else (key, "", "")
        if not strings or "getattr" not in called:
            return ImportModule(line, 0, prefix + module, RESULT)
        if not attribute and called & {"rsplit", "rpartition"}:
            module, _, attribute = module.rpartition(".")
        attribute = attribute or (strings[1] if len(strings) > 1 else key)
        return ImportFrom(line, 0, prefix + module, [(attribute, RESULT)])


def _nodes_within(statements: Iterable[ast.stmt]) -> set[ast.AST]:
    return {node for statement in statements for node in ast.walk(statement)}


def _arms(function: ast.FunctionDef) -> Iterator[tuple[list[str], ast.If]]:
    """Each `if name == "Cart":` or `if name in ("Cart", "Tax"):`, with the names that it serves."""
    parameter = function.args.args[0].arg if function.args.args else None
    pending = list(function.body)
    for statement in pending:
        match statement:
            case ast.If(ast.Compare(ast.Name(name), [ast.Eq() | ast.In()], [keys])) if (
                name == parameter and (strings := _strings(keys))
            ):
                yield strings, statement
                pending += statement.orelse


def _entries(table: ast.expr) -> Iterator[tuple[str, list[str]]]:
    if isinstance(table, ast.Dict):
        pairs = zip(table.keys, table.values, strict=True)
        yield from ((name, _strings(value)) for key, value in pairs for name in _strings(key))
    else:
        yield from ((name, []) for name in _strings(table))


def _strings(node: ast.expr | None) -> list[str]:
    items = node.elts if isinstance(node, ast.Tuple | ast.List | ast.Set) else [node]
    return [i.value for i in items if isinstance(i, ast.Constant) and isinstance(i.value, str)]
