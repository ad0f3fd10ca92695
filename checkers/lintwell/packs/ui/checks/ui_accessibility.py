"""Finds missing alt text and labels, and elements that the keyboard cannot reach in order."""

from collections.abc import Iterator, Sequence
from functools import cache

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.ui.elements import ElementNode, element_nodes
from lintwell.packs.ui.facts import VALUE

_LABEL_ATTRIBUTES = ("aria-label", "aria-labelledby", "title")
_UNLABELLED_INPUT_TYPES = ("hidden", "submit", "reset", "button", "image")
# In a list box, a menu or a grid, the container handles the keyboard.
_ROLES_WITH_FOCUS = ("", "button", "link", "checkbox", "switch")


def check(file: File, context: Context) -> Iterator[Hit]:
    nodes = element_nodes(file)
    labels = _Labels(nodes)
    for node in nodes:
        if not node.is_component:
            for kind, message in _problems(node, labels):
                yield node.make_hit(kind, message)


def _problems(node: ElementNode, labels: "_Labels") -> Iterator[tuple[str, str]]:
    tag, tabindex = f"`<{node.tag}>`", (node.attributes.get("tabindex") or "").strip()
    if tabindex.isdecimal() and tabindex.strip("0"):
        yield "tabindex", f"tabindex {tabindex} takes this {tag} out of the page's order; use 0"
    if _is_mouse_only(node):
        remedy = "give it an `href`, or use `<button>`" if node.tag == "a" else "use `<button>`"
        yield "keyboard", f"this {tag} takes clicks, but the keyboard cannot reach it; {remedy}"
    if _lacks_alt(node) and _lacks_aria_name(node):
        yield "alt", f'this {tag} has no `alt`; write alt="" if it only decorates'
    if _needs_label(node) and _lacks_aria_name(node) and not labels.may_have_label(node):
        note = ", and a placeholder is none" if "placeholder" in node.attributes else ""
        yield "label", f"this {tag} has no label{note}"
    if node.tag == "button" and _lacks_aria_name(node) and _is_icon_only(node):
        yield "label", f"this {tag} has no text or `aria-label` to say what it does"


def _is_mouse_only(node: ElementNode) -> bool:
    role = node.attributes.get("role", "")
    return node.is_clickable and not node.is_control and role in _ROLES_WITH_FOCUS


def _lacks_aria_name(node: ElementNode) -> bool:
    return not node.may_have(*_LABEL_ATTRIBUTES) and not node.is_hidden


def _lacks_alt(node: ElementNode) -> bool:
    attributes = node.attributes
    is_image = node.tag == "img" or (node.tag, attributes.get("type")) == ("input", "image")
    is_link = node.tag == "area" and "href" in attributes
    is_decorative = attributes.get("role", "") in ("presentation", "none", None)  # None is unknown.
    return (is_image or is_link) and "alt" not in attributes and not is_decorative


def _needs_label(node: ElementNode) -> bool:
    if node.tag != "input":
        return node.tag in ("select", "textarea")
    input_type = node.attributes.get("type", "text")
    return input_type is not None and input_type.lower() not in _UNLABELLED_INPUT_TYPES


class _Labels:
    def __init__(self, nodes: Sequence[ElementNode]) -> None:
        self._target_ids = {node.attributes.get("for", "") for node in nodes} - {""}
        self._may_hold_label = cache(lambda form: any(map(_may_be_label, form.descendants)))

    def may_have_label(self, field: ElementNode) -> bool:
        """Whether the field may have a label. No label encloses a form, so look no higher."""
        ancestors = list(field.ancestors)
        form = next((node for node in ancestors if node.tag in ("form", "body")), None)
        within_form = ancestors[: ancestors.index(form)] if form else ancestors
        if any(node.tag == "label" or node.is_component for node in within_form):
            return True
        if "id" not in field.attributes:  # A bare check box is there to be put in a label.
            return field.attributes.get("type") in ("checkbox", "radio") and not ancestors
        # With an id, its label can come from another template.
        return self._may_target(field.attributes["id"]) or not form or self._may_hold_label(form)

    def _may_target(self, field_id: str | None) -> bool:
        """Whether some `for` may equal this id. None is a value computed at run time."""
        if field_id is None:
            return bool(self._target_ids)
        return field_id in self._target_ids or None in self._target_ids


def _may_be_label(node: ElementNode) -> bool:
    """Whether the node could render a label, as `{{ field.label_tag }}` does."""
    if not node.parent or node.parent.tag in ("select", "textarea", "option"):
        return False
    if node.is_dynamic or (node.tag == "label" and node.has_extra_attrs):
        return True
    return node.tag == VALUE and len(node.parent.children) > 1


def _is_icon_only(button: ElementNode) -> bool:
    """Whether the button holds just a picture. An empty one may be filled by a script or by CSS."""
    descendants = list(button.descendants)
    is_named = any(
        node.is_text
        or node.is_component
        or node.is_dynamic
        or node.may_have(*_LABEL_ATTRIBUTES, "alt")
        for node in descendants
    )
    has_picture = any(node.tag in ("svg", "i", "img") for node in descendants)
    is_labelled = "id" in button.attributes or any(n.tag == "label" for n in button.ancestors)
    return has_picture and not (is_named or is_labelled or button.is_dynamic)
