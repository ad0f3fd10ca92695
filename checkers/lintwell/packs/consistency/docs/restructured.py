"""reStructuredText, line by line: docutils knows neither Sphinx's roles nor the lines of spans."""

import re
from collections.abc import Iterator

from lintwell.core.formats.markdown import Block
from lintwell.core.model.documents import Link

_DIRECTIVE = re.compile(r"\s*\.\. +(?:\|[^|]+\| +)?([\w:-]+):: *(.*)")
_COMMENT = re.compile(r"\s*\.\.(?: +[^_\[|]|$)")
_RULER = re.compile(r"([^\w\s])\1{2,}\s*")
_CODE = frozenset({"code", "code-block", "sourcecode", "console", "doctest", "testcode"})
_FILES = frozenset({"figure", "image", "include", "literalinclude"})
_OBJECTS = frozenset({"attribute", "class", "data", "exception", "function", "method", "module"})
_HISTORY = frozenset(
    {"deprecated", "raw", "todo", "versionadded", "versionchanged", "versionremoved"}
)
_SPAN = re.compile(
    r"``(.+?)``|:(?:py:)?(?:attr|class|data|envvar|exc|file|func|meth|mod|obj):`(?:[^`<]*<)?~?([^`>!]+)>?`"
)
_LINK = re.compile(r"<([^<>\s:]+)>`__?|^\s*\.\. _[^:]+: +([^\s:]+)$")


class Restructured:
    def __init__(self, text: str) -> None:
        self.lines = text.split("\n")
        self.blocks: list[Block] = []
        self.links: list[Link] = []
        self.spans: list[tuple[str, int]] = []
        self.described: list[str] = []
        number = 0
        while number < len(self.lines):
            number += 1 + self._read(number + 1, self.lines[number])

    def headings(self) -> Iterator[tuple[int, str, int]]:
        """The level, text and line of each. A style has the level at which it first appears."""
        styles: dict[tuple[str, bool], int] = {}
        rows = zip(["", *self.lines], self.lines, self.lines[1:], strict=False)
        for number, (above, title, below) in enumerate(rows, 1):
            if title.strip() and _RULER.fullmatch(below) and not _RULER.fullmatch(title):
                style = below[0], above == below
                yield styles.setdefault(style, len(styles) + 1), title, number

    def _read(self, number: int, line: str) -> int:
        """Take in one line, and say how many of the next belong to it."""
        if directive := _DIRECTIVE.match(line):
            return self._directive(number, *directive.groups())
        if _COMMENT.match(line):
            return len(self._body(number))
        if line.lstrip().startswith(">>>"):
            session = list(_until_blank(self.lines[number - 1 : number + 200]))
            self.blocks.append(Block("pycon", "\n".join(session), number))
            return len(session) - 1
        self.spans += [(match[1] or match[2], number) for match in _SPAN.finditer(line)]
        for match in _LINK.finditer(re.sub("``.+?``", lambda code: " " * len(code[0]), line)):
            self.links.append(
                Link(
                    (match[1] or match[2]).partition("?")[0],
                    number,
                    match.start(match.lastindex or 0) + 1,
                )
            )
        return self._code(number, "") if line.rstrip().endswith("::") else 0

    def _directive(self, number: int, name: str, argument: str) -> int:
        if name in _CODE:
            return self._code(number, argument.strip().lower() or "console" * (name == "console"))
        if name in ("autoclass", "autoexception", "autofunction", "automodule"):
            self.spans.append((argument.partition("(")[0].strip(), number))
        if name.removeprefix("py:") in _OBJECTS:
            self.described += argument.partition("(")[0].strip().split(".")
        if name in _FILES and ":" not in argument:
            self.links.append(
                Link(argument.strip(), number, self.lines[number - 1].rfind(argument) + 1)
            )
        return len(self._body(number)) if name in _HISTORY else 0

    def _code(self, number: int, language: str) -> int:
        body = self._body(number)
        options = len(list(_until_blank(body)))
        self.blocks.append(Block(language, "\n".join(body[options:]), number + 1 + options))
        return len(body)

    def _body(self, number: int) -> list[str]:
        """The lines after this one that are indented further than its text."""
        line = self.lines[number - 1]
        depth = len(line) - len(re.sub(r"^\s*(?:[-*]|\d+\.|#\.)?\s*(?=\S)", "", line))
        end = number
        while end < len(self.lines) and not self.lines[end][: depth + 1].strip():
            end += 1
        return self.lines[number:end]


def _until_blank(lines: list[str]) -> Iterator[str]:
    for line in lines:
        if not line.strip():
            return
        yield line
