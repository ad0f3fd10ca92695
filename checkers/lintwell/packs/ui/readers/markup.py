"""HTML, Django and Jinja templates, Vue and Svelte."""

import re
from collections.abc import Iterator

import tree_sitter_html
import tree_sitter_svelte
from tree_sitter import Node

from lintwell.core.formats.documents import common_facts, document_text
from lintwell.core.model.facts import Facts
from lintwell.packs.ui.facts import MARKUP, TEXT, VALUE, Element
from lintwell.packs.ui.readers.attributes import keeps_code, normalized
from lintwell.packs.ui.readers.nesting import Nesting
from lintwell.packs.ui.readers.page import Page
from lintwell.packs.ui.readers.syntax import Syntax, child_of, text_of

# The grammar knows no template language, so their tags are covered with one of these, byte for
# byte. As in Django's lexer, only the delimiters count; a tag ends before the next one opens.
_A_VALUE, _A_TAG = "\x01", "\x02"
_STATEMENT, _EXPRESSION = rb"\{%(?:(?!\{%).)*?%\}", rb"\{\{(?:(?!\{\{).)*?\}\}"
_NOTHING = (
    rb"\{%-?\s*comment\b(?:(?!\{%-?\s*comment).)*?endcomment\s*-?%\}",
    rb"\{#(?:[\s-](?:(?!\{#).)*?|(?:(?!\{#)[^\n])*?)#\}",  # Unlike the CSS `{#id`.
    rb"(?=\{%\s*(?:csrf_token|load)\b)" + _STATEMENT,
)
_TAGS = (
    rb"</?(?:%b|%b)" % (_STATEMENT, _EXPRESSION),
    rb"(?!\{%-?\s*(?:end)?(?:block)?trans)" + _STATEMENT,
    rb"(?=\{\{[^{}]*(?:\|\s*safe|\(|super))" + _EXPRESSION,
    rb"<%(?:(?!<%).)*?%>|<\?(?:(?!<\?).)*?\?>|%[a-z]+\.\w+%",
)
_VALUES = (_STATEMENT, _EXPRESSION, rb"\$\{[^{}\n]*\}|<(?![\w/!])")
_TEMPLATING = re.compile(
    rb"(?s)(?P<nothing>%b)|(?P<tag>%b)|%b" % tuple(map(b"|".join, (_NOTHING, _TAGS, _VALUES)))
)
_NOT_MARKUP_IN_VUE = re.compile(rb"(?sm)(?P<nothing>^<(docs|i18n)\b.*?^</\2>)|" + _EXPRESSION)
_SVELTE_MARKUP = re.compile(r"\w+_(?:start|end)$|(?:html|render)_tag")
_GENERATED = 300
"""Nobody writes this many tags on a line."""
_OPAQUE = ("script_element", "comment", "doctype")


def read_html(content: bytes) -> Facts:
    text = document_text(content, "replace")
    if any(line.count("<") > _GENERATED for line in text.split("\n")):
        return common_facts(text)
    syntax = Syntax(tree_sitter_html.language(), text, _TEMPLATING.sub(_cover, text.encode()))
    return _Reader(text, syntax, keeps_case=False).read().facts()


def read_vue(content: bytes) -> Facts:
    text = document_text(content)
    covered = _NOT_MARKUP_IN_VUE.sub(_cover, text.encode())
    page = _Reader(text, Syntax(tree_sitter_html.language(), text, covered)).read()
    # The one root of a template is given the attributes that its user writes.
    roots = [n for n, e in enumerate(page.elements) if e.parent is not None and e.line]
    roots = [n for n in roots if page.elements[page.elements[n].parent or 0].parent is None]
    for number in roots if len(roots) == 1 else ():
        if page.elements[number].tag in ("img", "input", "select", "textarea", "button"):
            page.elements[number] = page.elements[number]._replace(is_open=True)
    return page.facts()


def read_svelte(content: bytes) -> Facts:
    text = document_text(content)
    return _Reader(text, Syntax(tree_sitter_svelte.language(), text)).read().facts()


def _cover(found: re.Match[bytes]) -> bytes:
    mark = {"nothing": " ", "tag": _A_TAG}.get(found.lastgroup or "", _A_VALUE)
    return b"\n".join(mark.encode() * len(line) for line in found[0].split(b"\n"))


class _Reader:
    def __init__(self, text: str, syntax: Syntax, *, keeps_case: bool = True) -> None:
        self._syntax = syntax
        self._keeps_case = keeps_case
        self._page = Page(text)
        self._nesting = Nesting(self._page)

    def read(self) -> Page:
        waiting = [self._syntax.root]
        while waiting:
            node = waiting.pop()
            if not self._take(node):
                waiting += reversed(node.children)
        return self._page

    def _take(self, node: Node) -> bool:
        """Whether that was all there is to it."""
        match node.type:
            case "start_tag" | "self_closing_tag":
                self._start(node)
            case "end_tag" | "erroneous_end_tag":
                self._nesting.end(self._name(node))
            case "style_element":
                self._sheet(node)
            case "text" | "entity":
                self._text(text_of(node))
            case "expression":
                self._nesting.add(VALUE)
            case kind if _SVELTE_MARKUP.match(kind):
                self._nesting.add(MARKUP)
            case "ERROR" if not node.child_count or child_of(node, "<", "attribute"):
                self._nesting.add(MARKUP)
                return False
            case kind:
                return kind in _OPAQUE
        return True

    def _name(self, tag: Node) -> str:
        name = text_of(child_of(tag, "tag_name", "erroneous_end_tag_name"))
        return name if self._keeps_case else name.lower()

    def _start(self, node: Node) -> None:
        tag, written = self._name(node), list(self._attributes(node))
        attributes, is_open = normalized(written)
        is_open |= node.has_error or any(_is_unknown(name) for name, _ in written)
        element = Element(tag, None, *self._syntax.place(node), attributes, is_open)
        self._nesting.start(element, is_closed=node.type != "start_tag")

    def _attributes(self, tag: Node) -> Iterator[tuple[str, str | None]]:
        for node in (child for child in tag.children if child.type == "attribute"):
            name, given = text_of(node.children[0]), node.children[2:]
            value = (child_of(given[0], "attribute_value") or given[0]) if given else None
            if name == "style" and value:
                self._page.styles.add_inline(
                    text_of(value), self._name(tag), self._syntax.place(value)
                )
            is_short = re.fullmatch(r"\{\w+\}", name)  # In Svelte, `{alt}` is `alt={alt}`.
            yield (name[1:-1], None) if is_short else (name, _value(name, value))

    def _sheet(self, node: Node) -> None:
        start, body = node.children[0], child_of(node, "raw_text")
        language = dict(self._attributes(start)).get("lang") or "css"
        if body and language in ("css", "scss", "postcss"):
            place = self._syntax.place(body)
            self._page.styles.add_sheet(text_of(body), place, is_scss=language == "scss")

    def _text(self, text: str) -> None:
        for kind, is_there in (
            (TEXT, text.replace(_A_VALUE, "").replace(_A_TAG, "").strip()),
            (VALUE, _A_VALUE in text),
            (MARKUP, _A_TAG in text),
        ):
            if is_there:
                self._nesting.add(kind)


def _value(name: str, node: Node | None) -> str | None:
    """None if it is worked out at run time."""
    text = text_of(node).strip("\"'")
    if keeps_code(name):
        return text
    if node and (node.type == "expression" or child_of(node, "expression")):
        number = re.fullmatch(r"\{(-?\d+)\}", text)
        return number[1] if number else None
    return None if _A_VALUE in text or _A_TAG in text else text


def _is_unknown(name: str) -> bool:
    return _A_VALUE in name or _A_TAG in name or name.startswith("{")
