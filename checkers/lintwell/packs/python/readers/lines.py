"""Which lines hold code, and where the comments are."""

import ast
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.walk import Walk, first_line

# The text has parsed, so finding its strings is enough to tell which `#` starts a comment. On
# Python 3.11 the tokenize module would take several times as long as parsing did.
STRING_OR_COMMENT = re.compile(
    r"""
      \#[^\n]*
    | \"\"\" (?: [^"\\]++ | \\. | "(?!"") )*+ \"\"\"
    | ''' (?: [^'\\]++ | \\. | '(?!'') )*+ '''
    | " (?: [^"\\\n]++ | \\. )*+ "
    | ' (?: [^'\\\n]++ | \\. )*+ '
    """,
    re.VERBOSE | re.DOTALL,
)


class Comment(NamedTuple):
    line: int
    column: int
    text: str


class Lines:
    def __init__(self, parsed: ParsedModule, walk: Walk) -> None:
        self._texts = parsed.lines
        self.comments: list[Comment] = []
        self._starting_in_string: set[int] = set()
        self._scan_strings_and_comments(parsed.text)
        self.code = {
            number
            for number, line in enumerate(parsed.lines, 1)
            if (text := line.lstrip()) and (text[0] != "#" or number in self._starting_in_string)
        }
        """The numbers of the lines that hold something besides white space and comments."""
        self.source = self.code.difference(self._docstring_lines(walk))
        """The numbers of the lines of code that are not docstrings."""
        self._sorted = sorted(self.source)

    def count(self, start_line: int, end_line: int) -> int:
        """Return the number of source lines in this range, which includes both ends."""
        return bisect_right(self._sorted, end_line) - bisect_left(self._sorted, start_line)

    def count_in(self, node: ast.stmt) -> int:
        return self.count(first_line(node), node.end_lineno or node.lineno)

    def joined_span(self, end_line: int) -> tuple[int, int]:
        """Return the range of lines that multi-line strings or backslashes join to `end_line`."""
        start_line = end_line
        while start_line in self._starting_in_string or self._ends_in_backslash(start_line - 1):
            start_line -= 1
        return start_line, end_line

    def _ends_in_backslash(self, line: int) -> bool:
        return line in self.code and self._texts[line - 1].endswith("\\")

    def _scan_strings_and_comments(self, text: str) -> None:
        line, position = 1, 0
        for match in STRING_OR_COMMENT.finditer(text):
            token = match[0]
            if token[0] != "#" and "\n" not in token:
                continue
            line += text.count("\n", position, match.start())
            position = match.start()
            if token[0] == "#":
                self.comments.append(Comment(line, position - text.rfind("\n", 0, position), token))
            else:
                self._starting_in_string.update(range(line + 1, line + 1 + token.count("\n")))

    def _docstring_lines(self, walk: Walk) -> Iterator[int]:
        """Yield the lines filled by a bare string, such as a function's or an attribute's docs."""
        for node, _, _ in walk.find(ast.Expr):
            if isinstance(node.value, ast.Constant) and isinstance(node.value.value, str):
                start_line, end_line = node.lineno, node.end_lineno or node.lineno
                before = self._texts[start_line - 1].encode()[: node.col_offset].strip()
                after = self._texts[end_line - 1].encode()[node.end_col_offset :].lstrip(b" \t;")
                if before:
                    start_line += 1
                if after and not after.startswith(b"#"):
                    end_line -= 1
                yield from range(start_line, end_line + 1)
