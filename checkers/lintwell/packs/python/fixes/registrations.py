"""Finds what may register something while a module loads: a call, or a class with a base."""

import ast

from lintwell.core.project.project import Project
from lintwell.packs.python import standard
from lintwell.packs.python.facts import OWN_MODULE, Reference
from lintwell.packs.python.fixes.code import ModuleCode
from lintwell.packs.python.imports.symbols import Symbols
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.readers.names import BUILTIN_TYPES, Binding
from lintwell.packs.python.readers.walk import DEFS, NodeSite, dotted, guard_tests

_PURE_MODULES = frozenset(
    {"abc", "collections", "dataclasses", "decimal", "enum", "fractions", "functools", "itertools"}
    | {"math", "operator", "pathlib", "re", "string", "threading", "typing", "typing_extensions"}
)
_PURE_FUNCTIONS = frozenset(
    {"builtins.len", "builtins.max", "builtins.min", "builtins.sorted", "datetime.date"}
    | {"datetime.timedelta", "logging.getLogger", "os.path.dirname", "os.path.join"}
    | {f"builtins.{name}" for name in BUILTIN_TYPES}
)
_MAX_BASE_CHAIN = 8


def possible_registration(module: Module, project: Project) -> str | None:
    """Return the text of a call or a class that may run code from elsewhere on import."""
    code = ModuleCode(module, project)
    for call, site, (parent, _, _) in code.walk.find(ast.Call):
        is_decorator = call in getattr(parent, "decorator_list", ())
        if _runs_on_import(site) and not is_decorator and not _is_pure(call.func, site, code):
            return f"{ast.unparse(call.func)}()"
    for definition, site, _ in code.walk.find(ast.ClassDef):
        if _runs_on_import(site) and (base := _doubtful_base(definition, code, _MAX_BASE_CHAIN)):
            return f"class {definition.name}({ast.unparse(base)})"
    return None


def _runs_on_import(site: NodeSite) -> bool:
    is_main = any("__main__" in ast.unparse(test) for test in guard_tests(site.guard))
    return not site.scope.deferred and not is_main


def _is_pure(function: ast.expr, site: NodeSite, code: ModuleCode) -> bool:
    name = code.names.resolve(function, site) or ""
    return name in _PURE_FUNCTIONS or name.partition(".")[0] in _PURE_MODULES


def _doubtful_base(node: ast.ClassDef, code: ModuleCode, bases_left: int) -> ast.expr | None:
    """Return a base or a metaclass that may learn of the class."""
    for keyword in node.keywords:
        is_standard = _is_pure(keyword.value, code.walk.module_site, code)
        if keyword.arg == "metaclass" and not is_standard:
            return keyword.value
    return next((base for base in node.bases if not _is_plain(base, code, bases_left)), None)


def _is_plain(base: ast.expr, code: ModuleCode, bases_left: int) -> bool:
    """Whether it is a standard class, or one of the project's that ignores its subclasses."""
    if isinstance(base, ast.Subscript):
        base = base.value
    name = code.names.resolve(base, code.walk.module_site) or f"{OWN_MODULE}{dotted(base)}"
    symbol = code.project.view(Symbols).trail(code.module, name)[-1]
    if not symbol.module:
        return symbol.name.partition(".")[0] in standard.modules()
    if not bases_left or not symbol.module.is_read or symbol.name in code.project.view(_listed):
        return False
    home = code if symbol.module is code.module else ModuleCode(symbol.module, code.project)
    match home.names.globals.get(".".join(symbol.attributes)):
        case [Binding(ast.ClassDef() as node)]:
            return not _watches(node, home) and not _doubtful_base(node, home, bases_left - 1)
    return False


def _watches(node: ast.ClassDef, code: ModuleCode) -> bool:
    if any(isinstance(part, DEFS) and part.name == "__init_subclass__" for part in node.body):
        return True
    return any(found.attr == "__subclasses__" for found, _, _ in code.walk.find(ast.Attribute))


def _listed(project: Project) -> set[str]:
    """Return the classes whose `__subclasses__()` another module asks for."""
    names = set()
    for module, text in project.view(Modules).encoded_facts(Reference):
        if "__subclasses__" not in text:
            continue
        for reference in module.facts(Reference):
            owner, _, attribute = reference.name.rpartition(".")
            if attribute == "__subclasses__":
                names.add(project.view(Symbols).trail(module, owner)[-1].name)
    return names
