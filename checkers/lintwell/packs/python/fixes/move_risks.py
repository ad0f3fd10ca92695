"""Why moving an import out of a module's globals is unsafe, unless the facts show otherwise."""

import ast
from collections.abc import Iterable

from lintwell.core.project.project import Project
from lintwell.packs.python.facts import OWN_MODULE
from lintwell.packs.python.fixes.code import ModuleCode
from lintwell.packs.python.fixes.uses import (
    code_of,
    is_annotation,
    is_target,
    references_to,
    uses_elsewhere,
)
from lintwell.packs.python.imports.exports import named_in_strings, named_modules
from lintwell.packs.python.imports.symbols import Symbols
from lintwell.packs.python.modules import Module
from lintwell.packs.python.readers.type_positions import TRANSPARENT_DECORATORS
from lintwell.packs.python.readers.walk import DEFS, Def, Visit, decorator_name, dotted

_READS_ANY_NAME = ("eval", "exec", "globals")
_READS_OWN_SCOPE = ("dir", "locals", "vars")


def risk_of_moving(code: ModuleCode, names: Iterable[str]) -> str | None:
    """Return what could notice that these names now live in functions or `TYPE_CHECKING`."""
    if risk := _reads_namespace(code):
        return risk
    for name in sorted(names):
        for node, _, parent in code.reads.get(name, ()):
            if risk := _evaluates_annotation(code, node, parent):
                return f"`{name}` would be undefined if a library evaluated {risk}"
    return None


def risk_of_binding_late(code: ModuleCode, names: Iterable[str]) -> str | None:
    """Return what may replace an imported name, which a later import would see or would undo."""
    for name in sorted(names):
        for symbol in code.project.view(Symbols).trail(code.module, OWN_MODULE + name):
            if not symbol.module or not symbol.attributes:
                continue
            if path := rebinder_of(symbol.module, symbol.attributes[0], code.project):
                return f"{path} may look up or replace `{symbol.name}` as the program runs"
    return None


def rebinder_of(module: Module, name: str, project: Project) -> str | None:
    """Return a file that assigns to a global, or may reach it as `setattr` and mocks do."""
    if path := project.view(named_in_strings).get(f"{module.name}.{name}"):
        return path
    if not module.is_read:
        return module.path
    bindings = code_of(module, project).names.globals.get(name, ())
    if any(binding.site.scope.deferred for binding in bindings):
        return module.path
    for use in uses_elsewhere(module, name, project):
        if is_target(use.node):
            return use.code.module.path
    for use in uses_elsewhere(module, None, project):
        match use.user:
            case ast.Call(_, [first, ast.Constant(str(other)), *_]) if first is use.node:
                if other == name:
                    return use.code.module.path
            case ast.Call() | ast.keyword():
                return use.code.module.path
    for user, _ in references_to(module, "__dict__", project):
        return user.path
    return None


def _reads_namespace(code: ModuleCode) -> str | None:
    for call, site, _ in code.walk.find(ast.Call):
        name, scope = dotted(call.func), site.scope.function
        if name in _READS_ANY_NAME:
            return f"the module uses `{name}()`, which would no longer find the import"
        if name in _READS_OWN_SCOPE and not call.args:
            user = f"`{scope.qualified_name}`" if scope else "the module"
            return f"{user} uses `{name}()`, which the move could change"
    for attribute, site, _ in code.walk.find(ast.Attribute):
        if attribute.attr in ("f_globals", "f_locals"):
            return f"the module reads `{attribute.attr}`, which the move could change"
        if code.names.origin(attribute, site) == "sys.modules":
            return "the module uses `sys.modules`, and may look the import up in itself"
    return None


def _evaluates_annotation(code: ModuleCode, name: ast.Name, parent: Visit) -> str | None:
    """Describe the annotation that a name is in, if something could evaluate it in the module."""
    path = list(code.ancestors(name, parent))
    for index, (node, above) in enumerate(path):
        if not is_annotation(node, above):
            continue
        owners = [owner for _, owner in path[index:] if isinstance(owner, (*DEFS, ast.ClassDef))]
        is_variable = isinstance(above, ast.AnnAssign)
        is_text = code.names.postpones_annotations or code.types.usage.get(name) == "annotation"
        if name not in code.types.hints and not is_text:
            return None  # Python evaluates it in the function that the import moves into.
        return _risk_to_variable(code, owners) if is_variable else _risk_to_function(code, owners)
    return None


def _risk_to_variable(code: ModuleCode, owners: list[Def | ast.ClassDef]) -> str | None:
    if not owners:
        return _handed_elsewhere(code, None) and "the annotations of the module"
    if isinstance(owners[0], ast.ClassDef):
        return f"the annotations of the class `{owners[0].name}`"
    return None


def _risk_to_function(code: ModuleCode, owners: list[Def | ast.ClassDef]) -> str | None:
    """`owners` are the annotated function and the definitions around it."""
    function = owners[0]
    subject = f"the annotations of `{code.walk.scopes[function].qualified_name}`"
    if len(owners) > 1 and isinstance(owners[1], ast.ClassDef):
        return f"{subject}, which any instance leads to"
    if not TRANSPARENT_DECORATORS.issuperset(map(decorator_name, function.decorator_list)):
        return f"{subject}, which is decorated"
    for node, _, parent in code.reads.get(function.name, ()):
        if not parent or getattr(parent[0], "func", None) is not node:
            return f"{subject}, which {code.module.path} hands on"
    if len(owners) == 1 and (user := _handed_elsewhere(code, function.name)):
        return f"{subject}, which {user} hands on"
    return None


def _handed_elsewhere(code: ModuleCode, name: str | None) -> str | None:
    """Return what uses this global, or its whole module, other than by calling it."""
    if code.module.name in code.project.view(named_modules):
        return "a string or an entry point"
    for target in (name, None, "__annotations__", "__dict__"):
        for user, reference in references_to(code.module, target, code.project):
            if not (reference.is_called and reference.name.endswith(f".{name}")):
                return user.path
    return None
