"""Comments that silence rules: lintwell's own, `noqa` and pylint's."""

import ast
import re
import sys
from collections.abc import Iterator
from typing import Any

from lintwell.core.model.facts import Suppression
from lintwell.packs.python.readers.lines import Comment, Lines
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.walk import first_line

_EOF = sys.maxsize
_ANY_TOOL = re.compile(r"lintwell|noqa|pylint", re.IGNORECASE)
_LINTWELL = re.compile(r"#\s*lintwell\s*:\s*ignore(-file)?(?:\s*\[([^\]]+)\]|\s*$|\s*#|\s+[-(])")
_NOQA = re.compile(
    r"#\s*(?:(?P<tool>flake8|ruff)\s*[:=]\s*)?noqa\b(?:\s*:\s*(?P<codes>(?:[A-Z]+\d+[,\s]*)+))?",
    re.IGNORECASE,
)
_PYLINT = re.compile(r"#.*\bpylint\s*:\s*(disable-next|disable|enable)\s*=\s*([\w\s,-]+)")
_PYLINT_SKIP = re.compile(r"#.*\bpylint\s*:\s*skip-file")


def read_suppressions(parsed: ParsedModule, lines: Lines) -> list[Suppression]:
    comments = [comment for comment in lines.comments if _ANY_TOOL.search(comment.text)]
    suppressions: list[Suppression] = []
    for comment in comments:
        suppressions += _lintwell(comment, parsed, lines)
    for comment in comments:
        suppressions += _noqa(comment, lines)
    return [*suppressions, *_pylint(comments, parsed, lines)]


def _lintwell(comment: Comment, parsed: ParsedModule, lines: Lines) -> Iterator[Suppression]:
    for whole_file, names in _LINTWELL.findall(comment.text):
        span = (1, _EOF) if whole_file else _statement_span(comment.line, parsed, lines)
        yield Suppression("lintwell", _words(names.replace("_", "-")), *span, comment[:2])


def _noqa(comment: Comment, lines: Lines) -> Iterator[Suppression]:
    for match in _NOQA.finditer(comment.text):
        codes = _words(match["codes"] or "")
        if not match["tool"]:
            yield Suppression("noqa", codes, *lines.joined_span(comment.line))
        elif comment.line not in lines.code and (codes or match["tool"].lower() == "flake8"):
            yield Suppression("noqa", codes, 1, _EOF)


def _pylint(comments: list[Comment], parsed: ParsedModule, lines: Lines) -> Iterator[Suppression]:
    pragmas = list(_pylint_pragmas(comments))
    if any(_PYLINT_SKIP.match(comment.text) for comment in comments):
        yield Suppression("pylint", ["all"], 1, _EOF)
    for line, verb, name in pragmas:
        if verb == "disable-next":
            yield Suppression("pylint", [name], line + 1, line + 1)
        elif verb == "disable":
            first, last = _pylint_span(line, parsed, lines)
            ends = [end for end, *pragma in pragmas if pragma == ["enable", name] and end > line]
            yield Suppression("pylint", [name], first, min([last, *ends]))


def _pylint_pragmas(comments: list[Comment]) -> Iterator[tuple[int, str, str]]:
    for comment in comments:
        if match := _PYLINT.match(comment.text):
            yield from ((comment.line, match[1], name) for name in _words(match[2]))


def _pylint_span(line: int, parsed: ParsedModule, lines: Lines) -> tuple[int, int]:
    """Return the lines covered: the statement, or for a lone comment the rest of its block."""
    node = _innermost(line, parsed)
    if node is None:
        return (line if min(lines.source, default=_EOF) < line else 1), _EOF
    body = _children(node, parsed)
    if line in lines.code or not body or line < first_line(body[0]):
        return first_line(node), node.end_lineno
    return line, node.end_lineno


def _statement_span(line: int, parsed: ParsedModule, lines: Lines) -> tuple[int, int]:
    """Return the lines of the simple statement, or the compound one's header, at this line."""
    node = _innermost(line, parsed)
    if node is None:
        return line, line
    first, last = first_line(node), node.end_lineno
    if body := _children(node, parsed):
        last = max(lines.code.intersection(range(first, first_line(body[0]))), default=first)
    return (first, last) if line <= last else (line, line)


def _innermost(line: int, parsed: ParsedModule) -> Any:
    """Return the innermost statement or `except` clause around a line."""
    innermost = None
    parts: list[Any] = parsed.tree.body
    while around := [part for part in parts if first_line(part) <= line <= part.end_lineno]:
        innermost = around[0]
        parts = _children(innermost, parsed)
    return innermost


def _children(node: ast.AST, parsed: ParsedModule) -> list[Any]:
    """Return the nested statements that start a line, unlike the body of `def f(): ...`."""
    parts: list[Any] = []
    for owner in (node, *getattr(node, "cases", ())):
        for field in ("body", "handlers", "orelse", "finalbody"):
            parts += getattr(owner, field, ())
    return [part for part in parts if not parsed.lines[part.lineno - 1][: part.col_offset].strip()]


def _words(text: str) -> list[str]:
    return re.findall(r"[\w-]+", text)
