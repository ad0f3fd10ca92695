"""Finds the attributes of imported names that a module reads, and those that it sets."""

import ast
from collections.abc import Iterator

from lintwell.packs.python.facts import OWN_MODULE
from lintwell.packs.python.lookup.facts import AttributeRead, AttributeWrite
from lintwell.packs.python.readers.guards import ATTRIBUTE_ERRORS, Guards
from lintwell.packs.python.readers.imports import only_import
from lintwell.packs.python.readers.names import NameResolver
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.type_positions import TypePositions
from lintwell.packs.python.readers.walk import NodeSite, Visit, Walk, dotted


def read_attribute_reads(
    parsed: ParsedModule, walk: Walk, names: NameResolver, guards: Guards, types: TypePositions
) -> Iterator[AttributeRead]:
    probed = _probed_attributes(walk) if "attr(" in parsed.text else set()
    for name, site, parent_visit in walk.find(ast.Name):
        if type(parent_visit[0]) is not ast.Attribute or name.id not in names.imported:
            continue
        node, attributes, above = _attribute_chain(name, parent_visit)
        source = only_import(names.bindings(name.id, site, name.lineno))
        is_wanted = attributes and probed.isdisjoint(attributes)
        if not source or not is_wanted or guards.may_fail(node, above, ATTRIBUTE_ERRORS):
            continue
        timing, versions = guards.when_it_runs(site)
        if types.usage.get(node) == "annotation":
            timing = "typing"
        is_conditional = timing == "import" and guards.is_conditional(node, above)
        position = name.lineno, parsed.column(name)
        yield AttributeRead(*source, attributes, *position, timing, versions, is_conditional)


def _attribute_chain(node: ast.expr, parent_visit: Visit) -> tuple[ast.expr, list[str], Visit]:
    """Follow the attributes that are read from a name. Return the last one, all, and its parent."""
    attributes = []
    while type(parent := parent_visit[0]) is ast.Attribute and type(parent.ctx) is ast.Load:
        attributes.append(parent.attr)
        node, parent_visit = parent, parent_visit[2]
    return node, attributes, parent_visit


def _probed_attributes(walk: Walk) -> set[object]:
    """Return the attributes that the module asks about, and so may do without."""
    probed: set[object] = set()
    for call, _, _ in walk.find(ast.Call):
        match call:
            case ast.Call(ast.Name("hasattr"), [_, ast.Constant(attribute)]):
                probed.add(attribute)
            case ast.Call(ast.Name("getattr"), [_, ast.Constant(attribute), _]):
                probed.add(attribute)
    return probed


def read_attribute_writes(walk: Walk, names: NameResolver) -> list[AttributeWrite]:
    writes = set()
    for owner, attribute, site in _writes(walk):
        if isinstance(owner, ast.Constant):
            writes.add(AttributeWrite(str(owner.value), attribute))
        elif name := names.resolve(owner, site) or _own_class(owner, site, names):
            writes.add(AttributeWrite(name.replace("builtins.__builtins__", "builtins"), attribute))
    return sorted(writes)


def _own_class(node: ast.expr, site: NodeSite, names: NameResolver) -> str | None:
    """Return a name for `Class` or `cls`. Which class `cls` is cannot be told, so it is `?`."""
    name = dotted(node) or ""
    if name == "cls" or name.endswith(".__class__"):
        return f"{OWN_MODULE}?"
    bindings = names.bindings(name, site, node.lineno) if name in names.globals else ()
    is_class = any(isinstance(binding.node, ast.ClassDef) for binding in bindings)
    return OWN_MODULE + name if is_class else None


def _writes(walk: Walk) -> Iterator[tuple[ast.expr, str, NodeSite]]:
    for node, site, _ in walk.find(ast.Attribute):
        if node.attr == "__dict__":
            yield node.value, "*", site
        elif type(node.ctx) is ast.Store and dotted(node.value) != "self":
            yield node.value, node.attr, site
    for call, site, _ in walk.find(ast.Call):
        match call:
            case ast.Call(ast.Name("setattr"), [owner, ast.Constant(str(attribute)), _]):
                yield owner, attribute, site
            case ast.Call(ast.Name("setattr" | "vars"), [owner, *_]):
                yield owner, "*", site
            case ast.Call(_, arguments, [_, *_]) if creates_attribute(call):
                yield from ((*target, site) for target in _patched(arguments))


def creates_attribute(call: ast.Call) -> bool:
    """Whether it is a call of `patch` or `monkeypatch.setattr` that allows a new attribute."""
    return any(keyword.arg in ("create", "raising") for keyword in call.keywords)


def _patched(arguments: list[ast.expr]) -> Iterator[tuple[ast.expr, str]]:
    match arguments:
        case [ast.Constant(str(target)), *_]:
            owner, _, attribute = target.rpartition(".")
            yield ast.Constant(owner), attribute
        case [owner_node, ast.Constant(str(attribute)), *_]:
            yield owner_node, attribute
