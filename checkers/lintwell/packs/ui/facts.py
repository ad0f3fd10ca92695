"""The records that are read from web files. A pseudo-tag stands for what is not an element."""

from collections.abc import Mapping
from typing import NamedTuple

TEXT = "#text"
VALUE = "#value"
"""The pseudo-tag of a template expression, which most likely renders text."""
MARKUP = "#markup"
"""The pseudo-tag of a template tag, branch, slot or expression that could render any elements."""


class Element(NamedTuple):
    """An element, a component or a pseudo-tag. `parent` indexes the file's list of elements."""

    tag: str
    parent: int | None
    line: int = 0
    column: int = 0
    attributes: Mapping[str, str | None] = {}
    """The values by their HTML names. A value that is computed at run time is None."""
    has_extra_attrs: bool = False
    """Whether a spread, a template tag or a directive may add attributes."""


class DesignToken(NamedTuple):
    """A named colour or size: a page-wide CSS custom property, or a file-wide SCSS variable."""

    name: str
    value: str
    """The colour or size, normalized."""
    line: int
    is_shared: bool
    """Whether other files can use the token."""


class TokenOverride(NamedTuple):
    """A custom property that a theme or a part of the page redefines."""

    name: str


class StyleValue(NamedTuple):
    """A literal colour or size. `value` is its normalized form, and `text` is as written."""

    value: str
    text: str
    property: str
    selector: str
    is_paired: bool
    """Whether its CSS rule sets both the text colour and the background."""
    line: int
    column: int


class ColourPair(NamedTuple):
    """An opaque text colour and background colour that one CSS rule sets."""

    foreground: str
    background: str
    is_large_text: bool
    selector: str
    line: int
    column: int
