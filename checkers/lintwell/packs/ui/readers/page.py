"""The elements and styles that a reader collects from one page or component."""

from lintwell.core.formats.documents import common_facts
from lintwell.core.model.facts import Facts, Suppression
from lintwell.packs.ui.facts import Element
from lintwell.packs.ui.readers.styles import Styles
from lintwell.packs.ui.readers.suppressions import linter_suppressions


class Page:
    def __init__(self, text: str) -> None:
        self.elements: list[Element] = []
        self.styles = Styles()
        self._text = text

    def add(self, element: Element) -> int:
        """Add an element and return its index. Consecutive texts or expressions count as one."""
        if element.line or self.elements[-1:] != [element]:
            self.elements.append(element)
        return len(self.elements) - 1

    def facts(self) -> Facts:
        is_page = any(element.tag == "html" for element in self.elements)
        facts = {**common_facts(self._text), **self.styles.facts(is_shared=not is_page)}
        comments = [*facts[Suppression], *linter_suppressions(self._text)]
        return {**facts, Element: self.elements, Suppression: comments}
