"""Edits a file's text and keeps every other byte: its encoding, BOM and line endings."""

import codecs
import io
import re
import tokenize
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from lintwell.core.formats.text import normalize_newlines
from lintwell.core.model.edit import CannotFixError, Edit, ProposedFix, Reason
from lintwell.core.model.finding import Finding

_BOM_ENCODINGS = {
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}


class EditableText:
    def __init__(self, content: bytes, *, is_python: bool = False) -> None:
        self._bom = next(filter(content.startswith, _BOM_ENCODINGS), b"")
        self._encoding = _BOM_ENCODINGS.get(self._bom, "utf-8")
        if is_python and not self._bom:
            self._encoding = tokenize.detect_encoding(io.BytesIO(content).readline)[0]
        try:
            self._raw = content[len(self._bom) :].decode(self._encoding)
        except UnicodeError as error:
            raise CannotFixError(f"the file is not valid {self._encoding}") from error
        if self._encode(self._raw) != content:
            raise CannotFixError("saving the file in its encoding would change other bytes")
        self.text = normalize_newlines(self._raw)
        crlfs = re.finditer("\r\n", self._raw)
        self._crlf_offsets = [match.start() - number for number, match in enumerate(crlfs)]
        self._line_starts = [0, *(match.end() for match in re.finditer("\n", self.text))]

    def offset(self, line: int, column: int = 1) -> int:
        if line > len(self._line_starts):
            return len(self.text)
        return self._line_starts[line - 1] + column - 1

    def line(self, number: int) -> str:
        return self.text[self.offset(number) : self.offset(number + 1)].removesuffix("\n")

    def edited(self, edits: Iterable[Edit]) -> bytes:
        """Return the file's bytes after the edits. Insertions at one offset keep their order."""
        pieces, copied_up_to = [], 0
        for start, end, text in sorted(edits, key=lambda edit: (edit.start, edit.end)):
            raw_start = start + bisect_left(self._crlf_offsets, start)
            raw_end = end + bisect_left(self._crlf_offsets, end)
            if raw_start < copied_up_to:
                raise CannotFixError("two edits in the file overlap")
            new_text = text.replace("\n", self._newline_near(raw_start))
            pieces += [self._raw[copied_up_to:raw_start], new_text]
            copied_up_to = raw_end
        return self._encode("".join([*pieces, self._raw[copied_up_to:]]))

    def _newline_near(self, offset: int) -> str:
        pattern = re.compile("\r\n|\r|\n")
        match = pattern.search(self._raw, offset) or pattern.search(self._raw)
        return match[0] if match else "\n"

    def _encode(self, text: str) -> bytes:
        try:
            return self._bom + text.encode(self._encoding)
        except UnicodeError as error:
            raise CannotFixError(f"the new text cannot be written in {self._encoding}") from error


class FileFix:
    """Collects the edits to one file, with the reason for each that is unsafe or impossible."""

    def __init__(self, path: str, document: EditableText) -> None:
        self._path = path
        self._document = document
        self.edits: list[Edit] = []
        self._fixed: list[Finding] = []
        self._unsafe: list[Reason] = []
        self._left: list[Reason] = []

    @contextmanager
    def attempt(self, *findings: Finding) -> Iterator[None]:
        """Leave these findings to a person if the block raises `CannotFixError`."""
        try:
            yield
        except CannotFixError as error:
            self._left += [Reason(finding, error.reason) for finding in findings]

    def add(self, edits: Iterable[Edit], *findings: Finding, unsafe: str | None = None) -> None:
        """Add the edits that remove these findings. `unsafe` says how they may break the code."""
        self.edits += list(edits)
        self._fixed += findings
        if unsafe:
            self._unsafe += [Reason(finding, unsafe) for finding in findings]

    def proposed(self) -> ProposedFix:
        contents = {self._path: self._document.edited(self.edits)}
        return ProposedFix(contents, self._fixed, self._unsafe, self._left)
