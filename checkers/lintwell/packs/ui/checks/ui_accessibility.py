from collections.abc import Iterator, Sequence
from functools import cache

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.ui.elements import Node, nodes_of
from lintwell.packs.ui.facts import VALUE

_NAMES = ("aria-label", "aria-labelledby", "title")
_NEED_NO_LABEL = ("hidden", "submit", "reset", "button", "image", None)
# In a list box, a menu or a grid, the container takes the keys.
_ROLES_WITH_FOCUS = ("", "button", "link", "checkbox", "switch")


def check(file: File, context: Context) -> Iterator[Hit]:
    nodes = nodes_of(file)
    labels = _Labels(nodes)
    for node in nodes:
        for kind, message in _faults(node, labels) if not node.is_component else ():
            yield node.hit(kind, message)


def _faults(node: Node, labels: "_Labels") -> Iterator[tuple[str, str]]:
    tag, order = f"`<{node.tag}>`", (node.attributes.get("tabindex") or "").strip()
    if order.isdecimal() and order.strip("0"):
        yield "tabindex", f"tabindex {order} takes this {tag} out of the page's order; use 0"
    if _is_out_of_reach(node):
        remedy = "give it an `href`, or use `<button>`" if node.tag == "a" else "use `<button>`"
        yield "keyboard", f"this {tag} takes clicks, but the keyboard cannot reach it; {remedy}"
    if _lacks_alt(node) and _is_nameless(node):
        yield "alt", f'this {tag} has no `alt`; write alt="" if it only decorates'
    if _is_field(node) and _is_nameless(node) and not labels.may_name(node):
        aside = ", and a placeholder is none" * ("placeholder" in node.attributes)
        yield "label", f"this {tag} has no label{aside}"
    if node.tag == "button" and _is_nameless(node) and _is_wordless(node):
        yield "label", f"this {tag} has no text or `aria-label` to say what it does"


def _is_out_of_reach(node: Node) -> bool:
    role = node.attributes.get("role", "")
    return node.is_clickable and not node.is_control and role in _ROLES_WITH_FOCUS


def _is_nameless(node: Node) -> bool:
    return not node.may_have(*_NAMES) and not node.is_hidden


def _lacks_alt(node: Node) -> bool:
    own = node.attributes
    is_image = node.tag == "img" or (node.tag, own.get("type")) == ("input", "image")
    is_link = node.tag == "area" and "href" in own
    is_decor = own.get("role", "") in ("presentation", "none", None)
    return (is_image or is_link) and "alt" not in own and not is_decor


def _is_field(node: Node) -> bool:
    kind = node.attributes.get("type", "text")
    is_input = node.tag == "input" and (kind and kind.lower()) not in _NEED_NO_LABEL
    return is_input or node.tag in ("select", "textarea")


class _Labels:
    def __init__(self, nodes: Sequence[Node]) -> None:
        self._targets = {node.attributes.get("for", "") for node in nodes} - {""}
        self._is_incomplete = cache(lambda form: any(map(_may_be_label, form.descendants)))

    def may_name(self, field: Node) -> bool:
        """A label cannot hold a form, so what is around that does not matter."""
        around = list(field.ancestors)
        form = next((node for node in around if node.tag in ("form", "body")), None)
        inner = around[: around.index(form)] if form else around
        if any(node.tag == "label" or node.is_component for node in inner):
            return True
        if "id" not in field.attributes:  # A bare check box is there to be put in a label.
            return field.attributes.get("type") in ("checkbox", "radio") and not around
        # With an id, its label can come from another template.
        return self._may_point_at(field.attributes["id"]) or not form or self._is_incomplete(form)

    def _may_point_at(self, name: str | None) -> bool:
        return bool(self._targets) if name is None else not self._targets.isdisjoint((name, None))


def _may_be_label(node: Node) -> bool:
    """As `{{ field.label_tag }}` is."""
    if not node.parent or node.parent.tag in ("select", "textarea", "option"):
        return False
    is_loose = node.tag == VALUE and len(node.parent.children) > 1
    return node.is_unknown or is_loose or (node.tag == "label" and node.is_open)


def _is_wordless(button: Node) -> bool:
    """An empty one may be filled by a script or a style sheet, so it needs to have a picture."""
    inside = list(button.descendants)
    is_named = any(
        node.is_text or node.is_component or node.is_unknown or node.may_have(*_NAMES, "alt")
        for node in inside
    )
    has_picture = any(node.tag in ("svg", "i", "img") for node in inside)
    is_labelled = "id" in button.attributes or any(n.tag == "label" for n in button.ancestors)
    return has_picture and not (is_named or is_labelled or button.is_unknown)
