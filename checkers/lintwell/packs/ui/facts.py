"""The facts of web pages, components and style sheets."""

from collections.abc import Mapping
from typing import NamedTuple

TEXT = "#text"
VALUE = "#value"
"""An expression, which is most likely text."""
MARKUP = "#markup"
"""A template tag, a branch, a slot or an expression that could make any elements."""


class Element(NamedTuple):
    """An element, a component or one of the kinds above. They come in the order of the source."""

    tag: str
    parent: int | None
    line: int = 0
    column: int = 0
    attributes: Mapping[str, str | None] = {}
    """By their names in HTML. None is a value that is worked out at run time."""
    is_open: bool = False
    """It may have more attributes: from a spread, a template tag or a directive."""


class Token(NamedTuple):
    """A custom property of the whole page, or an SCSS variable of the whole file."""

    name: str
    value: str
    """A colour or a size, in the one form that all its spellings have."""
    line: int
    is_shared: bool
    """Other files can use it."""


class Override(NamedTuple):
    """A custom property that a theme or a part of the page sets anew."""

    name: str


class StyleValue(NamedTuple):
    """A literal colour or size."""

    value: str
    text: str
    property: str
    selector: str
    is_paired: bool
    """Its rule sets the colours of both text and background."""
    line: int
    column: int


class ColourPair(NamedTuple):
    """Opaque colours of text and of its background, set side by side."""

    foreground: str
    background: str
    is_large: bool
    selector: str
    line: int
    column: int
