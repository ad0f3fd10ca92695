"""Reads a module's signatures, classes, command-line flags and calls, which few rules need."""

import ast
from collections import defaultdict
from collections.abc import Iterator

from lintwell.core.model.facts import Facts
from lintwell.packs.python.interface import (
    CallSite,
    ClassInterface,
    DefinitionSite,
    Flags,
    Signature,
)
from lintwell.packs.python.readers.cli_flags import read_flags
from lintwell.packs.python.readers.names import NameResolver
from lintwell.packs.python.readers.parse import ParsedModule, parse
from lintwell.packs.python.readers.walk import DEFS, Def, Walk, decorator_name, dotted

_KEEPS_SIGNATURE = frozenset(
    {"abstractmethod", "asynccontextmanager", "cache", "classmethod", "contextmanager", "final"}
    | {"lru_cache", "override", "staticmethod"}
)


def read_interface(content: bytes) -> Facts:
    parsed = parse(content)
    walk = Walk(parsed.tree)
    names = NameResolver(walk)
    return {
        Signature: list(_signatures(walk)),
        ClassInterface: list(_classes(walk)),
        Flags: [read_flags(parsed, walk, names)],
        CallSite: list(_call_sites(parsed, walk, names)),
        DefinitionSite: list(_definition_sites(parsed, walk)),
    }


def _definition_sites(parsed: ParsedModule, walk: Walk) -> Iterator[DefinitionSite]:
    for node in walk.scopes:
        if isinstance(node, ast.ClassDef | Def):
            kind = "class" if isinstance(node, ast.ClassDef) else "function"
            yield DefinitionSite(kind, node.name, node.lineno, parsed.column(node))


def _signatures(walk: Walk) -> Iterator[Signature]:
    definitions: defaultdict[str, list[Def]] = defaultdict(list)
    for function, site, _ in walk.functions():
        decorators = map(decorator_name, function.decorator_list)
        if not site.scope.deferred and "overload" not in decorators:
            definitions[walk.scopes[function].qualified_name].append(function)
    for name, (function, *others) in definitions.items():
        args = function.args
        is_plain = _KEEPS_SIGNATURE.issuperset(map(decorator_name, function.decorator_list))
        keywords = [parameter.arg for parameter in (*args.args, *args.kwonlyargs)]
        may_accept_any = others or args.kwarg or not is_plain
        yield Signature(name, None if may_accept_any else keywords)


def _classes(walk: Walk) -> Iterator[ClassInterface]:
    # An attribute set on any object counts: that is almost always an instance or the class.
    assigned = {n.attr for n, _, _ in walk.find(ast.Attribute) if isinstance(n.ctx, ast.Store)}
    setattrs = (call for call, _, _ in walk.find(ast.Call) if dotted(call.func) == "setattr")
    patched = {dotted(call.args[0]) for call in setattrs if call.args}
    for node, site, _ in walk.find(ast.ClassDef):
        if site.scope is walk.module_site.scope:
            yield _class_interface(node, assigned, "cls" in patched or node.name in patched)


def _class_interface(node: ast.ClassDef, assigned: set[str], is_patched: bool) -> ClassInterface:
    nodes: list[ast.AST] = []
    for statement in node.body:
        nodes += [statement] if isinstance(statement, DEFS) else ast.walk(statement)
    members = {getattr(child, "name", None) or getattr(child, "id", "") for child in nodes}
    bases = [dotted(b.value if isinstance(b, ast.Subscript) else b) or "?" for b in node.bases]
    may_grow = bool(node.keywords or node.decorator_list or members & {"__getattr__", "__slots__"})
    return ClassInterface(node.name, bases, sorted(members | assigned), may_grow or is_patched)


def _call_sites(parsed: ParsedModule, walk: Walk, names: NameResolver) -> Iterator[CallSite]:
    for call, site, _ in walk.find(ast.Call):
        callee = call.func
        fallback = f"*.{callee.attr}" if isinstance(callee, ast.Attribute) else dotted(callee)
        if name := names.resolve(callee, site) or fallback:
            yield CallSite(name.removeprefix("builtins."), call.lineno, parsed.column(call))
