"""Parses EDN, Clojure's data format, into a tree of values (forms) that keeps their positions.

It uses edn_format's lexer but not its parser, which drops positions and duplicate keys.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from edn_format import EDNDecodeError
from edn_format.edn_lex import lex

from lintwell.core.formats.text import UnreadableError

_KIND_AND_CLOSER = {
    "MAP_START": ("map", "MAP_OR_SET_END"),
    "SET_START": ("set", "MAP_OR_SET_END"),
    "VECTOR_START": ("vector", "VECTOR_END"),
    "LIST_START": ("list", "LIST_END"),
}


class Form(NamedTuple):
    kind: str
    """`keyword`, `string`, `map`, `vector` and so on."""
    line: int
    column: int
    last_line: int
    text: str = ""
    """A string's value, or a keyword's name with its namespace and without its colon."""
    items: Sequence["Form"] = ()

    @property
    def pairs(self) -> list[tuple["Form", "Form"]]:
        return list(zip(self.items[::2], self.items[1::2], strict=True)) if self.is_map else []

    @property
    def is_map(self) -> bool:
        return self.kind == "map"

    def at(self, keyword: str) -> "Form | None":
        return next((value for key, value in self.pairs if key.text == keyword), None)

    def keywords_at_any_depth(self) -> Iterator["Form"]:
        if self.kind == "keyword":
            yield self
        for item in self.items:
            yield from item.keywords_at_any_depth()


def parse_edn(text: str) -> list[Form]:
    try:
        return _Parser(text).forms_until(None)
    except RecursionError as error:
        raise UnreadableError("it is nested too deeply") from error


class _Parser:
    def __init__(self, text: str) -> None:
        self._lexer = lex(text)
        self._line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]

    def forms_until(self, closer: str | None, opener: Any = None) -> list[Form]:
        forms = []
        while (token := self._next_token()) and token.type != closer:
            form = self._form(token)
            if token.type != "DISCARD_TAG":
                forms.append(form)
        if closer and not token:
            raise self._error(f"this `{opener.value}` is never closed", opener.lexpos)
        return forms

    def _form(self, token: Any) -> Form:
        match token.type:
            case "MAP_OR_SET_END" | "VECTOR_END" | "LIST_END":
                raise self._error(f"this `{token.value}` closes nothing", token.lexpos)
            case "TAG" | "DISCARD_TAG":
                return self._form_after(token)
            case "CARET":  # `^metadata value`
                self._form_after(token)
                return self._form_after(token)
            case "MAP_NAMESPACE_TAG":
                return _with_namespace(self._form_after(token), token.value)
        kind, closer = _KIND_AND_CLOSER.get(token.type, (token.type.lower(), None))
        items = self.forms_until(closer, token) if closer else []
        if kind == "map" and len(items) % 2:
            raise self._error("this map has a key without a value", token.lexpos)
        text = token.value if kind == "string" else ""
        if kind == "keyword":
            text = token.value.name
        last_line, _ = self._position(self._lexer.lexpos - 1)
        return Form(kind, *self._position(token.lexpos), last_line, text, items)

    def _form_after(self, prefix: Any) -> Form:
        while token := self._next_token():
            form = self._form(token)
            if token.type != "DISCARD_TAG":
                return form
        raise self._error("a value should follow this tag", prefix.lexpos)

    def _next_token(self) -> Any:
        try:
            return self._lexer.token()
        except (EDNDecodeError, ValueError, ArithmeticError) as error:
            is_string = self._lexer.lexdata[self._lexer.lexpos :].startswith('"')
            cause = "this string is never closed" if is_string else "this is not a value"
            raise self._error(cause, self._lexer.lexpos) from error

    def _position(self, offset: int) -> tuple[int, int]:
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    def _error(self, cause: str, offset: int) -> UnreadableError:
        return UnreadableError(f"it is not valid EDN: {cause}", *self._position(offset))


def _with_namespace(form: Form, namespace: str) -> Form:
    """Add a map's namespace to its keys: `#:a{:b 1, :_/c 2, :d/e 3}` has `:a/b`, `:c`, `:d/e`."""
    items = []
    for key, value in form.pairs:
        text = key.text.removeprefix("_/") if "/" in key.text else f"{namespace}/{key.text}"
        items += [key._replace(text=text) if key.kind == "keyword" else key, value]
    return form._replace(items=items)
