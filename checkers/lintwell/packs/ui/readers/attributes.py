"""Translates each framework's attribute syntax to plain HTML attributes."""

import re
from collections.abc import Iterable

_BINDING = re.compile(r"(?:v-bind:|x-bind:|ng-attr-|th:|bind:|[:.]|\[(?:attr\.)?)([\w-]+)[\w.\]]*")
_CLICK_EVENT = re.compile(r"(?:v-on:|x-on:|on:|@|\(|ng-|on)click\b(.*)")
_ADDS_ATTRIBUTES = re.compile(
    r"v-bind$|x-bind$|[:@]\[|use:|v-(?!if|else|for|show|model|on|bind|slot|t\b|text|html|cloak)"
)
_SETS_CONTENT = re.compile(
    r"[vx]-(?:t|text|html)$|(?:dangerouslyset)?inner(?:html|text)$|.*(?:i18n|l10n)|ng-bind"
)
_IF_OR_LOOP = re.compile(r"v-(?:if|else|for|show)|x-(?:if|for|show)|\*ng|ng-(?:if|show|repeat)")
_ONLY_STOPS_EVENT = re.compile(r"\W*(?:[^=]*=>\W*)?\w+\.(?:stopPropagation|preventDefault)\(\)\W*")
_CLASS_ATTRIBUTES = ("class", "classname")
_HTML_NAMES = {"htmlfor": "for", "classname": "class", "routerlink": "href"}
_MAX_VALUE_LENGTH = 200
_CHECKED_ATTRIBUTES = frozenset(
    {"alt", "class", "contenteditable", "controls", "for", "hidden", "href", "id"}
    | {"inert", "placeholder", "role", "style", "tabindex", "title", "type", "is"}
    | {"aria-hidden", "aria-label", "aria-labelledby", "aria-level", "children"}
)


def html_attributes(
    written: Iterable[tuple[str, str | None]],
) -> tuple[dict[str, str | None], bool]:
    """Return the attributes that the rules use, and whether a directive may add more.

    `children` stands for any attribute that fills the element, `if` for any that may leave it out.
    """
    attributes: dict[str, str | None] = {}
    has_extra_attrs = False
    for written_name, value in written:
        name = written_name.lower()
        has_extra_attrs |= bool(_ADDS_ATTRIBUTES.match(name))
        if bound := _BINDING.fullmatch(name):
            name = bound[1]
            if not needs_source_text(name):
                value = _literal_value(value)
        if name in _CLASS_ATTRIBUTES:
            value = f"{attributes.get('class', '')} {value or ''}"
        attributes |= _as_html(name, value[:_MAX_VALUE_LENGTH] if value else value)
    return attributes, has_extra_attrs


def _as_html(name: str, value: str | None) -> dict[str, str | None]:
    if event := _CLICK_EVENT.match(name):
        return {"onclick": None} if _handles_click(event[1], value) else {}
    if _SETS_CONTENT.match(name):
        return {"children": None}
    if _IF_OR_LOOP.match(name):
        return {"if": None}
    name = _HTML_NAMES.get(name, name)
    return {name: value} if name in _CHECKED_ATTRIBUTES else {}


def needs_source_text(name: str) -> bool:
    """Whether this attribute's expression is useful as text, though its value is unknown."""
    return "click" in name.lower() or name.lower() in _CLASS_ATTRIBUTES


def _literal_value(expression: str | None) -> str | None:
    match = re.fullmatch(r"\s*(?:(-?\d+)|'([^']*)')\s*", expression or "")
    return (match[1] or match[2]) if match else None


def _handles_click(modifiers: str, code: str | None) -> bool:
    """Whether a handler does more than stop the event, or wait for a click elsewhere."""
    if code in ("", "undefined", "null") or (code and _ONLY_STOPS_EVENT.fullmatch(code)):
        return False
    return not re.search(r"self|outside|away|capture|window|document", modifiers)
