"""Reads JavaScript and TypeScript. The grammar of TSX covers JavaScript with JSX."""

import re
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
_EXPECTS_FAILURE = re.compile(r"@ts-(?:ignore|expect-error)|\.(?:catch|toThrow\w*|throws)\(")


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
        is_later = any(map(_runs_later, _ancestors(string)))
        references.append(_call(string, "deferred" if is_later else "import", source))
    return source.facts(references)


def _statement(string: Node, type_names: set[str], source: Source) -> Reference:
    statement = next(node for node in _ancestors(string) if node.type.endswith("_statement"))
    bindings = list(_bindings(statement))
    values = {name for name, is_type in bindings if not is_type}
    is_for_types = _is_marked_as_type(statement) or (bindings and not values)
    timing: Timing = "typing" if is_for_types else "import"
    is_erased = statement.type == "import_statement" and bool(values) and values <= type_names
    flags = is_erased, _expects_failure(statement)
    return Reference(text_of(string)[1:-1], *source.position(statement), timing, *flags)


def _call(string: Node, timing: Timing, source: Source) -> Reference:
    outer = list(_ancestors(string))
    around = {node.type for node in outer}
    statement = next((n for n in outer if n.type.endswith(("_statement", "_declaration"))), string)
    start = statement if timing == "import" else outer[1]
    is_guarded = "try_statement" in around or _expects_failure(statement)
    timing = "typing" if around & _TYPE_CONTEXTS else timing
    return Reference(text_of(string)[1:-1], *source.position(start), timing, False, is_guarded)


def _expects_failure(statement: Node) -> bool:
    above = statement.prev_sibling
    comment = text_of(above) if above and above.type == "comment" else ""
    return bool(_EXPECTS_FAILURE.search(comment + text_of(statement)))


def _runs_later(node: Node) -> bool:
    """Whether it is a function, other than one that is called where it stands."""
    is_function = "function" in node.type or node.type == "method_definition"
    return is_function and next(_ancestors(node)).type != "parenthesized_expression"


def _is_marked_as_type(node: Node) -> bool:
    return node.type.startswith(("import_", "export_")) and bool(find_child(node, "type", "typeof"))


def _bindings(node: Node) -> Iterator[tuple[str, bool]]:
    """Yield each name that an import binds, and whether it is marked as a type."""
    for child in node.named_children:
        if child.type.endswith("_specifier"):
            yield text_of(child.named_children[-1]), _is_marked_as_type(child)
        elif child.type == "identifier":
            yield text_of(child), False
        else:
            yield from _bindings(child)


def _names_used_only_as_types(source: Source) -> set[str]:
    imports = [node for node in source.root.children if node.type == "import_statement"]
    undecided = {name for node in imports for name, _ in _bindings(node)}
    as_types = set()
    for node in source.captures(_NAMES).get("name", ()):
        if text_of(node) in undecided and _is_used_as_type(node):
            as_types.add(text_of(node))
        elif text_of(node) in undecided and not _is_in_import(node):
            undecided.remove(text_of(node))
    return as_types & undecided


def _is_used_as_type(name: Node) -> bool:
    is_in_type = any(n.type in _TYPE_CONTEXTS or _is_marked_as_type(n) for n in _ancestors(name))
    return is_in_type or name.type == "type_identifier"


def _is_in_import(name: Node) -> bool:
    return any(node.type == "import_statement" for node in _ancestors(name))


def _ancestors(node: Node) -> Iterator[Node]:
    while node.parent:
        node = node.parent
        yield node
