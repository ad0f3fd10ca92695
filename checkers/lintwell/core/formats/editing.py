"""Edits of a file's text that keep every other byte: its encoding, mark and line ends."""

import codecs
import io
import re
import tokenize
from bisect import bisect_left
from collections.abc import Iterable

from lintwell.core.formats.text import with_newlines
from lintwell.core.model.edit import CannotFixError, Edit

_MARKS = {
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}


class EditableText:
    def __init__(self, content: bytes, *, is_python: bool = False) -> None:
        self._mark = next(filter(content.startswith, _MARKS), b"")
        self._encoding = _MARKS.get(self._mark, "utf-8")
        if is_python and not self._mark:
            self._encoding = tokenize.detect_encoding(io.BytesIO(content).readline)[0]
        try:
            self._raw = content[len(self._mark) :].decode(self._encoding)
        except UnicodeError as error:
            raise CannotFixError from error
        if self._encoded(self._raw) != content:
            raise CannotFixError
        self.text = with_newlines(self._raw)
        pairs = re.finditer("\r\n", self._raw)
        self._pairs = [match.start() - number for number, match in enumerate(pairs)]
        self._starts = [0, *(match.end() for match in re.finditer("\n", self.text))]

    def offset(self, line: int, column: int = 1) -> int:
        return self._starts[line - 1] + column - 1 if line <= len(self._starts) else len(self.text)

    def line(self, number: int) -> str:
        return self.text[self.offset(number) : self.offset(number + 1)].removesuffix("\n")

    def edited(self, edits: Iterable[Edit]) -> bytes:
        """Insertions at one place keep their order."""
        pieces, done = [], 0
        for start, end, text in sorted(edits, key=lambda edit: edit[:2]):
            first, last = (at + bisect_left(self._pairs, at) for at in (start, end))
            if first < done:
                raise CannotFixError
            pieces += [self._raw[done:first], text.replace("\n", self._newline(first))]
            done = last
        return self._encoded("".join([*pieces, self._raw[done:]]))

    def _newline(self, near: int) -> str:
        pattern = re.compile("\r\n|\r|\n")
        found = pattern.search(self._raw, near) or pattern.search(self._raw)
        return found[0] if found else "\n"

    def _encoded(self, text: str) -> bytes:
        try:
            return self._mark + text.encode(self._encoding)
        except UnicodeError as error:
            raise CannotFixError from error
