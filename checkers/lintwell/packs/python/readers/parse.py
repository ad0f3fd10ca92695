"""Parsing Python source, and explaining why a file cannot be parsed."""

import ast
import sys
import warnings

from lintwell.core.formats.text import UnreadableError
from lintwell.core.model.versions import NEWEST_KNOWN, Version
from lintwell.packs.python.readers.encoding import decode_source
from lintwell.packs.python.readers.size import MAX_BYTES, MAX_TOKENS, has_too_many_tokens

_RUNNING_PYTHON = Version(*sys.version_info[:2])
# These errors are the tokenizer's, which means the same by them in every version.
_NOT_ABOUT_NEW_SYNTAX = ("was never closed", "indent", "tabs")


class ParsedModule:
    def __init__(self, text: str, tree: ast.Module, *, is_native: bool = True) -> None:
        self.may_have_new_strings = not is_native or _RUNNING_PYTHON >= (3, 12)
        """Whether it can hold f-strings that 3.11 refuses. Then their parts have true positions."""
        self.text = text
        self.tree = tree
        # Not splitlines(): Python does not end a line at a form feed or U+2028.
        self.lines = text.split("\n")

    def text_between(self, start: tuple[int, int], end: tuple[int, int]) -> str:
        """Return the text between two positions, each a line and a column as `ast` counts them."""
        lines = [line.encode() for line in self.lines[start[0] - 1 : end[0]]]
        lines[-1] = lines[-1][: end[1]]
        return b"\n".join(lines)[start[1] :].decode(errors="ignore")

    def column(self, node: ast.stmt | ast.expr | ast.excepthandler) -> int:
        """Return the column in characters from 1; `ast` counts UTF-8 bytes from 0."""
        line = self.lines[node.lineno - 1]
        if line.isascii():
            return node.col_offset + 1
        return len(line.encode()[: node.col_offset].decode(errors="ignore")) + 1


def parse(content: bytes) -> ParsedModule:
    if len(content) > MAX_BYTES:
        raise UnreadableError(f"it is larger than {MAX_BYTES >> 20} MB; exclude it")
    text = decode_source(content)
    if "\0" in text:
        raise UnreadableError("it holds a NUL byte", text.count("\n", 0, text.index("\0")) + 1)
    try:
        return parse_text(text)
    except SyntaxError as error:
        lines = text.removesuffix("\n").split("\n")
        line = min(max(error.lineno or 1, 1), len(lines))
        raise UnreadableError(error.msg, line, max(error.offset or 1, 1)) from error
    except UnicodeEncodeError as error:
        raise UnreadableError("its declared encoding yields a lone surrogate") from error
    except RecursionError as error:
        raise UnreadableError("it is nested too deeply") from error


def parse_text(text: str) -> ParsedModule:
    """Parse the syntax of any Python up to the newest known, whichever one is running."""
    try:
        return ParsedModule(text, parse_quietly(text))
    except SyntaxError as error:
        if _RUNNING_PYTHON >= NEWEST_KNOWN or "too many" in error.msg:
            raise
        own_error = error
    from lintwell.packs.python.readers.newer_syntax import parse_newer

    try:
        with warnings.catch_warnings(action="ignore"):
            return ParsedModule(text, parse_newer(text), is_native=False)
    except SyntaxError as error:
        is_further = (error.lineno or 0) > (own_error.lineno or 0)
        is_misled = is_further and not any(
            words in own_error.msg for words in _NOT_ABOUT_NEW_SYNTAX
        )
        raise (error if is_misled else own_error) from None


def parse_quietly(text: str) -> ast.Module:
    """Parse with the running Python alone. An invalid escape is for the project's own linter."""
    if isinstance(text, str) and has_too_many_tokens(text):
        raise SyntaxError(f"it has too many tokens (over {MAX_TOKENS:,}); exclude it")
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(text)
