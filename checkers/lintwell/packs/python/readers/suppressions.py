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

_Suppressions = Iterator[Suppression]
_END_OF_FILE = sys.maxsize
_ANY_TOOL_NAME = re.compile(r"lintwell|noqa|pylint", re.IGNORECASE)
_IGNORE = re.compile(r"#\s*lintwell\s*:\s*ignore(-file)?(?:\s*\[([^\]]+)\]|\s*$|\s*#|\s+[-(])")
_NOQA = re.compile(
    r"#\s*(?:(?P<tool>flake8|ruff)\s*[:=]\s*)?noqa\b(?:\s*:\s*(?P<codes>(?:[A-Z]+\d+[,\s]*)+))?",
    re.IGNORECASE,
)
_PYLINT_PRAGMA = re.compile(r"#.*\bpylint\s*:\s*(disable-next|disable|enable)\s*=\s*([\w\s,-]+)")
_PYLINT_SKIP_FILE = re.compile(r"#.*\bpylint\s*:\s*skip-file")


def read_suppressions(parsed: ParsedModule, lines: Lines) -> list[Suppression]:
    comments = [comment for comment in lines.comments if _ANY_TOOL_NAME.search(comment.text)]
    suppressions: list[Suppression] = []
    for comment in comments:
        suppressions += _read_lintwell(comment, parsed, lines)
    for comment in comments:
        suppressions += _read_noqa(comment, lines)
    return [*suppressions, *_read_pylint(comments, parsed, lines)]


def _read_lintwell(comment: Comment, parsed: ParsedModule, lines: Lines) -> _Suppressions:
    for whole_file, names in _IGNORE.findall(comment.text):
        span = (1, _END_OF_FILE) if whole_file else _statement_span(comment.line, parsed, lines)
        yield Suppression("lintwell", _rule_names(names.replace("_", "-")), *span, comment[:2])


def _read_noqa(comment: Comment, lines: Lines) -> _Suppressions:
    for match in _NOQA.finditer(comment.text):
        codes = _rule_names(match["codes"] or "")
        if not match["tool"]:
            yield Suppression("noqa", codes, *lines.joined_span(comment.line))
        elif comment.line not in lines.code and (codes or match["tool"].lower() == "flake8"):
            yield Suppression("noqa", codes, 1, _END_OF_FILE)


def _read_pylint(comments: list[Comment], parsed: ParsedModule, lines: Lines) -> _Suppressions:
    pragmas = list(_pylint_pragmas(comments))
    if any(_PYLINT_SKIP_FILE.match(comment.text) for comment in comments):
        yield Suppression("pylint", ["all"], 1, _END_OF_FILE)
    for line, verb, name in pragmas:
        if verb == "disable-next":
            yield Suppression("pylint", [name], line + 1, line + 1)
        elif verb == "disable":
            start_line, end_line = _pylint_span(line, parsed, lines)
            enable_lines = [n for n, *rest in pragmas if rest == ["enable", name] and n > line]
            yield Suppression("pylint", [name], start_line, min([end_line, *enable_lines]))


def _pylint_pragmas(comments: list[Comment]) -> Iterator[tuple[int, str, str]]:
    for comment in comments:
        if match := _PYLINT_PRAGMA.match(comment.text):
            yield from ((comment.line, match[1], name) for name in _rule_names(match[2]))


def _pylint_span(line: int, parsed: ParsedModule, lines: Lines) -> tuple[int, int]:
    """Return the lines covered: the statement, or for a lone comment the rest of its block."""
    node = _innermost_node(line, parsed)
    if node is None:
        return (line if min(lines.source, default=_END_OF_FILE) < line else 1), _END_OF_FILE
    body = _children(node, parsed)
    if line in lines.code or not body or line < first_line(body[0]):
        return first_line(node), node.end_lineno
    return line, node.end_lineno


def _statement_span(line: int, parsed: ParsedModule, lines: Lines) -> tuple[int, int]:
    """Return the lines of the simple statement, or the compound one's header, at this line."""
    node = _innermost_node(line, parsed)
    if node is None:
        return line, line
    start_line, end_line = first_line(node), node.end_lineno
    if body := _children(node, parsed):
        header_lines = lines.code.intersection(range(start_line, first_line(body[0])))
        end_line = max(header_lines, default=start_line)
    return (start_line, end_line) if line <= end_line else (line, line)


def _innermost_node(line: int, parsed: ParsedModule) -> Any:
    """Return the innermost statement or `except` clause around a line."""
    innermost = None
    nodes: list[Any] = parsed.tree.body
    while around := [child for child in nodes if first_line(child) <= line <= child.end_lineno]:
        innermost = around[0]
        nodes = _children(innermost, parsed)
    return innermost


def _children(node: ast.AST, parsed: ParsedModule) -> list[Any]:
    """Return the nested statements that start a line, unlike the body of `def f(): ...`."""
    nodes: list[Any] = []
    for owner in (node, *getattr(node, "cases", ())):
        for field in ("body", "handlers", "orelse", "finalbody"):
            nodes += getattr(owner, field, ())
    return [n for n in nodes if not parsed.lines[n.lineno - 1][: n.col_offset].strip()]


def _rule_names(text: str) -> list[str]:
    return re.findall(r"[\w-]+", text)
