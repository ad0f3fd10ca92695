"""Dated idioms and smells that can be seen in one place."""

import ast
from collections.abc import Iterator
from typing import Any

from lintwell.packs.python.facts import Idiom
from lintwell.packs.python.readers.names import Names
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.program.expressions import defaults_of
from lintwell.packs.python.readers.summary import does_nothing
from lintwell.packs.python.readers.walk import Def, Walk, dotted, parameters_of

_Found = Iterator[tuple[str, Any, str]]
"""A kind of habit, the node that shows it, and its subject."""

_MUTABLE = (ast.List, ast.Dict, ast.Set, ast.ListComp, ast.DictComp, ast.SetComp)
_MUTABLE_TYPES = ("list", "dict", "set", "bytearray", "defaultdict", "deque", "OrderedDict")
_EVERYTHING = ("Exception", "BaseException")
_PLAIN_NUMBERS = (0, 1, 2)
_ORDER_MATTERS = ("move_to_end", "last=")


def read_habits(parsed: ParsedModule, walk: Walk, names: Names) -> Iterator[Idiom]:
    finders = (_formatting, _handlers, _mutable_defaults, _magic_numbers, _untyped_functions)
    found = [habit for finder in finders for habit in finder(walk)]
    for kind, node, subject in (*found, *_ordered_dicts(parsed, walk, names)):
        yield Idiom(kind, node.lineno, parsed.column(node), subject)


def _formatting(walk: Walk) -> _Found:
    for operation, _, _ in walk.find(ast.BinOp):
        if type(operation.op) is ast.Mod and _is_text(operation.left):
            yield "percent-format", operation, ""
    for call, _, _ in walk.find(ast.Call):
        match call.func:
            case ast.Attribute(ast.Constant(str()), "format") if not _unpacks(call):
                yield "format-call", call, ""


def _unpacks(call: ast.Call) -> bool:
    return ast.Starred in map(type, call.args) or not all(keyword.arg for keyword in call.keywords)


def _is_text(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _ordered_dicts(parsed: ParsedModule, walk: Walk, names: Names) -> _Found:
    if "OrderedDict" in parsed.text and not any(word in parsed.text for word in _ORDER_MATTERS):
        for call, place, _ in walk.find(ast.Call):
            if names.origin(call.func, place) == "collections.OrderedDict":
                yield "ordered-dict", call, ""


def _handlers(walk: Walk) -> _Found:
    for handler, _, _ in walk.find(ast.ExceptHandler):
        errors = getattr(handler.type, "elts", [handler.type])
        caught = next(filter(_EVERYTHING.__contains__, map(dotted, errors)), None)
        if handler.type is None and not isinstance(handler.body[-1], ast.Raise):
            yield "bare-except", handler, ""
        elif caught and all(map(_drops_it, handler.body)):
            yield "swallowed-error", handler, caught


def _drops_it(statement: ast.stmt) -> bool:
    return does_nothing(statement) or isinstance(statement, ast.Continue)


def _mutable_defaults(walk: Walk) -> _Found:
    for function, _, _ in walk.functions():
        for default in defaults_of(function.args):
            made_by = dotted(default.func) if isinstance(default, ast.Call) else None
            if isinstance(default, _MUTABLE) or (made_by or "").split(".")[-1] in _MUTABLE_TYPES:
                yield "mutable-default", default, function.name


def _magic_numbers(walk: Walk) -> _Found:
    for test, _, _ in walk.find(ast.Compare):
        for operand in (test.left, *test.comparators):
            value = operand.value if isinstance(operand, ast.Constant) else None
            if type(value) in (int, float) and value not in _PLAIN_NUMBERS:
                yield "magic-number", operand, ast.unparse(operand) if _is_short(value) else "..."


def _is_short(number: Any) -> bool:
    return bool(abs(number) < 10**18)


def _untyped_functions(walk: Walk) -> _Found:
    """A module is typed if most of its functions are."""
    functions = [node for node, place, _ in walk.functions() if not place.scope.deferred]
    untyped = [function for function in functions if not _is_typed(function)]
    if 2 * len(untyped) < len(functions):
        yield from (("untyped-function", function, function.name) for function in untyped)


def _is_typed(function: Def) -> bool:
    return bool(function.returns) or any(p.annotation for p in parameters_of(function))
