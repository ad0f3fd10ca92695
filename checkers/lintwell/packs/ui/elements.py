"""One file's elements as trees, and what is certain about them."""

import re
from collections.abc import Iterator
from itertools import takewhile

from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.ui.facts import MARKUP, TEXT, VALUE, Element

_CONTROLS = frozenset({"button", "input", "select", "textarea", "summary", "label", "option"})
_FILLED_ELSEWHERE = frozenset({MARKUP, "slot", "component", "iframe", "transition", "teleport"})
_PICTURE = re.compile(r"(?i).*(?:icon|svg|logo|avatar|spinner).*|.*(?:Outlined|Filled)|Fa|Ima?ge?")
_UNSEEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden")
_SURFACES = frozenset({"body", "dialog", "canvas", "video"})
_BACKDROP = re.compile(r"(?i)backdrop|background|overlay|mask|scrim|inset-0")


class Node:
    def __init__(self, element: Element, parent: "Node | None") -> None:
        self.tag, _, self.line, self.column, self.attributes, self.is_open = element
        self.parent = parent
        self.children: list[Node] = []

    def hit(self, kind: str, message: str) -> Hit:
        return Hit(message, self.line, self.column, f"{self.tag}:{kind}", data={"kind": kind})

    def may_have(self, *names: str) -> bool:
        """One of these attributes, with some value."""
        return self.is_open or any(self.attributes.get(name, "") != "" for name in names)

    @property
    def ancestors(self) -> Iterator["Node"]:
        node = self
        while node.parent:
            yield (node := node.parent)

    @property
    def descendants(self) -> Iterator["Node"]:
        waiting = self.children[::-1]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.children)

    @property
    def is_component(self) -> bool:
        return bool(re.search(r"^[A-Z]|[-.:]", self.tag)) or "is" in self.attributes

    @property
    def is_unknown(self) -> bool:
        """Whether it could turn out to be any elements."""
        if self.is_component:
            return not _PICTURE.fullmatch(self.tag)
        return self.tag in _FILLED_ELSEWHERE or "children" in self.attributes

    @property
    def is_text(self) -> bool:
        return self.tag in (TEXT, VALUE)

    @property
    def is_hidden(self) -> bool:
        """Possibly, from those who use a screen reader."""
        return any(node._hides for node in (self, *self.ancestors))

    @property
    def _hides(self) -> bool:
        own = self.attributes
        is_shown_at_times = any(":" in name for name in self.classes)  # As in `hidden md:block`.
        return (
            not own.keys().isdisjoint(("hidden", "inert"))
            or own.get("aria-hidden", "false") != "false"
            or bool(_UNSEEN.search(own.get("style") or ""))
            or ("hidden" in self.classes and not is_shown_at_times)
        )

    @property
    def classes(self) -> list[str]:
        return (self.attributes.get("class") or "").split()

    @property
    def is_control(self) -> bool:
        """Whether the keyboard can get at it."""
        is_link = self.tag in ("a", "area") and "href" in self.attributes
        has_focus = {"tabindex", "contenteditable", "controls"} & self.attributes.keys()
        return self.tag in _CONTROLS or is_link or bool(has_focus)

    @property
    def is_clickable(self) -> bool:
        """For certain: not a backdrop, and not catching the clicks of a control in or around it."""
        if "onclick" not in self.attributes or self.is_open or self.is_component or self.is_hidden:
            return False
        if self.is_unknown or self.tag in _SURFACES or any(map(_BACKDROP.search, self.classes)):
            return False
        near = takewhile(lambda node: node.tag not in ("html", "body"), self.ancestors)
        is_inside = any(node.tag in _CONTROLS or node.tag in ("a", "Link") for node in near)
        return not is_inside and not any(n.is_control or n.is_unknown for n in self.descendants)


def nodes_of(file: File) -> list[Node]:
    """In the order of the source."""
    nodes: list[Node] = []
    for element in file.facts(Element):
        nodes.append(
            node := Node(element, None if element.parent is None else nodes[element.parent])
        )
        if node.parent:
            node.parent.children.append(node)
    return nodes
