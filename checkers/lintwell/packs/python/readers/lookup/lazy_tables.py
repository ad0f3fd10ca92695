"""Finds the modules and names that a lazy package promises to import on first use."""

import ast
from collections.abc import Iterator

from lintwell.packs.python.facts import StringUse
from lintwell.packs.python.readers.names import NameResolver
from lintwell.packs.python.readers.walk import Walk, dotted
from lintwell.packs.python.steps import Bind, Block, ImportModule, Program

_Entries = Iterator[tuple[ast.Constant, tuple[str, StringUse]]]
"""Each string of a table, with the dotted name that it stands for and its use."""


def lazy_entries(walk: Walk, names: NameResolver, program: Program) -> _Entries:
    if program.lazy:
        yield from _entries_of_getattr(walk, program)
    for call, site, _ in walk.find(ast.Call):
        if not site.scope.parent and call.args and dotted(call.args[0]) == "__name__":
            helper = names.origin(call.func, site) or dotted(call.func) or ""
            if "lazy" in helper.lower():
                yield from _entries_of_helper(call, walk, names)


def _entries_of_getattr(walk: Walk, program: Program) -> _Entries:
    """Yield the entries of the tables that the module's own `__getattr__` reads."""
    strings: dict[str, ast.Constant] = {}
    for node, _, (parent, _, (owner, _, _)) in walk.find(ast.Constant):
        if not isinstance(node.value, str) or node.value not in program.lazy:
            continue
        is_key = isinstance(parent, ast.Dict) and node in parent.keys
        if is_key or (program.lazy_only and isinstance(owner, ast.Dict)):
            strings[node.value] = node
        elif program.lazy_only:
            strings.setdefault(node.value, node)
    for name, node in strings.items():
        if target := _target(program.lazy[name]):
            yield node, target


def _target(steps: Block) -> tuple[str, StringUse] | None:
    """Return what the steps load by name. An import statement is checked where it stands."""
    match steps:
        case [ImportModule(column=0) as first, Bind(value=str(value)), *_] if "." in value:
            return f"{first.module}:{value.partition('.')[2]}", "load"
        case [ImportModule(column=0) as first, *_]:
            return first.module, "import"
    return None


def _entries_of_helper(call: ast.Call, walk: Walk, names: NameResolver) -> _Entries:
    """Yield the entries of tables like `{"submodule": ["Name"]}` that are given to a helper."""
    rows: list[tuple[ast.expr | None, ast.expr]] = []
    labelled = [(None, argument) for argument in call.args[1:]]
    for label, argument in [*labelled, *((k.arg, k.value) for k in call.keywords)]:
        table = names.assigned_value(argument, walk.module_site)
        if label == "submodules":
            yield from ((node, (f".{node.value!s}", "import")) for node in _strings_in(table))
        elif isinstance(table, ast.Dict):
            rows += zip(table.keys, table.values, strict=True)
            rows += _added_rows(dotted(argument), walk)
    for key, members in rows:
        yield from _entries_of_row(key, members)


def _entries_of_row(key: ast.expr | None, members: ast.expr) -> _Entries:
    match key, members:
        case ast.Constant(str(name)), ast.List() | ast.Tuple() | ast.Set():
            module = name if name.startswith(".") else f".{name}"
            yield key, (module, "import")
            for node in _strings_in(members):
                yield node, (f"{module}:{node.value!s}", "member")


def _added_rows(table: str | None, walk: Walk) -> Iterator[tuple[ast.expr, ast.expr]]:
    """Yield the rows from `table[key] = names`, `table[key].extend(names)` and `append`."""
    for node, _, (parent, _, (grandparent, _, _)) in walk.find(ast.Subscript):
        if table and dotted(node.value) == table:
            match parent, grandparent:
                case ast.Assign(value=members), _ if isinstance(node.ctx, ast.Store):
                    yield node.slice, members
                case ast.Attribute(attr="extend"), ast.Call(_, [members]):
                    yield node.slice, members
                case ast.Attribute(attr="append"), ast.Call(_, [member]):
                    yield node.slice, ast.List([member])


def _strings_in(node: ast.expr | None) -> list[ast.Constant]:
    items = node.elts if isinstance(node, ast.List | ast.Tuple | ast.Set) else []
    return [item for item in items if isinstance(item, ast.Constant) and type(item.value) is str]
