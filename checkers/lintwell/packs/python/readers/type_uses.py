"""Finds the code that looks at types while the program runs. Only `fix` asks for these facts.

Names are dotted, as in `Reference.name`.
"""

import ast
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lintwell.core.model.facts import Facts
from lintwell.packs.python import standard
from lintwell.packs.python.readers.names import NameResolver
from lintwell.packs.python.readers.parse import parse
from lintwell.packs.python.readers.type_positions import TypePositions
from lintwell.packs.python.readers.unions import global_name
from lintwell.packs.python.readers.walk import NodeSite, Scope, Visit, Walk, decorator_name, dotted


class Inspection(NamedTuple):
    """Code that could tell a type of `typing` from its modern form."""

    name: str | None
    """The type or alias that it looks for. None if it looks at whatever type it finds."""
    function: str
    """The qualified name of the function or class that it is in, if any."""


class Alias(NamedTuple):
    """A global that holds a type, or a collection of types."""

    name: str
    parts: Sequence[str]


class UsedAsClass(NamedTuple):
    """An imported name that is derived from, caught or tested for, which works only for a class."""

    name: str


class SubclassListing(NamedTuple):
    """A use of `__subclasses__`, which knows only the classes that have been defined so far."""

    line: int


_GIVES_ANNOTATIONS = frozenset(
    {"__annotations__", "get_annotations", "get_type_hints"}
    | {"annotation", "outer_type_", "return_annotation"}
)
_GIVES_FIELDS = frozenset(
    {"__attrs_attrs__", "__dataclass_fields__", "attr.fields", "attrs.fields"}
    | {"dataclasses.Field", "dataclasses.fields"}
)
_TAKES_A_TYPE_APART = frozenset(
    {"__args__", "__origin__", "get_args", "get_origin"}
    | {"_GenericAlias", "_SpecialGenericAlias", "_UnionGenericAlias"}
)
_EXAMINES_ARGUMENT = frozenset(
    {"assertEqual", "assertIn", "assertIs", "assertIsNot", "assertNotEqual", "assertNotIn"}
    | {"get_origin", "getattr", "hasattr", "repr", "str", "type"}
)
_START_OF_PRINTED_TYPE = re.compile(r"typing\\?\.(?=[A-Z]|$)(\w*)|([A-Z]\w+)\\?\[")
_PARTS_OF_TYPE = (ast.Subscript, ast.Tuple, ast.List, ast.Set, ast.Starred, ast.BinOp)


def read_type_uses(content: bytes) -> Facts:
    parsed = parse(content)
    walk = Walk(parsed.tree)
    names = NameResolver(walk)
    types = TypePositions(parsed, walk, names, stub=False)
    attributes = [node for node, _, _ in walk.find(ast.Attribute)]
    return {
        Inspection: [
            *_reads_of_any_type(walk, names),
            *_examined_names(walk, names, types),
            *_printed_types(walk, types),
        ],
        Alias: list(_aliases(names)),
        UsedAsClass: list(map(UsedAsClass, sorted(_used_as_classes(walk, names)))),
        SubclassListing: [
            SubclassListing(node.lineno) for node in attributes if node.attr == "__subclasses__"
        ],
    }


def _reads_of_any_type(walk: Walk, names: NameResolver) -> Iterator[Inspection]:
    """Yield the places that get hold of annotations, or take apart a type that could be any."""
    reads = list(_named_reads(walk, names))
    with_fields = {site.scope.function for name, (_, site, _) in reads if name in _GIVES_FIELDS}
    for name, (node, site, parent) in reads:
        word = name.rpartition(".")[2]
        gets_annotations = word in _GIVES_ANNOTATIONS and not _uses_only_keys(node, parent)
        takes_apart = word in _TAKES_A_TYPE_APART and not _is_of_global(node, site, parent, names)
        gets_field_type = name == "type" and _may_be_of_field(node, site, with_fields)
        if gets_annotations or takes_apart or gets_field_type:
            yield Inspection(None, site.scope.qualified_name)


def _named_reads(walk: Walk, names: NameResolver) -> Iterator[tuple[str, Visit]]:
    """Yield each read of an import by its dotted name, and of an attribute by its own name."""
    for visit in walk.find(ast.Name, ast.Attribute, ast.Call):
        node, site, _ = visit
        match node:
            case ast.Call(ast.Name("getattr" | "hasattr"), [_, ast.Constant(str(name)), *_]):
                yield name, visit
            case ast.Attribute(ast.Name("self"), name) if not name.startswith("__"):
                pass  # The class's own attribute was read from somewhere else first.
            case ast.Attribute(_, name, ast.Load()):
                yield names.origin(node, site) or name, visit
            case ast.Name() if origin := names.origin(node, site):
                yield origin, visit


def _may_be_of_field(node: ast.expr, site: NodeSite, with_fields: set[Scope | None]) -> bool:
    """Whether `x.type` is in a function that gets fields, or near one and `x` is named as one."""
    is_named_as_field = re.search(r"\bf\.|field", ast.unparse(node))
    return site.scope.function in with_fields or bool(with_fields and is_named_as_field)


def _uses_only_keys(node: ast.expr, parent: Visit) -> bool:
    """Whether only the names in a table of annotations are used, as in `name in hints`."""
    if getattr(parent[0], "func", None) is node:
        node, _, parent = parent
    match parent[0]:
        case ast.Attribute(_, "keys") | ast.For() | ast.comprehension():
            return True
        case ast.Call(ast.Name("len" | "list" | "set" | "sorted" | "tuple")):
            return True
        case ast.Compare(_, [ast.In() | ast.NotIn()], [container]):
            return container is node
    return False


def _is_of_global(node: ast.expr, site: NodeSite, parent: Visit, names: NameResolver) -> bool:
    """Whether it is like `get_args(Colour)` or `Colour.__args__`, which sees that one type."""
    match node, parent[0]:
        case _, ast.Call(function, [subject]) if function is node:
            return bool(global_name(subject, site, names))
        case ast.Attribute(subject, "__args__" | "__origin__"), _:
            return bool(global_name(subject, site, names))
    return False


def _examined_names(walk: Walk, names: NameResolver, types: TypePositions) -> Iterator[Inspection]:
    """Yield the globals that are compared or printed, and a bare `List` that is used as a value."""
    typing_words = set(standard.star_names("typing"))
    for head, site, parent in walk.find(ast.Name):
        node: ast.expr = head
        while isinstance(parent[0], ast.Attribute) and not parent[0].attr.startswith("_"):
            node, _, parent = parent
        name = global_name(node, site, names)
        if not name or not isinstance(head.ctx, ast.Load):
            continue
        is_bare = not (isinstance(parent[0], ast.Subscript) and parent[0].value is node)
        is_value = is_bare and types.usage.get(node, "value") == "value"
        if _is_examined(node, parent) or (is_value and name.rpartition(".")[2] in typing_words):
            yield Inspection(name, site.scope.qualified_name)


def _is_examined(node: ast.expr, parent: Visit) -> bool:
    """Whether the whole type that a name is part of is compared, printed or made a key."""
    while isinstance(parent[0], _PARTS_OF_TYPE):
        if isinstance(parent[0], ast.Subscript) and isinstance(parent[0].ctx, ast.Store):
            return parent[0].slice is node
        node, _, parent = parent
    match parent[0]:
        case ast.Dict(keys):
            return node in keys
        case ast.Call(ast.Name("isinstance"), [first, *_]):
            return first is node
        case ast.Attribute(_, attribute):
            return attribute != "__args__"  # Both spellings have the same items.
        case ast.Call() as call:
            return decorator_name(call) in _EXAMINES_ARGUMENT
    return isinstance(parent[0], ast.Compare | ast.FormattedValue | ast.MatchValue)


def _printed_types(walk: Walk, types: TypePositions) -> Iterator[Inspection]:
    """Yield the strings that start as a printed type does, which the code may search for."""
    for node, site, parent in walk.find(ast.Constant):
        if not isinstance(node.value, str) or node in types.usage or type(parent[0]) is ast.Expr:
            continue
        if match := _START_OF_PRINTED_TYPE.match(node.value):
            word = match[1] or match[2]
            yield Inspection(f"typing.{word}" if word else None, site.scope.qualified_name)


def _aliases(names: NameResolver) -> Iterator[Alias]:
    for name, bindings in names.globals.items():
        parts = []
        for binding in bindings:
            for node in _names_in_type(binding.value):
                parts.append(global_name(node, binding.site, names))
        if any(parts):
            yield Alias(name, sorted(set(filter(None, parts))))


def _names_in_type(root: ast.expr | None) -> Iterator[ast.expr]:
    pending: list[ast.AST | None] = [root]
    for node in pending:
        if isinstance(node, ast.Name | ast.Attribute):
            yield node
        elif isinstance(node, _PARTS_OF_TYPE):
            pending += ast.iter_child_nodes(node)


def _used_as_classes(walk: Walk, names: NameResolver) -> set[str]:
    uses: list[tuple[ast.expr, NodeSite]] = []
    for definition, site, _ in walk.find(ast.ClassDef):
        uses += [(base, site) for base in definition.bases]
    for handler, site, _ in walk.find(ast.ExceptHandler):
        uses += [(error, site) for error in _items(handler.type)]
    for call, site, _ in walk.find(ast.Call):
        if dotted(call.func) in ("isinstance", "issubclass") and call.args:
            uses += [(kind, site) for kind in _items(call.args[-1])]
    return set(filter(None, (names.origin(node, site) for node, site in uses)))


def _items(node: ast.expr | None) -> list[ast.expr]:
    if isinstance(node, ast.Tuple):
        return node.elts
    return [node] if node else []
