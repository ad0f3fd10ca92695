"""Start and end tags, paired.

The branches of a template need not balance, and the grammar gives up the nesting of a whole file
over one tag that is left open. So only the tags are taken from it.
"""

from lintwell.packs.ui.facts import Element
from lintwell.packs.ui.readers.page import Page

_VOID = frozenset(
    {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source"}
    | {"track", "wbr"}
)
_ENDS = {
    **{tag: (tag, "p") for tag in ("p", "li", "option")},
    **dict.fromkeys(("dt", "dd"), ("dt", "dd", "p")),
    **dict.fromkeys(("td", "th"), ("td", "th", "p")),
    "tr": ("tr", "td", "th", "p"),
}
"""What a start tag ends, since HTML lets those end tags be left out."""
_HOLD_TEXT = ("textarea", "title", "xmp")
_DEEPEST = 256


class Nesting:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._tags: list[str] = []
        self._numbers: list[int] = []

    def start(self, element: Element, *, is_closed: bool) -> None:
        if self._innermost in _HOLD_TEXT:
            return
        while self._innermost in _ENDS.get(element.tag, ()):
            self.end(self._innermost)
        number = self._page.add(element._replace(parent=self._parent))
        if not is_closed and element.tag not in _VOID and len(self._tags) < _DEEPEST:
            self._tags.append(element.tag)
            self._numbers.append(number)

    def end(self, tag: str) -> None:
        if tag in self._tags:
            depth = len(self._tags) - 1 - self._tags[::-1].index(tag)
            del self._tags[depth:], self._numbers[depth:]

    def add(self, kind: str) -> None:
        """Text, or what a template makes."""
        self._page.add(Element(kind, self._parent))

    @property
    def _innermost(self) -> str:
        return self._tags[-1] if self._tags else ""

    @property
    def _parent(self) -> int | None:
        return self._numbers[-1] if self._numbers else None
