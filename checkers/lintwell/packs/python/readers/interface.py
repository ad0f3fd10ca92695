"""A module's signatures, classes, flags and calls, for the few rules that ask."""

import ast
from collections import defaultdict
from collections.abc import Iterator

from lintwell.core.model.facts import Facts
from lintwell.packs.python.interface import CallSite, ClassInterface, Flags, Named, Signature
from lintwell.packs.python.readers.flags import read_flags
from lintwell.packs.python.readers.names import Names
from lintwell.packs.python.readers.parse import ParsedModule, parse
from lintwell.packs.python.readers.walk import DEFS, Def, Walk, decorator_name, dotted

_KEEP_SIGNATURE = frozenset(
    {"abstractmethod", "asynccontextmanager", "cache", "classmethod", "contextmanager", "final"}
    | {"lru_cache", "override", "staticmethod"}
)


def read_interface(content: bytes) -> Facts:
    parsed = parse(content)
    walk = Walk(parsed.tree)
    names = Names(walk)
    return {
        Signature: list(_signatures(walk)),
        ClassInterface: list(_shapes(walk)),
        Flags: [read_flags(parsed, walk, names)],
        CallSite: list(_calls(parsed, walk, names)),
        Named: [
            Named(
                "class" if isinstance(n, ast.ClassDef) else "function",
                n.name,
                n.lineno,
                parsed.column(n),
            )
            for n in walk.scopes
            if isinstance(n, ast.ClassDef | Def)
        ],
    }


def _signatures(walk: Walk) -> Iterator[Signature]:
    versions: defaultdict[str, list[Def]] = defaultdict(list)
    for function, place, _ in walk.functions():
        if not place.scope.deferred and "overload" not in map(
            decorator_name, function.decorator_list
        ):
            versions[walk.scopes[function].qualified_name].append(function)
    for name, (function, *others) in versions.items():
        given = function.args
        is_plain = _KEEP_SIGNATURE.issuperset(map(decorator_name, function.decorator_list))
        keywords = [parameter.arg for parameter in (*given.args, *given.kwonlyargs)]
        yield Signature(name, keywords if is_plain and not others and not given.kwarg else None)


def _shapes(walk: Walk) -> Iterator[ClassInterface]:
    # Whichever object it is set on: that is as good as certain to be an instance or the class.
    assigned = {n.attr for n, _, _ in walk.find(ast.Attribute) if isinstance(n.ctx, ast.Store)}
    calls = (call for call, _, _ in walk.find(ast.Call) if dotted(call.func) == "setattr")
    extended = {dotted(target) for call in calls for target in call.args[:1]}
    for node, place, _ in walk.find(ast.ClassDef):
        if place.scope is walk.top.scope:
            shape = _shape(node, assigned)
            yield shape._replace(is_open=shape.is_open or bool(extended & {"cls", node.name}))


def _shape(node: ast.ClassDef, assigned: set[str]) -> ClassInterface:
    parts = [part for statement in node.body for part in _without_functions(statement)]
    members = {getattr(part, "name", None) or getattr(part, "id", "") for part in parts}
    bases = [dotted(b.value if isinstance(b, ast.Subscript) else b) or "?" for b in node.bases]
    is_open = bool(node.keywords or node.decorator_list or members & {"__getattr__", "__slots__"})
    return ClassInterface(node.name, bases, sorted(members | assigned), is_open)


def _without_functions(statement: ast.stmt) -> Iterator[ast.AST]:
    return iter([statement]) if isinstance(statement, DEFS) else ast.walk(statement)


def _calls(parsed: ParsedModule, walk: Walk, names: Names) -> Iterator[CallSite]:
    for call, place, _ in walk.find(ast.Call):
        method = (
            f"*.{call.func.attr}" if isinstance(call.func, ast.Attribute) else dotted(call.func)
        )
        if name := names.meaning(call.func, place) or method:
            yield CallSite(name.removeprefix("builtins."), call.lineno, parsed.column(call))
