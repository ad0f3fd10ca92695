"""A module's program: the steps of its body, and of the functions that may run on import.

A step is an import, binding, read or call. A simulation follows them to find crashes on import.
"""

import ast
from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any

from lintwell.packs.python.facts import Load
from lintwell.packs.python.readers.lazy_imports import LazyImports
from lintwell.packs.python.readers.names import NameResolver
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.program.expressions import maybe
from lintwell.packs.python.readers.program.module_getattr import ModuleGetattr
from lintwell.packs.python.readers.program.statements import StatementSteps
from lintwell.packs.python.readers.walk import Def, NodeSite, Walk, dotted
from lintwell.packs.python.steps import (
    Bind,
    Block,
    Call,
    ImportFrom,
    ImportModule,
    Program,
    flatten,
)

_REFLECTIVE_NAMES = ("globals", "import_module", "__import__", "modules")
_SETTINGS_VARIABLE = "DJANGO_SETTINGS_MODULE"


def read_program(
    parsed: ParsedModule, walk: Walk, names: NameResolver, lazy_imports: LazyImports
) -> Program:
    statements = StatementSteps(parsed, walk, names, lazy_imports)

    def steps_of(function: Def) -> Block:
        return statements.block(function.body, NodeSite(walk.scopes[function]))

    program = Program(
        body=[
            *_globals_set_by_methods(walk),
            *statements.block(parsed.tree.body, walk.module_site),
        ],
        ready=dict(_ready_methods(walk, steps_of)),
        autodiscovers=_autodiscovered_modules(walk)
        if "autodiscover_modules" in parsed.text
        else (),
        django_settings=_django_settings(walk) if _SETTINGS_VARIABLE in parsed.text else None,
    )
    match names.globals.get("__getattr__"):
        case [[ast.FunctionDef() as getter, *_]]:
            lazy = ModuleGetattr(getter, parsed, walk, names)
            program = program._replace(lazy=lazy.steps_by_name, lazy_only=lazy.is_complete)

    # Keep the functions that this module calls, and those that import, which others may call.
    pending = statements.expressions.called_functions
    pending += _importing_functions(parsed, walk, lazy_imports.bound_names)
    generators = {site.scope for _, site, _ in walk.find(ast.Yield, ast.YieldFrom)}
    functions: dict[str, Block] = {}
    for function in pending:
        is_plain = isinstance(function, ast.FunctionDef) and walk.scopes[function] not in generators
        if is_plain and str(function.lineno) not in functions:
            functions[str(function.lineno)] = steps_of(function)
    return program._replace(functions=functions)


def read_loads(program: Program, names: NameResolver) -> list[Load]:
    """Return the imports that may run on import, also through a function or `__getattr__`."""
    blocks = [program.body, *program.lazy.values(), *program.ready.values()]
    steps = [Call(0, "__getattr__"), *flatten(list(chain.from_iterable(blocks)))]
    called: set[str] = set()
    for step in steps:
        if type(step) is Call and step.name not in called:
            called.add(step.name)
            steps += _steps_of_function(step.name, program, names)
    imports = (step for step in steps if type(step) in (ImportFrom, ImportModule))
    return sorted(set(map(_as_load, imports)))


def _steps_of_function(name: str, program: Program, names: NameResolver) -> list[Any]:
    steps = []
    for binding in names.globals.get(name, ()):
        steps += flatten(program.functions.get(str(getattr(binding.node, "lineno", 0)), ()))
    return steps


def _as_load(step: Any) -> Load:
    return Load(step.module, tuple(name for name, _ in getattr(step, "names", ())))


def _importing_functions(parsed: ParsedModule, walk: Walk, lazy_names: set[str]) -> list[Def]:
    sites = [site for _, site, _ in walk.find(ast.Import, ast.ImportFrom, ast.Global)]
    if words := lazy_names.union(word for word in _REFLECTIVE_NAMES if word in parsed.text):
        sites += [site for node, site, _ in walk.find(ast.Name) if node.id in words]
        sites += [site for node, site, _ in walk.find(ast.Attribute) if node.attr in words]
    scopes = {site.scope for site in sites}
    top_level = (node for node, site, _ in walk.functions() if site.scope.parent is None)
    return [function for function in top_level if walk.scopes[function] in scopes]


def _globals_set_by_methods(walk: Walk) -> Block:
    """Return binds that may have happened at any time: the simulation skips method calls."""
    binds = []
    for node, site, _ in walk.find(ast.Global):
        if "." in site.scope.qualified_name:
            binds += [Bind(0, name) for name in node.names]
    return maybe(0, binds)


def _ready_methods(walk: Walk, steps_of: Callable[[Def], Block]) -> Iterator[tuple[str, Block]]:
    """Yield each class with the steps of its Django `ready`, which may call its other methods."""
    for method, site, (owner, _, _) in walk.find(ast.FunctionDef):
        if method.name == "ready" and isinstance(owner, ast.ClassDef) and not site.scope.deferred:
            others = [m for m in owner.body if isinstance(m, ast.FunctionDef) and m is not method]
            helpers = chain.from_iterable(maybe(m.lineno, steps_of(m)) for m in others)
            yield owner.name, [*helpers, *steps_of(method)]


def _autodiscovered_modules(walk: Walk) -> list[str]:
    values = []
    for call, _, _ in walk.find(ast.Call):
        if (dotted(call.func) or "").endswith("autodiscover_modules"):
            values += [node.value for node in call.args if isinstance(node, ast.Constant)]
    return [value for value in values if isinstance(value, str)]


def _django_settings(walk: Walk) -> str | None:
    settings = None
    for constant, _, (parent, _, parent_visit) in walk.find(ast.Constant):
        if constant.value == _SETTINGS_VARIABLE:
            setter = parent_visit[0] if isinstance(parent, ast.Subscript) else parent
            match setter:
                case ast.Call(args=[_, ast.Constant(str(name))]):
                    settings = name
                case ast.Assign(value=ast.Constant(str(name))):
                    settings = name
    return settings
