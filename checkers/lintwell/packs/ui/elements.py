"""The elements of a page as a tree, with the properties that the checks ask about."""

import re
from collections.abc import Iterator
from itertools import takewhile

from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.ui.facts import MARKUP, TEXT, VALUE, Element

_CONTROL_TAGS = frozenset({"button", "input", "select", "textarea", "summary", "label", "option"})
_PLACEHOLDER_TAGS = frozenset({MARKUP, "slot", "component", "iframe", "transition", "teleport"})
_ICON_TAG = re.compile(r"(?i).*(?:icon|svg|logo|avatar|spinner).*|.*(?:Outlined|Filled)|Fa|Ima?ge?")
_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden")
_CLICK_SURFACE_TAGS = frozenset({"body", "dialog", "canvas", "video"})
_BACKDROP_CLASS = re.compile(r"(?i)backdrop|background|overlay|mask|scrim|inset-0")


class ElementNode:
    def __init__(self, element: Element, parent: "ElementNode | None") -> None:
        self.tag, _, self.line, self.column, self.attributes, self.has_extra_attrs = element
        self.parent = parent
        self.children: list[ElementNode] = []

    def make_hit(self, kind: str, message: str) -> Hit:
        return Hit(message, self.line, self.column, f"{self.tag}:{kind}", data={"kind": kind})

    def may_have(self, *names: str) -> bool:
        """Whether the element may have one of these attributes with a non-empty value."""
        return self.has_extra_attrs or any(self.attributes.get(name, "") != "" for name in names)

    @property
    def ancestors(self) -> Iterator["ElementNode"]:
        node = self
        while node.parent:
            node = node.parent
            yield node

    @property
    def descendants(self) -> Iterator["ElementNode"]:
        stack = self.children[::-1]
        while stack:
            node = stack.pop()
            yield node
            stack += reversed(node.children)

    @property
    def is_component(self) -> bool:
        return bool(re.search(r"^[A-Z]|[-.:]", self.tag)) or "is" in self.attributes

    @property
    def is_dynamic(self) -> bool:
        """Whether the element could render any markup, as a slot or most components can."""
        if self.is_component:
            return not _ICON_TAG.fullmatch(self.tag)
        return self.tag in _PLACEHOLDER_TAGS or "children" in self.attributes

    @property
    def is_text(self) -> bool:
        return self.tag in (TEXT, VALUE)

    @property
    def is_hidden(self) -> bool:
        """Whether the element may be hidden from screen readers."""
        return any(node._hides_content for node in (self, *self.ancestors))

    @property
    def _hides_content(self) -> bool:
        attributes = self.attributes
        is_responsive = any(":" in name for name in self.classes)  # As in `hidden md:block`.
        return (
            not attributes.keys().isdisjoint(("hidden", "inert"))
            or attributes.get("aria-hidden", "false") != "false"
            or bool(_HIDING_STYLE.search(attributes.get("style") or ""))
            or ("hidden" in self.classes and not is_responsive)
        )

    @property
    def classes(self) -> list[str]:
        return (self.attributes.get("class") or "").split()

    @property
    def is_control(self) -> bool:
        """Whether the keyboard can focus the element."""
        is_link = self.tag in ("a", "area") and "href" in self.attributes
        focus_attributes = {"tabindex", "contenteditable", "controls"} & self.attributes.keys()
        return self.tag in _CONTROL_TAGS or is_link or bool(focus_attributes)

    @property
    def is_clickable(self) -> bool:
        """Whether the element handles clicks itself, not as a backdrop or for a nearby control."""
        if "onclick" not in self.attributes or self.has_extra_attrs or self.is_component:
            return False
        is_backdrop = any(map(_BACKDROP_CLASS.search, self.classes))
        if is_backdrop or self.is_hidden or self.is_dynamic or self.tag in _CLICK_SURFACE_TAGS:
            return False
        parents = takewhile(lambda node: node.tag not in ("html", "body"), self.ancestors)
        if any(node.tag in _CONTROL_TAGS or node.tag in ("a", "Link") for node in parents):
            return False
        return not any(node.is_control or node.is_dynamic for node in self.descendants)


def element_nodes(file: File) -> list[ElementNode]:
    nodes: list[ElementNode] = []
    for element in file.facts(Element):
        parent = None if element.parent is None else nodes[element.parent]
        node = ElementNode(element, parent)
        nodes.append(node)
        if parent:
            parent.children.append(node)
    return nodes
