"""A module's signatures, classes, flags and calls, for the few rules that ask."""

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

_KEEP_SIGNATURE = frozenset(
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
        CallSite: list(_calls(parsed, walk, names)),
        DefinitionSite: list(_definitions(parsed, walk)),
    }


def _definitions(parsed: ParsedModule, walk: Walk) -> Iterator[DefinitionSite]:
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
        is_plain = _KEEP_SIGNATURE.issuperset(map(decorator_name, function.decorator_list))
        keywords = [parameter.arg for parameter in (*args.args, *args.kwonlyargs)]
        yield Signature(name, keywords if is_plain and not others and not args.kwarg else None)


def _classes(walk: Walk) -> Iterator[ClassInterface]:
    # An attribute set on any object counts: that is almost always an instance or the class.
    assigned = {n.attr for n, _, _ in walk.find(ast.Attribute) if isinstance(n.ctx, ast.Store)}
    setattrs = (call for call, _, _ in walk.find(ast.Call) if dotted(call.func) == "setattr")
    extended = {dotted(call.args[0]) for call in setattrs if call.args}
    for node, site, _ in walk.find(ast.ClassDef):
        if site.scope is walk.module_site.scope:
            yield _class_interface(node, assigned, "cls" in extended or node.name in extended)


def _class_interface(node: ast.ClassDef, assigned: set[str], is_extended: bool) -> ClassInterface:
    parts: list[ast.AST] = []
    for statement in node.body:
        parts += [statement] if isinstance(statement, DEFS) else ast.walk(statement)
    members = {getattr(part, "name", None) or getattr(part, "id", "") for part in parts}
    bases = [dotted(b.value if isinstance(b, ast.Subscript) else b) or "?" for b in node.bases]
    is_open = bool(node.keywords or node.decorator_list or members & {"__getattr__", "__slots__"})
    return ClassInterface(node.name, bases, sorted(members | assigned), is_open or is_extended)


def _calls(parsed: ParsedModule, walk: Walk, names: NameResolver) -> Iterator[CallSite]:
    for call, site, _ in walk.find(ast.Call):
        callee = call.func
        fallback = f"*.{callee.attr}" if isinstance(callee, ast.Attribute) else dotted(callee)
        if name := names.resolve(callee, site) or fallback:
            yield CallSite(name.removeprefix("builtins."), call.lineno, parsed.column(call))
