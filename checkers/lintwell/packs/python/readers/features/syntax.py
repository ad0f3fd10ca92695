"""Finds the syntax that Python 3.8 cannot parse."""

import ast
import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

from lintwell.packs.python.facts import NewFeature
from lintwell.packs.python.readers import nodes
from lintwell.packs.python.readers.lines import STRING_OR_COMMENT
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.walk import DEFS, Walk, dotted

_Found = Iterator[tuple[Any, int, str]]
"""Each node, with the minor version that first parses it and a phrase for it."""

_BY_KIND = {
    ast.Match: (10, "a `match` statement"),
    ast.TryStar: (11, "`except*`"),
    nodes.TypeAlias: (12, "a `type` statement"),
    nodes.TemplateStr: (14, "a template string"),
}


def read_new_syntax(parsed: ParsedModule, walk: Walk) -> Iterator[NewFeature]:
    found = chain(
        ((node, *_BY_KIND[type(node)]) for node, _, _ in walk.find(*_BY_KIND)),
        _definitions(walk),
        _statements(parsed, walk),
        _stars(parsed, walk),
        _walruses(parsed, walk),
        _f_strings(parsed, walk) if parsed.may_have_new_strings else (),
    )
    for node, minor, phrase in found:
        yield NewFeature("syntax", phrase, minor, node.lineno, parsed.column(node))


def _definitions(walk: Walk) -> _Found:
    for parameter, _, (owner, _, _) in walk.find(*nodes.TYPE_PARAMETERS):
        if getattr(parameter, "default_value", None):
            yield parameter, 13, "a default for a type parameter"
        if not isinstance(owner, nodes.TypeAlias) and parameter is owner.type_params[0]:
            yield owner, 12, "a list of type parameters"
    for definition, _, _ in walk.find(*DEFS, ast.ClassDef):
        for decorator in getattr(definition, "decorator_list", ()):
            if not dotted(decorator.func if isinstance(decorator, ast.Call) else decorator):
                yield decorator, 9, "a decorator that is not a name or a call of one"


def _statements(parsed: ParsedModule, walk: Walk) -> _Found:
    for statement, _, _ in walk.find(ast.Import, ast.ImportFrom):
        if getattr(statement, "is_lazy", False):
            yield statement, 15, "a lazy import"
    for handler, _, _ in walk.find(ast.ExceptHandler):
        if isinstance(handler.type, ast.Tuple) and not _has_brackets(handler.type, parsed):
            yield handler, 14, "`except` with several types and no brackets"
    for block, _, _ in walk.find(ast.With, ast.AsyncWith):
        if _has_bracketed_items(block, parsed):
            yield block, 9, "a `with` whose items are in brackets"


def _walruses(parsed: ParsedModule, walk: Walk) -> _Found:
    for walrus, _, (parent, _, _) in walk.find(ast.NamedExpr):
        if getattr(parent, "slice", None) is walrus or isinstance(parent, ast.Set):
            before = parsed.text_between(_start(parent), _start(walrus))
            if not before.rstrip().endswith("("):
                minor, place = (9, "set") if isinstance(parent, ast.Set) else (10, "subscript")
                yield walrus, minor, f"`:=` without brackets in a {place}"


def _stars(parsed: ParsedModule, walk: Walk) -> _Found:
    for star, _, (parent, _, (owner, _, _)) in walk.find(ast.Starred):
        if getattr(parent, "elt", None) is star:
            yield star, 15, "`*` in a comprehension"
        elif isinstance(parent, ast.arg):
            yield star, 11, "`*` in an annotation"
        elif isinstance(parent, ast.Tuple) and not _has_brackets(parent, parsed):
            if getattr(owner, "slice", None) is parent:
                yield star, 11, "`*` in a subscript"
            elif getattr(owner, "iter", None) is parent:
                yield star, 9, "`*` after a loop's `in`"
    for comprehension, _, _ in walk.find(ast.DictComp):
        if comprehension.value is None:
            yield comprehension, 15, "`**` in a comprehension"


def _f_strings(parsed: ParsedModule, walk: Walk) -> _Found:
    """Before 3.12 an f-string was first read as an ordinary string, and only then taken apart."""
    for string, _, (parent, _, _) in walk.find(ast.JoinedStr):
        if getattr(parent, "format_spec", None) is not string:
            yield from (
                (string, 12, f"an f-string with {what}") for what in _new_parts(string, parsed)
            )


def _new_parts(string: ast.JoinedStr, parsed: ParsedModule) -> Iterator[str]:
    start = _start(string)
    source = parsed.text_between(start, _end(string))
    tokens = [match.span() for match in STRING_OR_COMMENT.finditer(source)]
    for field in (value for value in string.values if isinstance(value, ast.FormattedValue)):
        first, last = (len(parsed.text_between(start, at)) for at in (_start(field), _end(field)))
        if not any(opening < first and last < closing for opening, closing in tokens):
            yield "its own quotes or a line break in a field"
        elif _has_backslash_or_comment(parsed.text_between(_start(field), _end(field.value))):
            yield "a backslash or a comment in a field"


def _has_backslash_or_comment(code: str) -> bool:
    return "\\" in code or any(match[0][0] == "#" for match in STRING_OR_COMMENT.finditer(code))


def _has_brackets(items: ast.Tuple, parsed: ParsedModule) -> bool:
    """Whether a tuple has brackets of its own, and not just its first and last items."""
    if not items.elts:
        return True
    opening = parsed.text_between(_start(items), _start(items.elts[0]))
    after_first = _start(items.elts[1]) if len(items.elts) > 1 else _end(items)
    return _count("(", opening) > _count(")", parsed.text_between(_end(items.elts[0]), after_first))


def _has_bracketed_items(block: Any, parsed: ParsedModule) -> bool:
    """Without `as`, Python 3.8 reads such items as a tuple, which is no context manager."""
    first = block.items[0]
    if len(block.items) == 1 and not first.optional_vars:
        return False
    opening = parsed.text_between(_start(block), _start(first.context_expr))
    after_first = first.optional_vars or block.items[1].context_expr
    closing = parsed.text_between(_end(first.context_expr), _start(after_first))
    return _count("(", opening) > _count(")", closing)


def _count(bracket: str, gap: str) -> int:
    """Count a bracket in the text between two nodes, up to any comma."""
    return re.sub("#.*", "", gap).partition(",")[0].count(bracket)


def _start(node: Any) -> tuple[int, int]:
    return node.lineno, node.col_offset


def _end(node: Any) -> tuple[int, int]:
    return node.end_lineno, node.end_col_offset
