"""The calls that a module makes on import, directly or through its own functions."""

import ast
import math
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from lintwell.packs.python.facts import ImportTimeCall
from lintwell.packs.python.readers.callees import Callees
from lintwell.packs.python.readers.conditions import Conditions, tested_expressions
from lintwell.packs.python.readers.names import NameResolver
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.walk import DEFS, NodeSite, Scope, Walk, dotted, guard_tests

_PATH_CLASS = "pathlib.Path"
_PATH_FACTORIES = (_PATH_CLASS, f"{_PATH_CLASS}.cwd", f"{_PATH_CLASS}.home")
# An object with one of these methods is assumed to be a path.
_PATH_ONLY_METHODS = frozenset(
    {"read_text", "read_bytes", "write_text", "write_bytes", "mkdir", "rmdir"}
    | {"is_file", "is_dir", "iterdir", "rglob"}
)
_METHODS_RETURNING_PATHS = frozenset(
    {"absolute", "expanduser", "joinpath", "resolve", "with_name", "with_stem", "with_suffix"}
)
_MAX_LITERAL_CHARS = 40
_Call = tuple[ast.expr, NodeSite]
"""A call, or an expression that implies one (a decorator, `x[k] = v`), and where it is."""


class ImportTimeCalls:
    def __init__(self, parsed: ParsedModule, walk: Walk, names: NameResolver) -> None:
        self._parsed = parsed
        self._walk = walk
        self._names = names
        self._conditions = Conditions(names)
        self._callees = Callees(walk, names)
        self._raised = {node.exc for node, _, _ in walk.find(ast.Raise)}
        self._calls_by_function: defaultdict[Scope | None, list[_Call]] = defaultdict(list)
        for node, site in self._all_calls():
            if site.scope.kind != "lambda":
                self._calls_by_function[site.scope.function].append((node, site))

    def __iter__(self) -> Iterator[ImportTimeCall]:
        for node, site in self._calls_by_function[None]:
            if site.scope.deferred or not self._conditions.versions(site):
                continue
            line, column = node.lineno, self._parsed.column(node)
            if name := self._effect_name(node, site):
                yield ImportTimeCall(name, line, column, None, _string_args(node))
            for inner, name in self._calls_inside(self._callees.find(node, site)):
                yield ImportTimeCall(name, line, column, _callee_name(node), _string_args(inner))

    def _all_calls(self) -> Iterator[_Call]:
        for call, site, _ in self._walk.find(ast.Call):
            yield call, site
        for subscript, site, _ in self._walk.find(ast.Subscript):
            if type(subscript.ctx) is not ast.Load:
                yield subscript, site
        for statement, site, _ in self._walk.find(ast.Raise):
            if isinstance(statement.exc, ast.Name):
                yield statement.exc, site
        for update, site, _ in self._walk.find(ast.AugAssign):
            if dotted(update.target) == "os.environ":
                yield update.target, site
        for definition, site, _ in self._walk.find(*DEFS, ast.ClassDef):
            decorators = getattr(definition, "decorator_list", ())
            yield from ((node, site) for node in decorators if isinstance(node, ast.Name))

    def _calls_inside(self, functions: list[Scope]) -> Iterator[tuple[ast.expr, str]]:
        for function in functions:
            for node, site in self._unconditional_calls(function):
                functions += [f for f in self._callees.find(node, site) if f not in functions]
                if name := self._effect_name(node, site):
                    yield node, name

    def _unconditional_calls(self, function: Scope) -> Iterator[_Call]:
        """Yield the function's calls that run whatever arguments it is given."""
        return_line = self._early_return_lines.get(function, math.inf)
        for node, site in self._calls_by_function[function]:
            may_run = node.lineno < return_line and self._conditions.versions(site)
            if may_run and not self._depends_on_argument(site):
                yield node, site

    @cached_property
    def _early_return_lines(self) -> dict[Scope, int]:
        """The line of each function's first `return` that depends on an argument."""
        lines: dict[Scope, int] = {}
        for node, site, _ in self._walk.find(ast.Return):
            if self._depends_on_argument(site):
                lines.setdefault(site.scope, node.lineno)
        return lines

    def _depends_on_argument(self, site: NodeSite) -> bool:
        bindings = self._names.bound_in(site.scope.function or site.scope)
        for test in guard_tests(site.guard):
            for subject in tested_expressions(test):
                name = (dotted(subject) or "").partition(".")[0]
                if name in bindings and isinstance(bindings[name][0].node, ast.arg):
                    return True
        return False

    def _effect_name(self, node: ast.expr, site: NodeSite) -> str | None:
        callee = _callee(node)
        if _is_on_devnull(node) or (dotted(callee) == "SystemExit" and node not in self._raised):
            return None
        if isinstance(node, ast.Subscript):
            owner = self._names.resolve(node.value, site)
            return f"{owner}.__setitem__" if owner else None
        if isinstance(node, ast.Attribute):
            return "os.environ.update"
        if isinstance(callee, ast.Attribute) and self._is_path(callee.value, site):
            return f"{_PATH_CLASS}.{callee.attr}"
        name = self._names.resolve(callee, site) or self._method_name(callee, site)
        if name and name.count(".") == 1 and name[0] != ".":  # A function, like `os.mkdir`.
            return name
        if isinstance(callee, ast.Attribute) and callee.attr in _PATH_ONLY_METHODS:
            return f"{_PATH_CLASS}.{callee.attr}"
        return name

    def _method_name(self, callee: ast.expr, site: NodeSite) -> str | None:
        """Return `socket.socket.connect` for an object made by `socket.socket()`."""
        if not isinstance(callee, ast.Attribute):
            return None
        value = self._names.assigned_value(callee.value, site)
        factory = self._names.origin(value.func, site) if isinstance(value, ast.Call) else None
        return f"{factory}.{callee.attr}" if factory else None

    def _is_path(self, node: ast.expr | None, site: NodeSite) -> bool:
        for _ in range(20):
            match node:
                case ast.Call(inner) if self._names.origin(inner, site) in _PATH_FACTORIES:
                    return True
                case ast.Call(ast.Attribute(inner, method)) if method in _METHODS_RETURNING_PATHS:
                    node = inner
                case ast.BinOp(inner, ast.Div()) | ast.Attribute(inner, "parent" | "parents"):
                    node = inner
                case ast.Subscript(inner):
                    node = inner
                case ast.Name():
                    node = self._names.assigned_value(node, site)
                case _:
                    break
        return False


def _callee(node: ast.expr) -> ast.expr:
    return node.func if isinstance(node, ast.Call) else node


def _callee_name(call: ast.expr) -> str:
    callee = _callee(call)
    return dotted(callee) or getattr(callee, "attr", "this")


def _is_on_devnull(node: ast.expr) -> bool:
    return isinstance(node, ast.Call) and "os.devnull" in map(dotted, node.args[:1])


def _string_args(node: ast.expr) -> list[str]:
    arguments = []
    if isinstance(node, ast.Call):
        arguments = [*node.args, *(keyword.value for keyword in node.keywords)]
    elif isinstance(node, ast.Subscript):
        arguments = [node.slice]
    values = (item.value if isinstance(item, ast.Constant) else None for item in arguments)
    return [text[:_MAX_LITERAL_CHARS] if isinstance(text, str) else "" for text in values]
