"""JSX and TSX."""

import re
from collections.abc import Iterator

import tree_sitter_typescript
from tree_sitter import Node

from lintwell.core.formats.documents import document_text
from lintwell.core.formats.text import UnreadableError
from lintwell.core.model.facts import Facts
from lintwell.packs.ui.facts import MARKUP, TEXT, VALUE, Element
from lintwell.packs.ui.readers.attributes import keeps_code, normalized
from lintwell.packs.ui.readers.page import Page
from lintwell.packs.ui.readers.syntax import Syntax, child_of, text_of

_ELEMENTS = ("jsx_element", "jsx_self_closing_element")
_BRANCHING = ("ternary_expression", "statement_block")
_MAKES_MARKUP = re.compile(r"<[\w>]|\bchildren\b|\b(?:render|map)|[cC]ontent|Element|Component")
_PASSED = "Passed"
"""Stands around an element in a prop, which its receiver may put anywhere."""


def read_jsx(content: bytes) -> Facts:
    text = document_text(content)
    return _Reader(text).read().facts()


class _Reader:
    def __init__(self, text: str) -> None:
        self._syntax = Syntax(tree_sitter_typescript.language_tsx(), text)
        self._page = Page(text)

    def read(self) -> Page:
        waiting: list[tuple[Node, int | None]] = [(self._syntax.root, None)]
        while waiting:
            waiting += reversed(list(self._take(*waiting.pop())))
        return self._page

    def _take(self, node: Node, parent: int | None) -> Iterator[tuple[Node, int | None]]:
        """Yields what is to be looked at below it."""
        # The grammar lags behind TypeScript, so only an error that breaks the markup counts.
        if node.is_error and (tag := child_of(node, "jsx_opening_element")):
            raise UnreadableError("its JSX cannot be parsed", *self._syntax.place(tag))
        if node.type in _ELEMENTS:
            yield from self._element(node, parent)
            return
        if node.type in ("jsx_text", "html_character_reference") and text_of(node).strip():
            self._page.add(Element(TEXT, parent))
        elif node.type == "jsx_expression" and (code := _code(node)):
            self._page.add(
                Element(MARKUP if _MAKES_MARKUP.search(text_of(code)) else VALUE, parent)
            )
        elif parent is not None and node.type in _BRANCHING and "<" in text_of(node):
            self._page.add(Element(MARKUP, parent))
        yield from ((child, parent) for child in node.named_children)

    def _element(self, node: Node, parent: int | None) -> Iterator[tuple[Node, int | None]]:
        opening = node.child_by_field_name("open_tag") or node
        tag = text_of(opening.child_by_field_name("name")) or "template"
        given = opening.children_by_field_name("attribute")
        named = [attribute for attribute in given if attribute.type == "jsx_attribute"]
        attributes, is_open = normalized(self._attribute(attribute, tag) for attribute in named)
        is_open |= opening.has_error or len(named) < len(given)
        if node.parent and node.parent.type != "jsx_element":
            attributes["if"] = None  # An expression decides whether, and where, it is used.
        number = self._page.add(
            Element(tag, parent, *self._syntax.place(node), attributes, is_open)
        )
        yield from ((child, number) for child in node.named_children[1:-1] if opening is not node)
        for code in filter(None, (_code(attribute.children[-1]) for attribute in named)):
            if "<" in text_of(code):
                yield code, self._page.add(Element(_PASSED, None, *self._syntax.place(code)))

    def _attribute(self, node: Node, tag: str) -> tuple[str, str | None]:
        name = text_of(node.children[0])
        if node.child_count == 1:
            return name, "true"
        value = _code(node.children[-1]) or node.children[-1]
        if name == "style" and value.type == "object":
            return name, self._style(value, tag)
        return name, text_of(value) if keeps_code(name) else _literal(value)

    def _style(self, node: Node, tag: str) -> str:
        """Files its declarations, and gives them as CSS."""
        written = []
        for pair in node.named_children:
            key, value = pair.child_by_field_name("key"), pair.child_by_field_name("value")
            if key and value:
                name = re.sub(r"[A-Z]", r"-\g<0>", text_of(key).strip("\"'")).lower()
                line, column = self._syntax.place(value)
                text = (_literal(value) or "var()") + "px" * (value.type == "number")
                written.append((name, text, (line, column + (value.type != "number"))))
        self._page.styles.add_object(written, tag)
        return ";".join(f"{name}:{text}" for name, text, _ in written)


def _code(node: Node) -> Node | None:
    """What stands in a pair of braces."""
    inner = node.named_children if node.type == "jsx_expression" else ()
    return next((child for child in inner if child.type != "comment"), None)


def _literal(node: Node) -> str | None:
    if node.type in ("string", "template_string") and not child_of(node, "template_substitution"):
        return text_of(node)[1:-1]
    return text_of(node) if re.fullmatch(r"-?[\d.]+|true|false", text_of(node)) else None
