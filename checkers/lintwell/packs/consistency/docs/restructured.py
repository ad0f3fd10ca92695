"""A reStructuredText parser, because docutils has no Sphinx roles or inline line numbers."""

import re
from collections.abc import Iterator
from itertools import takewhile

from lintwell.core.formats.markdown import CodeBlock
from lintwell.core.model.documents import Link

_DIRECTIVE = re.compile(r"\s*\.\. +(?:\|[^|]+\| +)?([\w:-]+):: *(.*)")
_COMMENT = re.compile(r"\s*\.\.(?: +[^_\[|]|$)")
_UNDERLINE = re.compile(r"([^\w\s])\1{2,}\s*")
_CODE_DIRECTIVES = frozenset({"code", "code-block", "sourcecode", "console", "doctest", "testcode"})
_FILE_DIRECTIVES = frozenset({"figure", "image", "include", "literalinclude"})
_OBJECT_DIRECTIVES = {"attribute", "class", "data", "exception", "function", "method", "module"}
_SKIPPED_DIRECTIVES = frozenset(
    {"deprecated", "raw", "todo", "versionadded", "versionchanged", "versionremoved"}
)
_INLINE_CODE = re.compile(
    r"``(.+?)``|:(?:py:)?(?:attr|class|data|envvar|exc|file|func|meth|mod|obj):`(?:[^`<]*<)?~?([^`>!]+)>?`"
)
_LINK = re.compile(r"<([^<>\s:]+)>`__?|^\s*\.\. _[^:]+: +([^\s:]+)$")


class RestructuredText:
    def __init__(self, text: str) -> None:
        self.lines = text.split("\n")
        self.blocks: list[CodeBlock] = []
        self.links: list[Link] = []
        self.spans: list[tuple[str, int]] = []
        """The text and the line number of each piece of inline code."""
        self.described_names: list[str] = []
        index = 0
        while index < len(self.lines):
            index += 1 + self._read_line(index + 1, self.lines[index])

    def headings(self) -> Iterator[tuple[int, str, int]]:
        """Yield each heading's level, text and line. Styles rank in order of first appearance."""
        styles: dict[tuple[str, bool], int] = {}
        rows = zip(["", *self.lines], self.lines, self.lines[1:], strict=False)
        for number, (above, title, below) in enumerate(rows, 1):
            if title.strip() and _UNDERLINE.fullmatch(below) and not _UNDERLINE.fullmatch(title):
                style = below[0], above == below
                yield styles.setdefault(style, len(styles) + 1), title, number

    def _read_line(self, number: int, line: str) -> int:
        """Read one line. Like each `_read_*`, return how many following lines belong to it."""
        if directive := _DIRECTIVE.match(line):
            return self._read_directive(number, *directive.groups())
        if _COMMENT.match(line):
            return len(self._indented_lines_after(number))
        if line.lstrip().startswith(">>>"):
            session = list(takewhile(str.strip, self.lines[number - 1 : number + 200]))
            self.blocks.append(CodeBlock("pycon", "\n".join(session), number))
            return len(session) - 1
        self.spans += [(match[1] or match[2], number) for match in _INLINE_CODE.finditer(line)]
        for match in _LINK.finditer(re.sub("``.+?``", lambda code: " " * len(code[0]), line)):
            target = (match[1] or match[2]).partition("?")[0]
            self.links.append(Link(target, number, match.start(match.lastindex or 0) + 1))
        return self._read_code(number, "") if line.rstrip().endswith("::") else 0

    def _read_directive(self, number: int, name: str, argument: str) -> int:
        if name in _CODE_DIRECTIVES:
            default_language = "console" if name == "console" else ""
            return self._read_code(number, argument.strip().lower() or default_language)
        if name in ("autoclass", "autoexception", "autofunction", "automodule"):
            self.spans.append((argument.partition("(")[0].strip(), number))
        if name.removeprefix("py:") in _OBJECT_DIRECTIVES:
            self.described_names += argument.partition("(")[0].strip().split(".")
        if name in _FILE_DIRECTIVES and ":" not in argument:
            column = self.lines[number - 1].rfind(argument) + 1
            self.links.append(Link(argument.strip(), number, column))
        return len(self._indented_lines_after(number)) if name in _SKIPPED_DIRECTIVES else 0

    def _read_code(self, number: int, language: str) -> int:
        body = self._indented_lines_after(number)
        start = len(list(takewhile(str.strip, body)))  # The directive's options come first.
        self.blocks.append(CodeBlock(language, "\n".join(body[start:]), number + 1 + start))
        return len(body)

    def _indented_lines_after(self, number: int) -> list[str]:
        line = self.lines[number - 1]
        indent = len(line) - len(re.sub(r"^\s*(?:[-*]|\d+\.|#\.)?\s*(?=\S)", "", line))
        end = number
        while end < len(self.lines) and not self.lines[end][: indent + 1].strip():
            end += 1
        return self.lines[number:end]
