"""Reads JavaScript and TypeScript. The grammar of TSX covers JavaScript with JSX."""

from collections.abc import Iterator

import tree_sitter_typescript
from tree_sitter import Node

from lintwell.core.formats.syntax_tree import find_child, text_of
from lintwell.core.model.facts import Facts
from lintwell.packs.languages.facts import Reference, Timing
from lintwell.packs.languages.readers.source import Source

_IMPORTS = """
(import_statement source: (string) @static)
(import_require_clause source: (string) @static)
(export_statement source: (string) @static)
(call_expression function: (import) arguments: (arguments (string) @dynamic))
(call_expression function: (identifier) @name (#eq? @name "require")
  arguments: (arguments . (string) @required .))
"""
_NAMES = "[(identifier) (type_identifier) (shorthand_property_identifier)] @name"
_TYPE_CONTEXTS = {"type_query", "nested_type_identifier", "type_annotation", "type_arguments"}
_TYPE_CONTEXTS |= {"type_alias_declaration", "interface_declaration"}
_FUNCTIONS = ("function", "method_definition")


def read_typescript(content: bytes) -> Facts:
    return _read(Source("javascript", tree_sitter_typescript.language_typescript, content))


def read_tsx(content: bytes) -> Facts:
    return _read(Source("javascript", tree_sitter_typescript.language_tsx, content))


def _read(source: Source) -> Facts:
    found, type_names = source.captures(_IMPORTS), _names_used_only_as_types(source)
    references = [_statement(string, type_names, source) for string in found.get("static", ())]
    for string in found.get("dynamic", ()):
        references.append(_call(string, "deferred", source))
    for string in found.get("required", ()):
        is_later = any(word in node.type for node in _ancestors(string) for word in _FUNCTIONS)
        references.append(_call(string, "deferred" if is_later else "import", source))
    return source.facts(references)


def _statement(string: Node, type_names: set[str], source: Source) -> Reference:
    statement = next(node for node in _ancestors(string) if node.type.endswith("_statement"))
    names = list(_value_names(statement))
    timing: Timing = "typing" if find_child(statement, "type") or set(names) == {""} else "import"
    is_erased = statement.type == "import_statement" and set() < set(names) <= {"", *type_names}
    return Reference(text_of(string)[1:-1], *source.position(statement), timing, is_erased)


def _call(string: Node, timing: Timing, source: Source) -> Reference:
    _, call, *outer = _ancestors(string)
    around = {node.type for node in outer}
    timing = "typing" if around & _TYPE_CONTEXTS else timing
    position = source.position(call)
    return Reference(text_of(string)[1:-1], *position, timing, is_guarded="try_statement" in around)


def _value_names(node: Node) -> Iterator[str]:
    """Yield each name that an import binds, and an empty one for each that is marked `type`."""
    for child in node.named_children:
        if child.type.endswith("_specifier"):
            yield "" if find_child(child, "type") else text_of(child.named_children[-1])
        elif child.type == "identifier":
            yield text_of(child)
        else:
            yield from _value_names(child)


def _names_used_only_as_types(source: Source) -> set[str]:
    imports = [node for node in source.root.children if node.type == "import_statement"]
    undecided = {name for node in imports for name in _value_names(node)}
    as_types = set()
    for node in source.captures(_NAMES).get("name", ()):
        if (name := text_of(node)) not in undecided:
            continue
        around = {outer.type for outer in _ancestors(node)}
        if node.type == "type_identifier" or around & _TYPE_CONTEXTS:
            as_types.add(name)
        elif "import_statement" not in around:
            undecided.remove(name)
    return as_types & undecided


def _ancestors(node: Node) -> Iterator[Node]:
    while node.parent:
        node = node.parent
        yield node
