"""Each framework's way to write an attribute, as HTML would have it."""

import re
from collections.abc import Iterable

_BOUND = re.compile(r"(?:v-bind:|x-bind:|ng-attr-|th:|bind:|[:.]|\[(?:attr\.)?)([\w-]+)[\w.\]]*")
_EVENT = re.compile(r"(?:v-on:|x-on:|on:|@|\(|ng-|on)click\b(.*)")
_MAY_ADD_ANY = re.compile(
    r"v-bind$|x-bind$|[:@]\[|use:|v-(?!if|else|for|show|model|on|bind|slot|t\b|text|html|cloak)"
)
_FILLS = re.compile(
    r"[vx]-(?:t|text|html)$|(?:dangerouslyset)?inner(?:html|text)$|.*(?:i18n|l10n)|ng-bind"
)
_BRANCHES = re.compile(r"v-(?:if|else|for|show)|x-(?:if|for|show)|\*ng|ng-(?:if|show|repeat)")
_ONLY_STOPS = re.compile(r"\W*(?:[^=]*=>\W*)?\w+\.(?:stopPropagation|preventDefault)\(\)\W*")
_CLASS = ("class", "classname")
_RENAMED = {"htmlfor": "for", "classname": "class", "routerlink": "href"}
_LONGEST = 200
_KEPT = frozenset(
    {"alt", "class", "contenteditable", "controls", "for", "hidden", "href", "id"}
    | {"inert", "placeholder", "role", "style", "tabindex", "title", "type", "is"}
    | {"aria-hidden", "aria-label", "aria-labelledby", "aria-level", "children"}
)


def normalized(written: Iterable[tuple[str, str | None]]) -> tuple[dict[str, str | None], bool]:
    """Those that a rule asks about, and whether there may be more.

    `children` stands for any attribute that fills the element, `if` for any that may leave it out.
    """
    attributes: dict[str, str | None] = {}
    is_open = False
    for spelling, value in written:
        name = spelling.lower()
        is_open |= bool(_MAY_ADD_ANY.match(name))
        if bound := _BOUND.fullmatch(name):
            name, value = bound[1], value if keeps_code(bound[1]) else _literal(value)
        if name in _CLASS:
            value = f"{attributes.get('class', '')} {value or ''}"
        attributes |= _meaning(name, value and value[:_LONGEST])
    return attributes, is_open


def _meaning(name: str, value: str | None) -> dict[str, str | None]:
    if event := _EVENT.match(name):
        return _handler(event[1], value)
    if _FILLS.match(name):
        return {"children": None}
    if _BRANCHES.match(name):
        return {"if": None}
    name = _RENAMED.get(name, name)
    return {name: value} if name in _KEPT else {}


def keeps_code(name: str) -> bool:
    """Whether an expression says something by its words, though its value is unknown."""
    return "click" in name.lower() or name.lower() in _CLASS


def _literal(expression: str | None) -> str | None:
    found = re.fullmatch(r"\s*(?:(-?\d+)|'([^']*)')\s*", expression or "")
    return (found[1] or found[2]) if found else None


def _handler(modifiers: str, code: str | None) -> dict[str, str | None]:
    """One that only stops the event, or waits for a click elsewhere, offers nothing to click."""
    is_idle = code in ("", "undefined", "null") or (
        code is not None and _ONLY_STOPS.fullmatch(code)
    )
    is_in_support_folder = re.search(r"self|outside|away|capture|window|document", modifiers)
    return {} if is_idle or is_in_support_folder else {"onclick": None}
