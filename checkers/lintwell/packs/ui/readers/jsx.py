"""Reads the elements and inline styles of JSX and TSX files."""

import re
from collections.abc import Iterator

import tree_sitter_typescript
from tree_sitter import Node

from lintwell.core.formats.documents import document_text
from lintwell.core.formats.syntax_tree import SyntaxTree, find_child, text_of
from lintwell.core.formats.text import UnreadableError
from lintwell.core.model.facts import Facts
from lintwell.packs.ui.facts import MARKUP, TEXT, VALUE, Element
from lintwell.packs.ui.readers.attributes import html_attributes, needs_source_text
from lintwell.packs.ui.readers.page import Page

_ELEMENT_NODES = ("jsx_element", "jsx_self_closing_element")
_BRANCHING_NODES = ("ternary_expression", "statement_block")
_MAKES_MARKUP = re.compile(r"<[\w>]|\bchildren\b|\b(?:render|map)|[cC]ontent|Element|Component")
_PROP_WRAPPER_TAG = "Passed"
"""A made-up component around markup in a prop, which the receiver may render anywhere."""


def read_jsx(content: bytes) -> Facts:
    text = document_text(content)
    return _JsxReader(text).read().facts()


class _JsxReader:
    def __init__(self, text: str) -> None:
        self._tree = SyntaxTree(tree_sitter_typescript.language_tsx(), text)
        self._page = Page(text)

    def read(self) -> Page:
        stack: list[tuple[Node, int | None]] = [(self._tree.root, None)]
        while stack:
            stack += reversed(list(self._visit(*stack.pop())))
        return self._page

    def _visit(self, node: Node, parent: int | None) -> Iterator[tuple[Node, int | None]]:
        """Record the node, and yield the nodes to visit next, each with its parent's index."""
        # The grammar lags behind TypeScript, so only an error that breaks the markup counts.
        if node.is_error and (tag := find_child(node, "jsx_opening_element")):
            raise UnreadableError("its JSX cannot be parsed", *self._tree.position(tag))
        if node.type in _ELEMENT_NODES:
            yield from self._visit_element(node, parent)
            return
        if node.type in ("jsx_text", "html_character_reference") and text_of(node).strip():
            self._page.add(Element(TEXT, parent))
        elif node.type == "jsx_expression" and (code := _expression_in_braces(node)):
            kind = MARKUP if _MAKES_MARKUP.search(text_of(code)) else VALUE
            self._page.add(Element(kind, parent))
        elif parent is not None and node.type in _BRANCHING_NODES and "<" in text_of(node):
            self._page.add(Element(MARKUP, parent))
        yield from ((child, parent) for child in node.named_children)

    def _visit_element(self, node: Node, parent: int | None) -> Iterator[tuple[Node, int | None]]:
        opening = node.child_by_field_name("open_tag") or node
        tag = text_of(opening.child_by_field_name("name")) or "template"
        all_attributes = opening.children_by_field_name("attribute")
        named = [attribute for attribute in all_attributes if attribute.type == "jsx_attribute"]
        written = [self._read_attribute(attribute, tag) for attribute in named]
        attributes, has_extra = html_attributes(written)
        has_extra |= opening.has_error or len(named) < len(all_attributes)
        if node.parent and node.parent.type != "jsx_element":
            attributes["if"] = None  # An expression decides whether, and where, it is used.
        position = self._tree.position(node)
        index = self._page.add(Element(tag, parent, *position, attributes, has_extra))
        if opening is not node:
            yield from ((child, index) for child in node.named_children[1:-1])
        for attribute in named:
            code = _expression_in_braces(attribute.children[-1])
            if code and "<" in text_of(code):
                wrapper = Element(_PROP_WRAPPER_TAG, None, *self._tree.position(code))
                yield code, self._page.add(wrapper)

    def _read_attribute(self, node: Node, tag: str) -> tuple[str, str | None]:
        name = text_of(node.children[0])
        if node.child_count == 1:
            return name, "true"
        value = _expression_in_braces(node.children[-1]) or node.children[-1]
        if name == "style" and value.type == "object":
            return name, self._add_style(value, tag)
        return name, text_of(value) if needs_source_text(name) else _literal_value(value)

    def _add_style(self, node: Node, tag: str) -> str:
        """Record the declarations of a `style` object, and return them as CSS."""
        declarations = []
        for pair in node.named_children:
            key, value = pair.child_by_field_name("key"), pair.child_by_field_name("value")
            if key and value:
                name = re.sub(r"[A-Z]", r"-\g<0>", text_of(key).strip("\"'")).lower()
                line, column = self._tree.position(value)
                text = _literal_value(value) or "var()"
                if value.type == "number":
                    text += "px"
                else:
                    column += 1  # Skip the opening quote.
                declarations.append((name, text, (line, column)))
        self._page.styles.add_jsx_style(declarations, tag)
        return ";".join(f"{name}:{text}" for name, text, _ in declarations)


def _expression_in_braces(node: Node) -> Node | None:
    inner = node.named_children if node.type == "jsx_expression" else ()
    return next((child for child in inner if child.type != "comment"), None)


def _literal_value(node: Node) -> str | None:
    if node.type in ("string", "template_string") and not find_child(node, "template_substitution"):
        return text_of(node)[1:-1]
    return text_of(node) if re.fullmatch(r"-?[\d.]+|true|false", text_of(node)) else None
