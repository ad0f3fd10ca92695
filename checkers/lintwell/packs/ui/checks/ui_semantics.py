"""Finds clickable `<div>`s, skipped heading levels, and pages with no landmark such as `<main>`."""

import re
from collections.abc import Iterator, Sequence

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.ui.elements import ElementNode, element_nodes
from lintwell.packs.ui.facts import TEXT, VALUE

_LANDMARK_TAGS = frozenset({"main", "nav", "header", "footer", "aside", "search"})
_LANDMARK_ROLES = frozenset(
    {"main", "navigation", "banner", "contentinfo", "complementary", "search", "region", "form"}
    | {None}  # A role that is computed at run time.
)
_BLOCK_CONTAINERS = frozenset({"body", "div", "section", "article", "main", "template", "form"})


def check(file: File, context: Context) -> Iterator[Hit]:
    nodes = element_nodes(file)
    for node in nodes:
        if node.tag in ("div", "span") and node.is_clickable and not node.may_have("role"):
            message = f"this `<{node.tag}>` takes clicks, but is announced as plain text"
            yield node.make_hit("clickable", f"{message}; use `<button>` or `<a>`")
        if node.tag == "body" and "mail" not in file.path.lower() and _lacks_landmark(node):
            message = "this page has no landmark; put its content in `<main>`"
            yield node.make_hit("landmark", message)
    for earlier, heading in _skipped_levels(nodes):
        message = f"`<{heading.tag}>` follows the `<{earlier.tag}>` of line {earlier.line}"
        yield heading.make_hit("heading", f"{message}, and skips a level")


def _may_render_blocks(node: ElementNode) -> bool:
    is_block_value = node.tag == VALUE and (not node.parent or node.parent.tag in _BLOCK_CONTAINERS)
    return node.is_dynamic or is_block_value


def _lacks_landmark(body: ElementNode) -> bool:
    """Whether a page has text but no landmark. A shell that a script fills does not count."""
    descendants = list(body.descendants)
    is_shell = any(node.attributes.get("id") in ("root", "app") for node in descendants)
    texts = (node for node in descendants if node.tag == TEXT)
    has_text = any(all(above.tag != "noscript" for above in text.ancestors) for text in texts)
    return has_text and not is_shell and not any(map(_may_be_landmark, descendants))


def _may_be_landmark(node: ElementNode) -> bool:
    is_region = node.tag in ("section", "form") and node.may_have("aria-label", "aria-labelledby")
    has_role = node.has_extra_attrs or node.attributes.get("role", "") in _LANDMARK_ROLES
    return node.tag in _LANDMARK_TAGS or is_region or has_role or _may_render_blocks(node)


def _skipped_levels(nodes: Sequence[ElementNode]) -> Iterator[tuple[ElementNode, ElementNode]]:
    """Yield each pair of headings that skips a level and certainly has no heading between."""
    last: ElementNode | None = None
    for node in nodes:
        if re.fullmatch(r"h[1-6]", node.tag):
            if last and int(node.tag[1]) > int(last.tag[1]) + 1 and _always_follows(node, last):
                yield last, node
            last = None if node.may_have("role", "aria-level") else node
        elif last and last not in node.ancestors and _may_be_heading(node):
            last = None


def _may_be_heading(node: ElementNode) -> bool:
    return _may_render_blocks(node) or node.attributes.get("role", "") in ("heading", None)


def _always_follows(heading: ElementNode, earlier: ElementNode) -> bool:
    enclosing = {heading, *heading.ancestors}
    for node in (earlier, *earlier.ancestors):
        if node not in enclosing and ("if" in node.attributes or node.is_component):
            return False
    return not heading.may_have("role", "aria-level") and not heading.is_hidden
