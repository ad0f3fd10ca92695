"""A module's program: its body, and those of its functions that matter on import."""

import ast
from collections.abc import Iterator

from lintwell.model.steps import Block, Program
from lintwell.readers.python.names import Names
from lintwell.readers.python.parse import Parsed
from lintwell.readers.python.program.dynamic import LazyNames
from lintwell.readers.python.program.statements import Statements
from lintwell.readers.python.walk import Def, Place, Scope, Walk

_REFLECTION = ("globals", "import_module", "__import__", "modules")
_SETTINGS_VARIABLE = "DJANGO_SETTINGS_MODULE"


def read_program(parsed: Parsed, walk: Walk, names: Names) -> Program:
    statements = Statements(parsed, walk, names)

    def steps_of(function: Def, body: list[ast.stmt] | None = None) -> Block:
        return statements.block(body or function.body, Place(walk.scopes[function]))

    program = Program(
        body=statements.block(parsed.tree.body, walk.top),
        ready=[step for method in _ready_methods(walk) for step in steps_of(method)],
        django_settings=_django_settings(walk) if _SETTINGS_VARIABLE in parsed.text else None,
    )
    match names.globals.get("__getattr__"):
        case [[ast.FunctionDef() as getter, *_]]:
            lazy = LazyNames(getter, names, lambda body: steps_of(getter, body))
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


def _importing_functions(parsed: Parsed, walk: Walk) -> list[Def]:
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


def _ready_methods(walk: Walk) -> Iterator[ast.FunctionDef]:
    for method, place, _ in walk.find(ast.FunctionDef):
        if method.name == "ready" and place.scope.kind == "class" and not place.scope.deferred:
            yield method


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
