"""The calls that a module makes on import, also through its own functions."""

import ast
import math
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from lintwell.packs.python.facts import ImportTimeCall
from lintwell.packs.python.readers.callees import Callees
from lintwell.packs.python.readers.conditions import Conditions, subjects_of
from lintwell.packs.python.readers.names import Names
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.walk import DEFS, Guard, Place, Scope, Walk, dotted

_PATH = "pathlib.Path"
_MAKE_PATHS = (_PATH, f"{_PATH}.cwd", f"{_PATH}.home")
# Whatever has one of these methods is as good as a path.
_ONLY_ON_PATHS = frozenset(
    {"read_text", "read_bytes", "write_text", "write_bytes", "mkdir", "rmdir"}
    | {"is_file", "is_dir", "iterdir", "rglob"}
)
_GIVE_PATHS = frozenset(
    {"absolute", "expanduser", "joinpath", "resolve", "with_name", "with_stem", "with_suffix"}
)
_LONGEST_LITERAL = 40


class Actions:
    def __init__(self, parsed: ParsedModule, walk: Walk, names: Names) -> None:
        self._parsed = parsed
        self._walk = walk
        self._names = names
        self._conditions = Conditions(names)
        self._callees = Callees(walk, names)
        self._raised = {node.exc for node, _, _ in walk.find(ast.Raise)}
        self._sites: defaultdict[Scope | None, list[tuple[ast.expr, Place]]] = defaultdict(list)
        """What may act, by the function that it is in."""
        for node, place in self._candidates():
            if place.scope.kind != "lambda":
                self._sites[place.scope.function].append((node, place))

    def __iter__(self) -> Iterator[ImportTimeCall]:
        for node, place in self._sites[None]:
            if place.scope.deferred or not self._conditions.versions(place):
                continue
            line, column = node.lineno, self._parsed.column(node)
            if name := self._name(node, place):
                yield ImportTimeCall(name, line, column, None, _literals(node))
            for inner, name in self._reached_from(self._callees.of(node, place)):
                yield ImportTimeCall(name, line, column, _shown(node), _literals(inner))

    def _candidates(self) -> Iterator[tuple[ast.expr, Place]]:
        find = self._walk.find
        yield from ((node, place) for node, place, _ in find(ast.Call))
        yield from ((n, p) for n, p, _ in find(ast.Subscript) if type(n.ctx) is not ast.Load)
        for node, place, _ in find(ast.Raise):
            if isinstance(node.exc, ast.Name):
                yield node.exc, place
        yield from (
            (n.target, p) for n, p, _ in find(ast.AugAssign) if dotted(n.target) == "os.environ"
        )
        yield from self._plain_decorators()

    def _plain_decorators(self) -> Iterator[tuple[ast.expr, Place]]:
        for definition, place, _ in self._walk.find(*DEFS, ast.ClassDef):
            decorators = getattr(definition, "decorator_list", ())
            yield from ((node, place) for node in decorators if isinstance(node, ast.Name))

    def _reached_from(self, functions: list[Scope]) -> Iterator[tuple[ast.expr, str]]:
        for function in functions:
            for node, place in self._sure_sites(function):
                functions += [f for f in self._callees.of(node, place) if f not in functions]
                if name := self._name(node, place):
                    yield node, name

    def _sure_sites(self, function: Scope) -> Iterator[tuple[ast.expr, Place]]:
        """Those that run whatever flags the caller passes."""
        end = self._flagged_returns.get(function, math.inf)
        for node, place in self._sites[function]:
            if (
                node.lineno < end
                and self._conditions.versions(place)
                and not self._is_flagged(place)
            ):
                yield node, place

    @cached_property
    def _flagged_returns(self) -> dict[Scope, int]:
        """The line of each function's first `return` that a flag decides on."""
        returns = [
            (p.scope, n.lineno) for n, p, _ in self._walk.find(ast.Return) if self._is_flagged(p)
        ]
        return dict(reversed(returns))

    def _is_flagged(self, place: Place) -> bool:
        local = self._names.bound_in(place.scope.function or place.scope)
        heads = ((dotted(subject) or "").partition(".")[0] for subject in _tested(place.guard))
        return any(isinstance(local[head][0].node, ast.arg) for head in heads if head in local)

    def _name(self, node: ast.expr, place: Place) -> str | None:
        if _is_on_devnull(node) or (
            dotted(_callee(node)) == "SystemExit" and node not in self._raised
        ):
            return None
        if isinstance(node, ast.Subscript):
            owner = self._names.meaning(node.value, place)
            return owner and f"{owner}.__setitem__"
        if isinstance(node, ast.Attribute):
            return "os.environ.update"
        callee = _callee(node)
        if isinstance(callee, ast.Attribute) and self._is_path(callee.value, place):
            return f"{_PATH}.{callee.attr}"
        name = self._names.meaning(callee, place) or self._method_name(callee, place)
        is_function = name is not None and name.count(".") == 1 and name[0] != "."
        if isinstance(callee, ast.Attribute) and callee.attr in _ONLY_ON_PATHS and not is_function:
            return f"{_PATH}.{callee.attr}"
        return name

    def _method_name(self, callee: ast.expr, place: Place) -> str | None:
        """`socket.socket.connect`, for an object that was made by `socket.socket()`."""
        if not isinstance(callee, ast.Attribute):
            return None
        made = self._value(callee.value, place)
        maker = self._names.origin(made.func, place) if isinstance(made, ast.Call) else None
        return maker and f"{maker}.{callee.attr}"

    def _value(self, node: ast.expr, place: Place) -> ast.expr | None:
        if not isinstance(node, ast.Name):
            return node
        bindings = self._names.bindings(node.id, place, node.lineno)
        return bindings[0].value if len(bindings) == 1 else None

    def _is_path(self, node: ast.expr | None, place: Place) -> bool:
        for _ in range(20):
            match node:
                case ast.Call(inner) if self._names.origin(inner, place) in _MAKE_PATHS:
                    return True
                case ast.Call(ast.Attribute(inner, method)) if method in _GIVE_PATHS:
                    node = inner
                case ast.BinOp(inner, ast.Div()) | ast.Attribute(inner, "parent" | "parents"):
                    node = inner
                case ast.Subscript(inner):
                    node = inner
                case ast.Name():
                    node = self._value(node, place)
                case _:
                    break
        return False


def _callee(node: ast.expr) -> ast.expr:
    return node.func if isinstance(node, ast.Call) else node


def _shown(call: ast.expr) -> str:
    callee = _callee(call)
    return dotted(callee) or getattr(callee, "attr", "this")


def _is_on_devnull(node: ast.expr) -> bool:
    return isinstance(node, ast.Call) and "os.devnull" in map(dotted, node.args[:1])


def _literals(node: ast.expr) -> list[str]:
    match node:
        case ast.Call(_, arguments, keywords):
            given = [*arguments, *(keyword.value for keyword in keywords)]
        case ast.Subscript(_, key):
            given = [key]
        case _:
            given = []
    values = (item.value if isinstance(item, ast.Constant) else None for item in given)
    return [text[:_LONGEST_LITERAL] if isinstance(text, str) else "" for text in values]


def _tested(guard: Guard | None) -> Iterator[ast.expr]:
    while guard:
        yield from subjects_of(guard.test) if guard.test else ()
        guard = guard.outer
