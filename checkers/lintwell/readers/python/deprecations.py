"""What a module marks as deprecated, and where it has a reason to use deprecated things."""

import ast
from collections.abc import Iterator
from typing import Any

from lintwell.model.facts import Deprecation, Fallback
from lintwell.model.versions import EVERY_VERSION, NO_VERSION
from lintwell.readers.python.conditions import UNKNOWN, Conditions, is_version_flag
from lintwell.readers.python.names import Names
from lintwell.readers.python.walk import DEFS, Place, Walk, blocks_of, dotted, first_line

_MISSING = ("ImportError", "ModuleNotFoundError", "AttributeError", "NameError")
_ANYTHING = ("Exception", "BaseException")
_EXITS = (ast.Return, ast.Raise, ast.Continue, ast.Break)
_PROBES = ("hasattr", "getattr", "find_spec")


def deprecated_definitions(walk: Walk, names: Names) -> dict[Any, Deprecation]:
    """An overload that is deprecated leaves the function's other uses in good standing."""
    found = {}
    for node, place, _ in walk.find(*DEFS, ast.ClassDef):
        decorators = {
            _decorator_name(d, place, names): d for d in getattr(node, "decorator_list", ())
        }
        if "deprecated" in decorators and "overload" not in decorators:
            name = walk.scopes[node].qualified_name
            found[node] = Deprecation(name, _message(decorators["deprecated"]))
    return found


def _decorator_name(decorator: ast.expr, place: Place, names: Names) -> str:
    function = decorator.func if isinstance(decorator, ast.Call) else decorator
    return (names.origin(function, place) or dotted(function) or "").rpartition(".")[2]


def _message(decorator: ast.expr) -> str:
    match decorator:
        case ast.Call(args=[ast.Constant(str(text)), *_]) if " " in text.strip():
            return " ".join(text.split())
    return ""


def read_fallbacks(walk: Walk, names: Names, deprecated: dict[Any, Deprecation]) -> list[Fallback]:
    conditions = Conditions(names, main=UNKNOWN, typing=UNKNOWN)
    return [
        *(_whole(node) for node in deprecated),
        *(_whole(node) for node, _, _ in walk.find(ast.Try) if _expects_absence(node)),
        *(_whole(node) for node, _, _ in walk.find(ast.With) if _suppresses_absence(node)),
        *(
            _whole(n)
            for n, place, _ in walk.find(ast.If, ast.IfExp)
            if _probes(n, place, conditions)
        ),
        *_after_exits(walk, conditions),
    ]


def _whole(node: Any) -> Fallback:
    return Fallback(first_line(node), node.end_lineno, NO_VERSION)


def _expects_absence(node: ast.Try) -> bool:
    only_imports = all(isinstance(part, ast.Import | ast.ImportFrom) for part in node.body)
    caught = {name for handler in node.handlers for name in _errors(handler.type)}
    return not caught.isdisjoint(_MISSING + _ANYTHING if only_imports else _MISSING)


def _suppresses_absence(node: ast.With) -> bool:
    match node.items[0].context_expr:
        case ast.Call(ast.Name("suppress") | ast.Attribute(attr="suppress"), errors):
            return any(dotted(error) in _MISSING for error in errors)
    return False


def _errors(node: ast.expr | None) -> list[str | None]:
    if node is None:
        return list(_ANYTHING)
    return [dotted(item) for item in (node.elts if isinstance(node, ast.Tuple) else [node])]


def _after_exits(walk: Walk, conditions: Conditions) -> Iterator[Fallback]:
    """What only runs if a branch for a newer Python did not leave the block."""
    for node, place, (parent, _, _) in walk.find(ast.If):
        if not isinstance(node.body[-1], _EXITS):
            continue
        remaining = conditions.judge(node.test, place).false
        if not isinstance(node.body[-1], ast.Raise) and _probes(node, place, conditions):
            remaining = NO_VERSION
        if remaining != EVERY_VERSION:
            block = next(block for block in blocks_of(parent) if node in block)
            yield Fallback((node.end_lineno or 0) + 1, block[-1].end_lineno, remaining)


def _probes(node: Any, place: Place, conditions: Conditions) -> bool:
    return _asks_what_is_there(node.test) and conditions.judge(node.test, place) == UNKNOWN


def _asks_what_is_there(test: ast.expr) -> bool:
    """As in `hasattr(ssl, "x")`, or `PY312`."""
    match test:
        case ast.UnaryOp(operand=inner) | ast.Compare(left=inner):
            return _asks_what_is_there(inner)
        case ast.BoolOp(values=values):
            return any(map(_asks_what_is_there, values))
        case ast.Call(function, [subject, *_]):
            is_probe = (dotted(function) or "").endswith(_PROBES)
            return is_probe and dotted(subject) not in ("self", "cls")
    return is_version_flag(test)
