"""EDN as a tree that keeps its places.

edn_format's lexer does the reading. Its parser is passed over, as it drops what a finding needs:
where a key stands, and that a map has it twice.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from edn_format import EDNDecodeError
from edn_format.edn_lex import lex

from lintwell.core.formats.text import UnreadableError

_COLLECTIONS = {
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
    """A keyword's is without its colon, and with the namespace that its map gives it."""
    items: Sequence["Form"] = ()

    @property
    def pairs(self) -> list[tuple["Form", "Form"]]:
        return list(zip(self.items[::2], self.items[1::2], strict=True)) if self.is_map else []

    @property
    def is_map(self) -> bool:
        return self.kind == "map"

    def at(self, keyword: str) -> "Form | None":
        return next((value for key, value in self.pairs if key.text == keyword), None)

    def keywords(self) -> Iterator["Form"]:
        """At any depth."""
        if self.kind == "keyword":
            yield self
        for item in self.items:
            yield from item.keywords()


def parse_edn(text: str) -> list[Form]:
    try:
        return _Parser(text).forms_until(None)
    except RecursionError as error:
        raise UnreadableError("it is nested too deeply") from error


class _Parser:
    def __init__(self, text: str) -> None:
        self._lexer = lex(text)
        self._starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]

    def forms_until(self, closer: str | None, opener: Any = None) -> list[Form]:
        forms = []
        while (token := self._token()) and token.type != closer:
            form = self._form(token)
            forms += [form] * (token.type != "DISCARD_TAG")
        if closer and not token:
            raise self._error(f"this `{opener.value}` is never closed", opener.lexpos)
        return forms

    def _form(self, token: Any) -> Form:
        match token.type:
            case "MAP_OR_SET_END" | "VECTOR_END" | "LIST_END":
                raise self._error(f"this `{token.value}` closes nothing", token.lexpos)
            case "TAG" | "DISCARD_TAG":
                return self._after(token)
            case "CARET":
                self._after(token)
                return self._after(token)
            case "MAP_NAMESPACE_TAG":
                return _qualified(self._after(token), token.value)
        kind, closer = _COLLECTIONS.get(token.type, (token.type.lower(), None))
        items = self.forms_until(closer, token) if closer else []
        if kind == "map" and len(items) % 2:
            raise self._error("this map has a key without a value", token.lexpos)
        text = token.value.name if kind == "keyword" else token.value if kind == "string" else ""
        last_line, _ = self._place(self._lexer.lexpos - 1)
        return Form(kind, *self._place(token.lexpos), last_line, text, items)

    def _after(self, prefix: Any) -> Form:
        while token := self._token():
            form = self._form(token)
            if token.type != "DISCARD_TAG":
                return form
        raise self._error("a value should follow this tag", prefix.lexpos)

    def _token(self) -> Any:
        try:
            return self._lexer.token()
        except (EDNDecodeError, ValueError, ArithmeticError) as error:
            is_open = self._lexer.lexdata[self._lexer.lexpos :].startswith('"')
            cause = "this string is never closed" if is_open else "this is not a value"
            raise self._error(cause, self._lexer.lexpos) from error

    def _place(self, offset: int) -> tuple[int, int]:
        line = bisect_right(self._starts, offset)
        return line, offset - self._starts[line - 1] + 1

    def _error(self, cause: str, offset: int) -> UnreadableError:
        return UnreadableError(f"it is not valid EDN: {cause}", *self._place(offset))


def _qualified(form: Form, namespace: str) -> Form:
    """In `#:a{:b 1, :_/c 2, :d/e 3}` the keys are `:a/b`, `:c` and `:d/e`."""

    def qualify(key: Form) -> Form:
        text = key.text.removeprefix("_/") if "/" in key.text else f"{namespace}/{key.text}"
        return key._replace(text=text) if key.kind == "keyword" else key

    return form._replace(items=[i for key, value in form.pairs for i in (qualify(key), value)])
