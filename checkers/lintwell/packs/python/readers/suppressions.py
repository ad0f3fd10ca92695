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

_END = sys.maxsize
_ANY = re.compile(r"lintwell|noqa|pylint", re.IGNORECASE)
_LINTWELL = re.compile(r"#\s*lintwell\s*:\s*ignore(-file)?(?:\s*\[([^\]]+)\]|\s*$|\s*#|\s+[-(])")
_NOQA = re.compile(
    r"#\s*(?:(?P<tool>flake8|ruff)\s*[:=]\s*)?noqa\b(?:\s*:\s*(?P<codes>(?:[A-Z]+\d+[,\s]*)+))?",
    re.IGNORECASE,
)
_PYLINT = re.compile(r"#.*\bpylint\s*:\s*(disable-next|disable|enable)\s*=\s*([\w\s,-]+)")
_PYLINT_SKIP = re.compile(r"#.*\bpylint\s*:\s*skip-file")


def read_suppressions(parsed: ParsedModule, lines: Lines) -> list[Suppression]:
    comments = [comment for comment in lines.comments if _ANY.search(comment.text)]
    return [
        *(found for comment in comments for found in _lintwell(comment, parsed, lines)),
        *(found for comment in comments for found in _noqa(comment, lines)),
        *_pylint(comments, parsed, lines),
    ]


def _lintwell(comment: Comment, parsed: ParsedModule, lines: Lines) -> Iterator[Suppression]:
    for whole_file, names in _LINTWELL.findall(comment.text):
        span = (1, _END) if whole_file else _statement(comment.line, parsed, lines)
        yield Suppression("lintwell", _words(names.replace("_", "-")), *span, comment[:2])


def _noqa(comment: Comment, lines: Lines) -> Iterator[Suppression]:
    for match in _NOQA.finditer(comment.text):
        codes = _words(match["codes"] or "")
        if not match["tool"]:
            yield Suppression("noqa", codes, *lines.joined(comment.line))
        elif comment.line not in lines.code and (codes or match["tool"].lower() == "flake8"):
            yield Suppression("noqa", codes, 1, _END)


def _pylint(comments: list[Comment], parsed: ParsedModule, lines: Lines) -> Iterator[Suppression]:
    pragmas = [
        (comment.line, match[1], name)
        for comment in comments
        if (match := _PYLINT.match(comment.text))
        for name in _words(match[2])
    ]
    if any(_PYLINT_SKIP.match(comment.text) for comment in comments):
        yield Suppression("pylint", ["all"], 1, _END)
    for line, verb, name in pragmas:
        if verb == "disable-next":
            yield Suppression("pylint", [name], line + 1, line + 1)
        elif verb == "disable":
            first, last = _pylint_span(line, parsed, lines)
            ends = [at for at, *what in pragmas if what == ["enable", name] and at > line]
            yield Suppression("pylint", [name], first, min([last, *ends]))


def _pylint_span(line: int, parsed: ParsedModule, lines: Lines) -> tuple[int, int]:
    """After code, a pragma covers that statement; on its own line, the rest of the block."""
    node = _innermost(line, parsed)
    if node is None:
        return (line if min(lines.source, default=_END) < line else 1), _END
    body = _parts(node, parsed)
    if line in lines.code or not body or line < first_line(body[0]):
        return first_line(node), node.end_lineno
    return line, node.end_lineno


def _statement(line: int, parsed: ParsedModule, lines: Lines) -> tuple[int, int]:
    """The simple statement, or the header of the compound one, that a line is part of."""
    node = _innermost(line, parsed)
    if node is None:
        return line, line
    first, last = first_line(node), node.end_lineno
    if body := _parts(node, parsed):
        last = max(lines.code.intersection(range(first, first_line(body[0]))), default=first)
    return (first, last) if line <= last else (line, line)


def _innermost(line: int, parsed: ParsedModule) -> Any:
    """The innermost statement or `except` clause around a line."""
    found = None
    parts: list[Any] = parsed.tree.body
    while around := [part for part in parts if first_line(part) <= line <= part.end_lineno]:
        found = around[0]
        parts = _parts(found, parsed)
    return found


def _parts(node: ast.AST, parsed: ParsedModule) -> list[Any]:
    """The statements inside one, except those that follow its colon, as in `def f(): ...`."""
    fields = ("body", "handlers", "orelse", "finalbody")
    owners = (node, *getattr(node, "cases", ()))
    parts = [part for owner in owners for field in fields for part in getattr(owner, field, ())]
    return [part for part in parts if not parsed.lines[part.lineno - 1][: part.col_offset].strip()]


def _words(text: str) -> list[str]:
    return re.findall(r"[\w-]+", text)
