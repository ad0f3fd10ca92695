"""Dated idioms and code smells that show in a single node."""

import ast
from collections.abc import Iterator
from itertools import chain
from typing import Any

from lintwell.packs.python.facts import Idiom
from lintwell.packs.python.readers.names import NameResolver
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.program.expressions import defaults_of
from lintwell.packs.python.readers.summary import does_nothing
from lintwell.packs.python.readers.walk import Def, Walk, dotted, parameters_of

_Occurrences = Iterator[tuple[str, Any, str]]
"""The kind of each idiom, the node that shows it, and the name or number to report, if any."""

_MUTABLE_LITERALS = (ast.List, ast.Dict, ast.Set, ast.ListComp, ast.DictComp, ast.SetComp)
_MUTABLE_TYPES = ("list", "dict", "set", "bytearray", "defaultdict", "deque", "OrderedDict")
_CATCH_ALL_ERRORS = ("Exception", "BaseException")
_NON_MAGIC_NUMBERS = (0, 1, 2)
_ORDERED_DICT_ONLY = ("move_to_end", "last=")


def read_idioms(parsed: ParsedModule, walk: Walk, names: NameResolver) -> Iterator[Idiom]:
    finders = (_old_formats, _broad_excepts, _mutable_defaults, _magic_numbers, _untyped_functions)
    occurrences = chain.from_iterable(finder(walk) for finder in finders)
    for kind, node, subject in chain(occurrences, _ordered_dicts(parsed, walk, names)):
        yield Idiom(kind, node.lineno, parsed.column(node), subject)


def _old_formats(walk: Walk) -> _Occurrences:
    for operation, _, _ in walk.find(ast.BinOp):
        if type(operation.op) is ast.Mod and _is_string(operation.left):
            yield "percent-format", operation, ""
    for call, _, _ in walk.find(ast.Call):
        method = call.func
        if type(method) is not ast.Attribute or method.attr != "format":
            continue
        if _is_string(method.value) and not _unpacks_arguments(call):
            yield "format-call", call, ""


def _unpacks_arguments(call: ast.Call) -> bool:
    return ast.Starred in map(type, call.args) or not all(keyword.arg for keyword in call.keywords)


def _is_string(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _ordered_dicts(parsed: ParsedModule, walk: Walk, names: NameResolver) -> _Occurrences:
    if "OrderedDict" in parsed.text and not any(word in parsed.text for word in _ORDERED_DICT_ONLY):
        for call, site, _ in walk.find(ast.Call):
            if names.origin(call.func, site) == "collections.OrderedDict":
                yield "ordered-dict", call, ""


def _broad_excepts(walk: Walk) -> _Occurrences:
    for handler, _, _ in walk.find(ast.ExceptHandler):
        errors = getattr(handler.type, "elts", [handler.type])
        caught = next((name for name in map(dotted, errors) if name in _CATCH_ALL_ERRORS), None)
        if handler.type is None and not isinstance(handler.body[-1], ast.Raise):
            yield "bare-except", handler, ""
        elif caught and all(does_nothing(s) or isinstance(s, ast.Continue) for s in handler.body):
            yield "swallowed-error", handler, caught


def _mutable_defaults(walk: Walk) -> _Occurrences:
    for function, _, _ in walk.functions():
        for default in defaults_of(function.args):
            factory = dotted(default.func) if isinstance(default, ast.Call) else None
            type_name = (factory or "").split(".")[-1]
            if isinstance(default, _MUTABLE_LITERALS) or type_name in _MUTABLE_TYPES:
                yield "mutable-default", default, function.name


def _magic_numbers(walk: Walk) -> _Occurrences:
    for test, _, _ in walk.find(ast.Compare):
        for operand in (test.left, *test.comparators):
            value: Any = operand.value if isinstance(operand, ast.Constant) else None
            if type(value) in (int, float) and value not in _NON_MAGIC_NUMBERS:
                text = ast.unparse(operand) if abs(value) < 10**18 else "..."
                yield "magic-number", operand, text


def _untyped_functions(walk: Walk) -> _Occurrences:
    """Yield the functions without annotations, if most of the module's functions have them."""
    functions = [node for node, site, _ in walk.functions() if not site.scope.deferred]
    untyped = [function for function in functions if not _is_typed(function)]
    if 2 * len(untyped) < len(functions):
        yield from (("untyped-function", function, function.name) for function in untyped)


def _is_typed(function: Def) -> bool:
    return bool(function.returns) or any(p.annotation for p in parameters_of(function))
