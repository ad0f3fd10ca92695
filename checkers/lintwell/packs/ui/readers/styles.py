"""Reads CSS and SCSS, in their own files or in a page. A plain "token" is one of tinycss2's."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import tinycss2

from lintwell.core.formats.documents import common_facts, document_text
from lintwell.core.formats.syntax_tree import Position
from lintwell.core.formats.text import UnreadableError
from lintwell.core.model.facts import Facts
from lintwell.packs.ui.facts import ColourPair, DesignToken, StyleValue, TokenOverride
from lintwell.packs.ui.readers.values import css_colour, css_size, size_in_pixels

_VENDORED_OR_BUILT = re.compile(r"\A\s*(?:@charset[^;]*;\s*)?/\*!|sourceMappingURL=")
_MAX_RULES_PER_LINE = 8
_SCSS_COMMENT = re.compile(r"""(?s)("[^"\n]*"|'[^'\n]*'|url\([^)]*\)|/\*.*?\*/)|//[^\n]*""")
_ROOT_SELECTOR = re.compile(
    r"(?:^|,|^@layer \w+ )\s*(?::root|html|body|:host|@theme\b.*)\s*(?:,|$)"
)
_THEME_SELECTOR = re.compile(
    r"(?<![a-z])(?:dark|light|theme|print|forced-colors|contrast)(?![a-z])"
)
_NON_TEXT_SELECTOR = re.compile(
    r"disabled|inactive|(?:\b|_|glyph)icon|svg|\bhr\b|:(?:before|after)|scrollbar"
)
_COLOUR_PROPERTY = re.compile(r"color$|^(?:background|border|outline|fill|stroke)|shadow$")
_BACKGROUND_PROPERTIES = ("background", "background-color")
_LARGE_TEXT_PX, _LARGE_BOLD_TEXT_PX = 24, 18.66


class _Declaration(NamedTuple):
    name: str
    tokens: Sequence[Any]
    """The value's tokens, without white space and flags such as `!important`."""
    origin: Position
    """The position in the file that the tokens' positions are relative to."""
    is_important: bool = False

    def position(self, token: Any) -> Position:
        line, column = self.origin
        shift = column - 1 if token.source_line == 1 else 0
        return line + token.source_line - 1, shift + token.source_column


def read_css(content: bytes) -> Facts:
    return _read_sheet(content, is_scss=False)


def read_scss(content: bytes) -> Facts:
    return _read_sheet(content, is_scss=True)


def _read_sheet(content: bytes, *, is_scss: bool) -> Facts:
    text, styles = document_text(content, "replace"), Styles()
    is_minified = text.count("}") > _MAX_RULES_PER_LINE * (text.count("\n") + 1)
    if not is_minified and not _VENDORED_OR_BUILT.search(text):
        styles.add_sheet(text, (1, 1), is_scss=is_scss)
    return {**common_facts(text), **styles.facts(is_shared=True)}


class Styles:
    def __init__(self) -> None:
        self._design_tokens: list[DesignToken] = []
        self._overridden_names: set[str] = set()
        self._values: list[StyleValue] = []
        self._colour_pairs: list[ColourPair] = []

    def facts(self, *, is_shared: bool) -> Facts:
        """Return what was read. An SCSS file that styles elements does not share its variables."""
        tokens = [
            token._replace(is_shared=is_shared and (token.name[0] == "-" or not self._values))
            for token in self._design_tokens
        ]
        overrides = list(map(TokenOverride, sorted(self._overridden_names)))
        return {
            DesignToken: tokens,
            TokenOverride: overrides,
            StyleValue: self._values,
            ColourPair: self._colour_pairs,
        }

    def add_sheet(self, text: str, origin: Position, *, is_scss: bool = False) -> None:
        if is_scss:
            text = _SCSS_COMMENT.sub(lambda match: match[1] or " " * len(match[0]), text)
        self.add_inline(text, "", origin)

    def add_inline(self, text: str, selector: str, origin: Position) -> None:
        try:
            self._add_rule(_tokenize(text), selector, origin)
        except RecursionError as error:
            raise UnreadableError("its styles are nested too deeply", *origin) from error

    def add_jsx_style(self, written: Iterable[tuple[str, str, Position]], selector: str) -> None:
        """Add a JSX style object, given each property's name, value and position."""
        block = [_Declaration(name, _strip_flags(_tokenize(css)), at) for name, css, at in written]
        self._add_block(block, selector)

    def _add_rule(self, tokens: Sequence[Any], selector: str, origin: Position) -> None:
        declarations = []
        for head, body in _statements(tokens):
            if body is not None:
                inner = " ".join(tinycss2.serialize(head).split())
                self._add_rule(body, f"{selector} {inner}".strip(), origin)
            elif ":" in head:
                name = tinycss2.serialize(head[: head.index(":")]).strip()
                value = _strip_flags(head[head.index(":") + 1 :])
                declarations.append(_Declaration(name, value, origin, is_important="!" in head))
        self._add_block(declarations, selector)

    def _add_block(self, declarations: Sequence[_Declaration], selector: str) -> None:
        # Later declarations win, and `!important` ones win over the rest.
        block = {d.name.lower(): d for d in sorted(declarations, key=lambda d: d.is_important)}
        is_paired = "color" in block and not block.keys().isdisjoint(_BACKGROUND_PROPERTIES)
        for declaration in declarations:
            if declaration.name.startswith("--") and not _ROOT_SELECTOR.search(selector):
                self._overridden_names.add(declaration.name)
            elif declaration.name.startswith(("--", "$")):
                self._design_tokens += _design_token(declaration, selector)
            elif not _THEME_SELECTOR.search(selector):
                self._values += _literals(declaration, selector, is_paired)
        if is_paired:
            self._colour_pairs += _colour_pair(block, selector)


def _tokenize(text: str) -> list[Any]:
    text = text.replace("\f", " ")  # CSS ends a line at a form feed, and editors do not.
    try:
        return list(tinycss2.parse_component_value_list(text, skip_comments=True))
    except ValueError as error:
        raise UnreadableError("its styles hold a number of thousands of digits") from error


def _strip_flags(tokens: Sequence[Any]) -> list[Any]:
    end = tokens.index("!") if "!" in tokens else len(tokens)
    return [token for token in tokens[:end] if token.type != "whitespace"]


def _statements(tokens: Sequence[Any]) -> Iterator[tuple[list[Any], Sequence[Any] | None]]:
    """Yield each statement's head and block, if any. tinycss2's parser stops at SCSS syntax."""
    head: list[Any] = []
    for token in tokens:
        is_block = token.type == "{} block" and head[-1:] != ["#"]
        if is_block or token == ";":
            yield head, token.content if is_block else None
            head = []
        else:
            head.append(token)
    yield head, None


def _design_token(declaration: _Declaration, selector: str) -> Iterator[DesignToken]:
    name, tokens = declaration.name, declaration.tokens
    is_global = name[0] == "-" or not selector
    if is_global and len(tokens) == 1 and (value := css_colour(tokens[0]) or css_size(tokens[0])):
        yield DesignToken(name, value, declaration.position(tokens[0])[0], is_shared=True)


def _literals(declaration: _Declaration, selector: str, is_paired: bool) -> Iterator[StyleValue]:
    """Yield the literals, except inside functions, such as `var()` fallbacks or gradient stops."""
    name = declaration.name.lower()
    for token in declaration.tokens:
        colour = css_colour(token) if _COLOUR_PROPERTY.search(name) else None
        if value := colour or css_size(token):
            position = declaration.position(token)
            yield StyleValue(value, token.serialize(), name, selector, is_paired, *position)


def _colour_pair(block: Mapping[str, _Declaration], selector: str) -> Iterator[ColourPair]:
    has_effect = {"background-image", "opacity", "filter", "text-shadow"} & block.keys()
    if has_effect or _NON_TEXT_SELECTOR.search(selector.lower()):
        return
    text = block["color"]
    backgrounds = [block[name] for name in block if name in _BACKGROUND_PROPERTIES]
    foreground, background = _opaque_colour(text), _opaque_colour(backgrounds[-1])
    if foreground and background and foreground != background:
        position = text.position(text.tokens[0])
        is_large_text = _is_large_text(block, selector)
        yield ColourPair(foreground, background, is_large_text, selector, *position)


def _opaque_colour(declaration: _Declaration) -> str | None:
    colour = css_colour(declaration.tokens[0]) if len(declaration.tokens) == 1 else None
    return colour if colour and len(colour) == len("#rrggbb") else None


def _is_large_text(block: Mapping[str, _Declaration], selector: str) -> bool:
    fonts = [block[name] for name in block if name in ("font", "font-size", "font-weight")]
    tokens = [token for font in fonts for token in font.tokens]
    is_bold = any(re.fullmatch(r"bold\w*|[7-9]00", token.serialize()) for token in tokens)
    for token in tokens:
        if size := size_in_pixels(token):
            return size >= (_LARGE_BOLD_TEXT_PX if is_bold else _LARGE_TEXT_PX)
    is_unknown = "font-size" in block  # Such as `clamp()` or `x-large`.
    return is_unknown or bool(re.search(r"\bh[1-3]\b", selector))
