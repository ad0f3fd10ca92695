"""A module's program: its body, and those of its functions that matter on import."""

import ast
from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any

from lintwell.packs.python.facts import Load
from lintwell.packs.python.readers.names import Names
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.program.expressions import maybe
from lintwell.packs.python.readers.program.lazy import LazyNames
from lintwell.packs.python.readers.program.statements import Statements
from lintwell.packs.python.readers.walk import Def, Place, Scope, Walk, dotted
from lintwell.packs.python.steps import (
    Bind,
    Block,
    Call,
    ImportFrom,
    ImportModule,
    Program,
    flatten,
)

_REFLECTION = ("globals", "import_module", "__import__", "modules")
_SETTINGS_VARIABLE = "DJANGO_SETTINGS_MODULE"


def read_program(parsed: ParsedModule, walk: Walk, names: Names) -> Program:
    statements = Statements(parsed, walk, names)

    def steps_of(function: Def) -> Block:
        return statements.block(function.body, Place(walk.scopes[function]))

    program = Program(
        body=[*_set_by_methods(walk), *statements.block(parsed.tree.body, walk.top)],
        ready=dict(_ready(walk, steps_of)),
        discovers=_discovered(walk) if "autodiscover_modules" in parsed.text else (),
        django_settings=_django_settings(walk) if _SETTINGS_VARIABLE in parsed.text else None,
    )
    match names.globals.get("__getattr__"):
        case [[ast.FunctionDef() as getter, *_]]:
            lazy = LazyNames(getter, parsed, walk, names)
            program = program._replace(lazy=lazy.table, lazy_only=lazy.is_whole)

    # Another module may call one that imports; one that this module calls may also just read.
    pending = statements.expressions.called
    pending += _importing_functions(parsed, walk)
    suspended = {place.scope for _, place, _ in walk.find(ast.Yield, ast.YieldFrom)}
    functions: dict[str, Block] = {}
    for function in pending:
        runs = isinstance(function, ast.FunctionDef) and walk.scopes[function] not in suspended
        if runs and str(function.lineno) not in functions:
            functions[str(function.lineno)] = steps_of(function)
    return program._replace(functions=functions)


def read_loads(program: Program, names: Names) -> list[Load]:
    blocks = [program.body, *program.lazy.values(), *program.ready.values()]
    steps = [Call(0, "__getattr__"), *flatten(list(chain.from_iterable(blocks)))]
    called: set[str] = set()
    for step in steps:
        if type(step) is Call and step.name not in called:
            called.add(step.name)
            steps += _steps_of_function(step.name, program, names)
    imports = (step for step in steps if type(step) in (ImportFrom, ImportModule))
    return sorted(set(map(_load, imports)))


def _steps_of_function(name: str, program: Program, names: Names) -> list[Any]:
    lines = (getattr(binding.node, "lineno", 0) for binding in names.globals.get(name, ()))
    return flatten([step for line in lines for step in program.functions.get(str(line), ())])


def _load(step: Any) -> Load:
    return Load(step.module, tuple(name for name, _ in getattr(step, "names", ())))


def _importing_functions(parsed: ParsedModule, walk: Walk) -> list[Def]:
    scopes: set[Scope] = {p.scope for _, p, _ in walk.find(ast.Import, ast.ImportFrom, ast.Global)}
    if any(word in parsed.text for word in _REFLECTION):
        scopes.update(p.scope for node, p, _ in walk.find(ast.Name) if node.id in _REFLECTION)
        scopes.update(
            p.scope for node, p, _ in walk.find(ast.Attribute) if node.attr in _REFLECTION
        )
    return [
        function
        for function, place, _ in walk.functions()
        if place.scope.parent is None and walk.scopes[function] in scopes
    ]


def _set_by_methods(walk: Walk) -> Block:
    """The replay follows no call of a method, so what one makes global may be there at any time."""
    in_methods = (
        node for node, place, _ in walk.find(ast.Global) if "." in place.scope.qualified_name
    )
    return maybe(0, [Bind(0, name) for node in in_methods for name in node.names])


def _ready(walk: Walk, steps_of: Callable[[Def], Block]) -> Iterator[tuple[str, Block]]:
    """For each class with a `ready`: that, and perhaps the other methods, which it may call."""
    for method, place, (owner, _, _) in walk.find(ast.FunctionDef):
        if method.name == "ready" and isinstance(owner, ast.ClassDef) and not place.scope.deferred:
            others = [m for m in owner.body if isinstance(m, ast.FunctionDef) and m is not method]
            helpers = chain.from_iterable(maybe(m.lineno, steps_of(m)) for m in others)
            yield owner.name, [*helpers, *steps_of(method)]


def _discovered(walk: Walk) -> list[str]:
    calls = (call for call, _, _ in walk.find(ast.Call))
    given = (
        a for c in calls if (dotted(c.func) or "").endswith("autodiscover_modules") for a in c.args
    )
    return [
        node.value
        for node in given
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    ]


def _django_settings(walk: Walk) -> str | None:
    found = None
    for constant, _, (parent, _, above) in walk.find(ast.Constant):
        if constant.value == _SETTINGS_VARIABLE:
            match above[0] if isinstance(parent, ast.Subscript) else parent:
                case (
                    ast.Call(args=[_, ast.Constant(str(name))])
                    | ast.Assign(value=ast.Constant(str(name)))
                ):
                    found = name
    return found
