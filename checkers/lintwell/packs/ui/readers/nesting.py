"""Pairs start and end tags, to find each element's parent.

The branches of a template need not balance, and tree-sitter loses the nesting of a whole file
over one tag that is left open. So only the tags are taken from its tree.
"""

from lintwell.packs.ui.facts import Element
from lintwell.packs.ui.readers.page import Page

_VOID_TAGS = frozenset(
    {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source"}
    | {"track", "wbr"}
)
_IMPLIED_ENDS = {
    **{tag: (tag, "p") for tag in ("p", "li", "option")},
    **dict.fromkeys(("dt", "dd"), ("dt", "dd", "p")),
    **dict.fromkeys(("td", "th"), ("td", "th", "p")),
    "tr": ("tr", "td", "th", "p"),
}
"""The open elements that each start tag closes, since HTML makes their end tags optional."""
_TEXT_ONLY_TAGS = ("textarea", "title", "xmp")
_MAX_DEPTH = 256


class TagStack:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._tags: list[str] = []
        self._element_indexes: list[int] = []

    def start(self, element: Element, *, is_closed: bool) -> None:
        if self._innermost_tag in _TEXT_ONLY_TAGS:
            return
        while self._innermost_tag in _IMPLIED_ENDS.get(element.tag, ()):
            self.end(self._innermost_tag)
        index = self._page.add(element._replace(parent=self._parent_index))
        if not is_closed and element.tag not in _VOID_TAGS and len(self._tags) < _MAX_DEPTH:
            self._tags.append(element.tag)
            self._element_indexes.append(index)

    def end(self, tag: str) -> None:
        if tag in self._tags:
            depth = len(self._tags) - 1 - self._tags[::-1].index(tag)
            del self._tags[depth:], self._element_indexes[depth:]

    def add_pseudo_tag(self, pseudo_tag: str) -> None:
        self._page.add(Element(pseudo_tag, self._parent_index))

    @property
    def _innermost_tag(self) -> str:
        return self._tags[-1] if self._tags else ""

    @property
    def _parent_index(self) -> int | None:
        return self._element_indexes[-1] if self._element_indexes else None
