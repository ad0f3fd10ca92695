"""Parsing Python source, and explaining why a file cannot be parsed."""

import ast
import re
import sys
import warnings

from lintwell.core.formats.text import UnreadableError
from lintwell.core.model.versions import Version
from lintwell.packs.python.readers.encoding import decode_source

_MAX_FILE_BYTES = 8 << 20
"""A syntax tree takes up to several hundred times the memory of its source."""
_RUNNING_PYTHON = Version(*sys.version_info[:2])

# Patterns for new syntax on the line where an older parser reports an error, newest first.
_NEW_SYNTAX = (
    (Version(3, 15), "a lazy import", r"^\s*lazy\s+(import|from)\s"),
    (Version(3, 14), "a template string", r"""(?i)(?<![\w"'%\\])(t|rt|tr)["']"""),
    # With a variable after the comma, it is Python 2.
    (Version(3, 14), "`except` without parentheses", r"^\s*except\b[^(]*,\s*(\w+\.)*[A-Z]\w*:"),
    (Version(3, 13), "a type parameter default", r"\b(def|class|type)\s+\w+\[[^\]]*="),
    (Version(3, 12), "a type parameter list", r"\b(def|class|type)\s+\w+\s*\["),
    (Version(3, 12), "a `type` statement", r"^\s*type\s+\w+\s*="),
    (
        Version(3, 12),
        "an f-string with its own quotes or a backslash inside the braces",
        r"""(?i)\b(?:f|rf|fr)(["'])(?:(?!\1).)*\{(?:(?!\1)[^}])*(?:\1.*\1|\\).*\}""",
    ),
    (Version(3, 12), "an f-string with a line break inside the braces", r"""\bf["'].*\{[^}"']*$"""),
)


class ParsedModule:
    def __init__(self, text: str, tree: ast.Module) -> None:
        self.text = text
        self.tree = tree
        # Not splitlines(): Python does not end a line at a form feed or U+2028.
        self.lines = text.split("\n")

    def column(self, node: ast.stmt | ast.expr | ast.excepthandler) -> int:
        """Return the column in characters from 1; `ast` counts UTF-8 bytes from 0."""
        line = self.lines[node.lineno - 1]
        if line.isascii():
            return node.col_offset + 1
        return len(line.encode()[: node.col_offset].decode(errors="ignore")) + 1


def parse(content: bytes) -> ParsedModule:
    if len(content) > _MAX_FILE_BYTES:
        raise UnreadableError(f"it is larger than {_MAX_FILE_BYTES >> 20} MB; exclude it")
    text = decode_source(content)
    if "\0" in text:
        raise UnreadableError("it holds a NUL byte", text.count("\n", 0, text.index("\0")) + 1)
    try:
        return ParsedModule(text, parse_quietly(text))
    except SyntaxError as error:
        lines = text.removesuffix("\n").split("\n")
        line = min(max(error.lineno or 1, 1), len(lines))
        cause = _explain_syntax_error(error, lines[line - 1])
        raise UnreadableError(cause, line, max(error.offset or 1, 1)) from error
    except UnicodeEncodeError as error:
        raise UnreadableError("its declared encoding yields a lone surrogate") from error
    except (RecursionError, MemoryError) as error:
        cause = f"it is nested too deeply for Python {_RUNNING_PYTHON}, or memory ran out"
        raise UnreadableError(cause) from error


def parse_quietly(text: str) -> ast.Module:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # An invalid escape is for the project's own linter.
        return ast.parse(text)


def _explain_syntax_error(error: SyntaxError, line: str) -> str:
    for version, feature, pattern in _NEW_SYNTAX:
        if version > _RUNNING_PYTHON and re.search(pattern, line[:500]):
            return (
                f"{feature} is too new for Python {_RUNNING_PYTHON}, which runs lintwell; "
                f"run lintwell on Python {version} or later (in pre-commit, set language_version)"
            )
    return f"{error.msg} (parsed with Python {_RUNNING_PYTHON})"
