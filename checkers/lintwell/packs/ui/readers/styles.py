"""CSS and SCSS, in files of their own or inside a page."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import tinycss2

from lintwell.core.formats.documents import common_facts, document_text
from lintwell.core.formats.text import UnreadableError
from lintwell.core.model.facts import Facts
from lintwell.packs.ui.facts import ColourPair, Override, StyleValue, Token
from lintwell.packs.ui.readers.syntax import Place
from lintwell.packs.ui.readers.values import colour_of, pixels, size_of

_MADE_ELSEWHERE = re.compile(r"\A\s*(?:@charset[^;]*;\s*)?/\*!|sourceMappingURL=")
_MINIFIED = 8
"""In rules for each line."""
_SCSS_COMMENT = re.compile(r"""(?s)("[^"\n]*"|'[^'\n]*'|url\([^)]*\)|/\*.*?\*/)|//[^\n]*""")
_WHOLE_PAGE = re.compile(r"(?:^|,|^@layer \w+ )\s*(?::root|html|body|:host|@theme\b.*)\s*(?:,|$)")
_OTHER_THEME = re.compile(r"(?<![a-z])(?:dark|light|theme|print|forced-colors|contrast)(?![a-z])")
_NOT_FOR_READING = re.compile(
    r"disabled|inactive|(?:\b|_|glyph)icon|svg|\bhr\b|:(?:before|after)|scrollbar"
)
_TAKES_COLOUR = re.compile(r"color$|^(?:background|border|outline|fill|stroke)|shadow$")
_BACKGROUNDS = ("background", "background-color")
_LARGE, _LARGE_IF_BOLD = 24, 18.66


class _Declaration(NamedTuple):
    name: str
    tokens: Sequence[Any]
    """Without white space and flags such as `!important`."""
    origin: Place
    """Where the text starts that the tokens count their places in."""
    is_forced: bool = False

    def place(self, token: Any) -> Place:
        line, column = self.origin
        shift = column - 1 if token.source_line == 1 else 0
        return line + token.source_line - 1, shift + token.source_column


def read_css(content: bytes) -> Facts:
    return _read(content, is_scss=False)


def read_scss(content: bytes) -> Facts:
    return _read(content, is_scss=True)


def _read(content: bytes, *, is_scss: bool) -> Facts:
    text, styles = document_text(content, "replace"), Styles()
    is_minified = text.count("}") > _MINIFIED * (text.count("\n") + 1)
    if not is_minified and not _MADE_ELSEWHERE.search(text):
        styles.add_sheet(text, (1, 1), is_scss=is_scss)
    return {**common_facts(text), **styles.facts(is_shared=True)}


class Styles:
    def __init__(self) -> None:
        self._tokens: list[Token] = []
        self._overrides: set[str] = set()
        self._values: list[StyleValue] = []
        self._pairs: list[ColourPair] = []

    def facts(self, *, is_shared: bool) -> Facts:
        """An SCSS file that styles things keeps its variables to itself."""
        tokens = [
            token._replace(is_shared=is_shared and (token.name[0] == "-" or not self._values))
            for token in self._tokens
        ]
        overrides = list(map(Override, sorted(self._overrides)))
        return {
            Token: tokens,
            Override: overrides,
            StyleValue: self._values,
            ColourPair: self._pairs,
        }

    def add_sheet(self, text: str, origin: Place, *, is_scss: bool = False) -> None:
        if is_scss:
            text = _SCSS_COMMENT.sub(lambda found: found[1] or " " * len(found[0]), text)
        self.add_inline(text, "", origin)

    def add_inline(self, text: str, selector: str, origin: Place) -> None:
        try:
            self._add_rule(_tokenized(text), selector, origin)
        except RecursionError as error:
            raise UnreadableError("its styles are nested too deeply", *origin) from error

    def add_object(self, written: Iterable[tuple[str, str, Place]], selector: str) -> None:
        """Of names, values and the places of those."""
        declarations = (_Declaration(n, _bare(_tokenized(text)), at) for n, text, at in written)
        self._add_block(list(declarations), selector)

    def _add_rule(self, tokens: Sequence[Any], selector: str, origin: Place) -> None:
        declarations = []
        for head, body in _statements(tokens):
            if body is not None:
                inner = " ".join(tinycss2.serialize(head).split())
                self._add_rule(body, f"{selector} {inner}".strip(), origin)
            elif ":" in head:
                name = tinycss2.serialize(head[: head.index(":")]).strip()
                value = _bare(head[head.index(":") + 1 :])
                declarations.append(_Declaration(name, value, origin, is_forced="!" in head))
        self._add_block(declarations, selector)

    def _add_block(self, declarations: Sequence[_Declaration], selector: str) -> None:
        block = {
            each.name.lower(): each for each in sorted(declarations, key=lambda d: d.is_forced)
        }
        is_paired = "color" in block and not block.keys().isdisjoint(_BACKGROUNDS)
        for declaration in declarations:
            if declaration.name.startswith("--") and not _WHOLE_PAGE.search(selector):
                self._overrides.add(declaration.name)
            elif declaration.name.startswith(("--", "$")):
                self._tokens += _token(declaration, selector)
            elif not _OTHER_THEME.search(selector):
                self._values += _values(declaration, selector, is_paired)
        self._pairs += _pair(block, selector) if is_paired else ()


def _tokenized(text: str) -> list[Any]:
    try:  # CSS ends a line at a form feed, and editors do not.
        return list(
            tinycss2.parse_component_value_list(text.replace("\f", " "), skip_comments=True)
        )
    except ValueError as error:
        raise UnreadableError("its styles hold a number of thousands of digits") from error


def _bare(tokens: Sequence[Any]) -> list[Any]:
    end = tokens.index("!") if "!" in tokens else len(tokens)
    return [token for token in tokens[:end] if token.type != "whitespace"]


def _statements(tokens: Sequence[Any]) -> Iterator[tuple[list[Any], Sequence[Any] | None]]:
    """Each with its block, if it has one. tinycss2's own parser stops at what SCSS adds."""
    head: list[Any] = []
    for token in tokens:
        is_block = token.type == "{} block" and head[-1:] != ["#"]
        if is_block or token == ";":
            yield head, token.content if is_block else None
            head = []
        else:
            head.append(token)
    yield head, None


def _token(declaration: _Declaration, selector: str) -> Iterator[Token]:
    name, tokens = declaration.name, declaration.tokens
    is_global = name[0] == "-" or not selector
    if is_global and len(tokens) == 1 and (value := colour_of(tokens[0]) or size_of(tokens[0])):
        yield Token(name, value, declaration.place(tokens[0])[0], is_shared=True)


def _values(declaration: _Declaration, selector: str, is_paired: bool) -> Iterator[StyleValue]:
    """Not those inside a function: a fallback of `var()` or a stop of a gradient is no choice."""
    name = declaration.name.lower()
    for token in declaration.tokens:
        if value := (colour_of(token) if _TAKES_COLOUR.search(name) else None) or size_of(token):
            place = declaration.place(token)
            yield StyleValue(value, token.serialize(), name, selector, is_paired, *place)


def _pair(block: Mapping[str, _Declaration], selector: str) -> Iterator[ColourPair]:
    text, behind = block["color"], [each for name, each in block.items() if name in _BACKGROUNDS]
    is_covered = {"background-image", "opacity", "filter", "text-shadow"} & block.keys()
    if is_covered or _NOT_FOR_READING.search(selector.lower()):
        return
    fore, back = _opaque(text), _opaque(behind[-1])
    if fore and back and fore != back:
        yield ColourPair(
            fore, back, _is_large(block, selector), selector, *text.place(text.tokens[0])
        )


def _opaque(declaration: _Declaration) -> str | None:
    colour = colour_of(declaration.tokens[0]) if len(declaration.tokens) == 1 else None
    return colour if colour and len(colour) == len("#rrggbb") else None


def _is_large(block: Mapping[str, _Declaration], selector: str) -> bool:
    fonts = (each for name, each in block.items() if name in ("font", "font-size", "font-weight"))
    tokens = [token for each in fonts for token in each.tokens]
    is_bold = any(re.fullmatch(r"bold\w*|[7-9]00", token.serialize()) for token in tokens)
    if size := next(filter(None, map(pixels, tokens)), None):
        return size >= (_LARGE_IF_BOLD if is_bold else _LARGE)
    is_unknown = "font-size" in block  # As `clamp()` or `x-large` is.
    return is_unknown or bool(re.search(r"\bh[1-3]\b", selector))
