"""Finds the attributes of imported names that a module reads, and those that it sets."""

import ast
from collections.abc import Iterator, Mapping
from itertools import chain

from lintwell.packs.python.facts import OWN_MODULE
from lintwell.packs.python.lookup.facts import AttributeRead, AttributeWrite
from lintwell.packs.python.readers.guards import Guards
from lintwell.packs.python.readers.imports import only_import
from lintwell.packs.python.readers.names import NameResolver
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.type_positions import TypePositions
from lintwell.packs.python.readers.walk import NodeSite, Visit, Walk, dotted

_DEFAULTS_THAT_FORBID_CREATING = {"create": False, "raising": True}

_Writes = Iterator[tuple[ast.expr, str, NodeSite]]
"""Each object that gets an attribute, with the attribute and the site."""


def read_attribute_reads(
    parsed: ParsedModule, walk: Walk, names: NameResolver, guards: Guards, types: TypePositions
) -> Iterator[AttributeRead]:
    probed = guards.probed_attributes if "attr(" in parsed.text else {}
    for name, site, parent_visit in walk.find(ast.Name):
        if type(parent_visit[0]) is not ast.Attribute or name.id not in names.imported:
            continue
        node, attributes, above = _attribute_chain(name, parent_visit, probed)
        source = only_import(names.bindings(name.id, site, name.lineno))
        if not source or not attributes:
            continue
        timing, versions = guards.when_it_runs(site)
        yield AttributeRead(
            *source,
            attributes,
            name.lineno,
            parsed.column(name),
            "typing" if types.usage.get(node) == "annotation" else timing,
            versions,
            timing == "import" and guards.is_conditional(node, above),
            guards.readiness(node, above, ["AttributeError"]),
        )


def _attribute_chain(
    node: ast.expr, parent_visit: Visit, probed: Mapping[object, set[str | None]]
) -> tuple[ast.expr, list[str], Visit]:
    """Follow the attributes that are read from a name, up to one that `hasattr` asks about.

    Return the last one's node, all of their names, and the visit to the node's parent.
    """
    attributes = []
    while type(parent := parent_visit[0]) is ast.Attribute and type(parent.ctx) is ast.Load:
        if parent.attr in probed and dotted(node) in probed[parent.attr]:
            break
        attributes.append(parent.attr)
        node, parent_visit = parent, parent_visit[2]
    return node, attributes, parent_visit


def read_attribute_writes(walk: Walk, names: NameResolver) -> list[AttributeWrite]:
    writes = set()
    for owner, attribute, site in chain(_assignments(walk), _writing_calls(walk)):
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


def _assignments(walk: Walk) -> _Writes:
    for node, site, (parent, _, _) in walk.find(ast.Attribute):
        if node.attr == "__dict__":
            yield from ((node.value, key, site) for key in _keys_set_by(parent))
        elif type(node.ctx) is ast.Store and dotted(node.value) != "self":
            yield node.value, node.attr, site


def _writing_calls(walk: Walk) -> _Writes:
    for call, site, (parent, _, _) in walk.find(ast.Call):
        if not (getattr(call.func, "id", None) in ("setattr", "vars") or creates_attribute(call)):
            continue
        match call:
            case ast.Call(ast.Name("setattr"), [owner, attribute, _]):
                yield owner, _literal_or_any(attribute), site
            case ast.Call(ast.Name("vars"), [owner]):
                yield from ((owner, key, site) for key in _keys_set_by(parent))
            case ast.Call(_, arguments) if creates_attribute(call):
                yield from ((*target, site) for target in _patched(arguments))


def _keys_set_by(user: ast.AST) -> list[str]:
    """Return the key, if any, that a node may set in the `__dict__` that it uses."""
    match user:
        case ast.Subscript(_, key, ast.Store()):
            return [_literal_or_any(key)]
        case ast.Attribute(attr="update" | "setdefault") | ast.Assign():
            return ["*"]
    return []


def _literal_or_any(name: ast.expr) -> str:
    return str(name.value) if isinstance(name, ast.Constant) else "*"


def creates_attribute(call: ast.Call) -> bool:
    """Whether it is a call of `patch` or `monkeypatch.setattr` that allows a new attribute."""
    for keyword in call.keywords:
        if keyword.arg in _DEFAULTS_THAT_FORBID_CREATING:
            given = getattr(keyword.value, "value", "unknown")
            if given is not _DEFAULTS_THAT_FORBID_CREATING[keyword.arg]:
                return True
    return False


def _patched(arguments: list[ast.expr]) -> Iterator[tuple[ast.expr, str]]:
    match arguments:
        case [ast.Constant(str(target)), *_]:
            owner, _, attribute = target.rpartition(".")
            yield ast.Constant(owner), attribute
        case [owner_node, ast.Constant(str(attribute)), *_]:
            yield owner_node, attribute
