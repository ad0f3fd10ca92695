"""Finds the code cells in a notebook's JSON, and where each of their lines is in the file."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from lintwell.core.formats.text import UnreadableError, normalize_newlines
from lintwell.core.formats.toml import table_at, to_list, value_at

# Inside a string every quote is escaped, so no output can match.
_SOURCE_KEY = re.compile(r'"(?:source|input)"\s*:\s*')
_STRING = re.compile(r'"((?:[^"\\]++|\\.)*+)"')
_LINE_END_OR_ESCAPE = re.compile(r"(?P<end>\\r\\n|\\[nr])|\\.")
_DECODER = json.JSONDecoder()


class CodeCell(NamedTuple):
    number: int
    lines: list[str]
    positions: list[tuple[int, int]]
    """The line and column in the file at which each line starts."""
    is_meant_to_run: bool


class Document:
    """A notebook of format 3 or 4."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._content = _load(text)
        self._keys = _SOURCE_KEY.finditer(text)
        # The place up to which the file's lines have been counted.
        self._offset, self._line, self._line_start = 0, 1, 0

    @property
    def is_python_3(self) -> bool:
        """Whether its kernel runs Python 3. One that names no language is taken to."""
        metadata = table_at(self._content, "metadata")
        kernel, info = table_at(metadata, "kernelspec"), table_at(metadata, "language_info")
        # The version is no guide, since PyCharm writes 2.7 there whatever the kernel is.
        if kernel.get("name") == "python2":
            return False
        return _is_python(kernel.get("language") or info.get("name") or metadata.get("language"))

    def code_cells(self) -> Iterator[CodeCell]:
        for number, cell in enumerate(self._cells(), 1):
            source = value_at(cell, "source") or value_at(cell, "input")
            if not source:
                continue
            start, end = self._find(source)
            if cell.get("cell_type") != "code":
                continue
            parts = source if isinstance(source, list) else [source]
            if not all(isinstance(part, str) for part in parts):
                raise UnreadableError(f"the source of cell {number} is not text", *self._at(start))
            lines = normalize_newlines("".join(parts)).split("\n")
            positions = [self._at(offset) for offset in _line_starts(self._text, start, end)]
            positions += [self._at(end)] * len(lines)  # An empty last line has no start.
            yield CodeCell(number, lines, positions[: len(lines)], _is_meant_to_run(cell))

    def code(self) -> str:
        return "\n".join(line for cell in self.code_cells() for line in cell.lines)

    def _cells(self) -> list[Any]:
        cells = []
        for sheet in to_list(self._content.get("worksheets")) or [self._content]:
            cells += to_list(value_at(sheet, "cells"))
        return cells

    def _find(self, source: object) -> tuple[int, int]:
        """Return the range of the text in which the next cell's source is written."""
        for key in self._keys:
            value, end = _DECODER.raw_decode(self._text, key.end())
            if value == source:
                return key.end(), end
        return self._offset, self._offset

    def _at(self, offset: int) -> tuple[int, int]:
        """Return the line and column of an offset, which is not before the last one asked for."""
        if line_ends := self._text.count("\n", self._offset, offset):
            self._line += line_ends
            self._line_start = self._text.rindex("\n", self._offset, offset) + 1
        self._offset = offset
        return self._line, offset - self._line_start + 1


def _load(text: str) -> dict[str, Any]:
    try:
        content = json.loads(text)
    except json.JSONDecodeError as error:
        raise UnreadableError(f"not valid JSON: {error.msg}", error.lineno, error.colno) from error
    except (RecursionError, ValueError) as error:
        raise UnreadableError("it is nested too deeply, or a number is too long") from error
    if not isinstance(content, dict) or not isinstance(content.get("cells", []), list):
        raise UnreadableError("it is JSON, but has no list of cells")
    return content


def _is_python(language: object) -> bool:
    return not language or "python" in str(language).lower()


def _is_meant_to_run(cell: dict[str, Any]) -> bool:
    """Whether it is a cell of Python that is not marked as failing on purpose."""
    if "raises-exception" in to_list(value_at(cell, "metadata", "tags")):
        return False
    language = cell.get("language") or value_at(cell, "metadata", "vscode", "languageId")
    return _is_python(language)


def _line_starts(text: str, start: int, end: int) -> Iterator[int]:
    """Yield the offset at which each line starts, in a JSON string or a list of them."""
    is_line_open = False
    for string in _STRING.finditer(text, start, end):
        offset, string_end = string.span(1)
        for escape in _LINE_END_OR_ESCAPE.finditer(text, offset, string_end):
            if escape["end"]:
                if not is_line_open:
                    yield offset
                offset, is_line_open = escape.end(), False
        if offset < string_end and not is_line_open:
            yield offset
            is_line_open = True
