"""Reads the elements and styles of HTML, Django and Jinja templates, Vue and Svelte."""

import re
from collections.abc import Iterator

import tree_sitter_html
import tree_sitter_svelte
from tree_sitter import Node

from lintwell.core.formats.documents import common_facts, document_text
from lintwell.core.formats.syntax_tree import SyntaxTree, find_child, text_of
from lintwell.core.model.facts import Facts
from lintwell.packs.ui.facts import MARKUP, TEXT, VALUE, Element
from lintwell.packs.ui.readers.attributes import html_attributes, needs_source_text
from lintwell.packs.ui.readers.nesting import TagStack
from lintwell.packs.ui.readers.page import Page

# The HTML grammar knows no template tags, so they are masked with one of these, byte for
# byte. As in Django's lexer, only the delimiters count; a tag ends before the next one opens.
_VALUE_MASK, _TAG_MASK = "\x01", "\x02"
_STATEMENT, _EXPRESSION = rb"\{%(?:(?!\{%).)*?%\}", rb"\{\{(?:(?!\{\{).)*?\}\}"
_RENDERS_NOTHING = (
    rb"\{%-?\s*comment\b(?:(?!\{%-?\s*comment).)*?endcomment\s*-?%\}",
    rb"\{#(?:[\s-](?:(?!\{#).)*?|(?:(?!\{#)[^\n])*?)#\}",  # Unlike the CSS `{#id`.
    rb"(?=\{%\s*(?:csrf_token|load)\b)" + _STATEMENT,
)
_RENDERS_MARKUP = (
    rb"</?(?:%b|%b)" % (_STATEMENT, _EXPRESSION),
    rb"(?!\{%-?\s*(?:end)?(?:block)?trans)" + _STATEMENT,
    rb"(?=\{\{[^{}]*(?:\|\s*safe|\(|super))" + _EXPRESSION,
    rb"<%(?:(?!<%).)*?%>|<\?(?:(?!<\?).)*?\?>|%[a-z]+\.\w+%",
)
_RENDERS_TEXT = (_STATEMENT, _EXPRESSION, rb"\$\{[^{}\n]*\}|<(?![\w/!])")
_TEMPLATING = re.compile(
    rb"(?s)(?P<nothing>%b)|(?P<tag>%b)|%b"
    % tuple(map(b"|".join, (_RENDERS_NOTHING, _RENDERS_MARKUP, _RENDERS_TEXT)))
)
_NOT_MARKUP_IN_VUE = re.compile(rb"(?sm)(?P<nothing>^<(docs|i18n)\b.*?^</\2>)|" + _EXPRESSION)
_SVELTE_BLOCK_NODE = re.compile(r"\w+_(?:start|end)$|(?:html|render)_tag")
_MAX_TAGS_PER_LINE = 300  # A file with more is taken to be generated.
_SKIPPED_NODES = ("script_element", "comment", "doctype")
_TAGS_NEEDING_LABEL = ("img", "input", "select", "textarea", "button")


def read_html(content: bytes) -> Facts:
    text = document_text(content, "replace")
    if any(line.count("<") > _MAX_TAGS_PER_LINE for line in text.split("\n")):
        return common_facts(text)
    tree = SyntaxTree(tree_sitter_html.language(), text, _TEMPLATING.sub(_mask, text.encode()))
    return _MarkupReader(text, tree, keeps_case=False).read().facts()


def read_vue(content: bytes) -> Facts:
    text = document_text(content)
    masked = _NOT_MARKUP_IN_VUE.sub(_mask, text.encode())
    page = _MarkupReader(text, SyntaxTree(tree_sitter_html.language(), text, masked)).read()
    # If a template has a single root, that inherits the attributes given to the component.
    elements = page.elements
    roots = []
    for index, element in enumerate(elements):
        if element.line and element.parent is not None and elements[element.parent].parent is None:
            roots.append(index)
    if len(roots) == 1 and elements[roots[0]].tag in _TAGS_NEEDING_LABEL:
        elements[roots[0]] = elements[roots[0]]._replace(has_extra_attrs=True)
    return page.facts()


def read_svelte(content: bytes) -> Facts:
    text = document_text(content)
    return _MarkupReader(text, SyntaxTree(tree_sitter_svelte.language(), text)).read().facts()


def _mask(match: re.Match[bytes]) -> bytes:
    mark = _TAG_MASK if match.lastgroup == "tag" else _VALUE_MASK
    if match.lastgroup == "nothing":
        mark = " "
    return b"\n".join(mark.encode() * len(line) for line in match[0].split(b"\n"))


class _MarkupReader:
    def __init__(self, text: str, tree: SyntaxTree, *, keeps_case: bool = True) -> None:
        self._tree = tree
        self._keeps_case = keeps_case
        self._page = Page(text)
        self._open_tags = TagStack(self._page)

    def read(self) -> Page:
        stack = [self._tree.root]
        while stack:
            node = stack.pop()
            if not self._visit(node):
                stack += reversed(node.children)
        return self._page

    def _visit(self, node: Node) -> bool:
        """Record the node, and return whether its children can be skipped."""
        match node.type:
            case "start_tag" | "self_closing_tag":
                self._add_start_tag(node)
            case "end_tag" | "erroneous_end_tag":
                self._open_tags.end(self._tag_name(node))
            case "style_element":
                self._add_style_sheet(node)
            case "text" | "entity":
                self._add_text(text_of(node))
            case "expression":
                self._open_tags.add_pseudo_tag(VALUE)
            case kind if _SVELTE_BLOCK_NODE.match(kind):
                self._open_tags.add_pseudo_tag(MARKUP)
            case "ERROR" if not node.child_count or find_child(node, "<", "attribute"):
                self._open_tags.add_pseudo_tag(MARKUP)
                return False
            case kind:
                return kind in _SKIPPED_NODES
        return True

    def _tag_name(self, tag: Node) -> str:
        name = text_of(find_child(tag, "tag_name", "erroneous_end_tag_name"))
        return name if self._keeps_case else name.lower()

    def _add_start_tag(self, node: Node) -> None:
        tag, written = self._tag_name(node), list(self._read_attributes(node))
        attributes, has_extra_attrs = html_attributes(written)
        has_extra_attrs |= node.has_error or any(_is_computed(name) for name, _ in written)
        element = Element(tag, None, *self._tree.position(node), attributes, has_extra_attrs)
        self._open_tags.start(element, is_closed=node.type != "start_tag")

    def _read_attributes(self, tag: Node) -> Iterator[tuple[str, str | None]]:
        for node in tag.children:
            if node.type != "attribute":
                continue
            name, value = text_of(node.children[0]), None
            if node.child_count > 2:
                value = find_child(node.children[2], "attribute_value") or node.children[2]
            if name == "style" and value:
                position = self._tree.position(value)
                self._page.styles.add_inline(text_of(value), self._tag_name(tag), position)
            if re.fullmatch(r"\{\w+\}", name):  # In Svelte, `{alt}` is `alt={alt}`.
                yield name[1:-1], None
            else:
                yield name, _static_value(name, value)

    def _add_style_sheet(self, node: Node) -> None:
        start, body = node.children[0], find_child(node, "raw_text")
        language = dict(self._read_attributes(start)).get("lang") or "css"
        if body and language in ("css", "scss", "postcss"):
            position = self._tree.position(body)
            self._page.styles.add_sheet(text_of(body), position, is_scss=language == "scss")

    def _add_text(self, text: str) -> None:
        if text.replace(_VALUE_MASK, "").replace(_TAG_MASK, "").strip():
            self._open_tags.add_pseudo_tag(TEXT)
        if _VALUE_MASK in text:
            self._open_tags.add_pseudo_tag(VALUE)
        if _TAG_MASK in text:
            self._open_tags.add_pseudo_tag(MARKUP)


def _static_value(name: str, node: Node | None) -> str | None:
    """Return an attribute's value, or None if it is computed at run time."""
    text = text_of(node).strip("\"'")
    if needs_source_text(name):
        return text
    if node and (node.type == "expression" or find_child(node, "expression")):
        number = re.fullmatch(r"\{(-?\d+)\}", text)
        return number[1] if number else None
    return None if _VALUE_MASK in text or _TAG_MASK in text else text


def _is_computed(name: str) -> bool:
    return _VALUE_MASK in name or _TAG_MASK in name or name.startswith("{")
