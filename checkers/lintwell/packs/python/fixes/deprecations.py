"""Deprecated types and APIs, replaced."""

import ast
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from lintwell.core.model.edit import CannotFixError, Edit, ProposedFix
from lintwell.core.model.finding import Finding
from lintwell.core.project.project import Project
from lintwell.packs.python.fixes.code import Code
from lintwell.packs.python.fixes.renaming import Renaming
from lintwell.packs.python.imports.symbols import Symbols
from lintwell.packs.python.modules import Module
from lintwell.packs.python.readers.walk import Place, Visit

_UNIONS = {"X | None": " | None", "X | Y": ""}
_DOTTED = re.compile(r"[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*")
_BETWEEN_ITEMS = re.compile(r"(?:\s|#.*\n)*(,?)(?:\s|#.*\n)*")


class _Site(NamedTuple):
    finding: Finding
    replacement: str
    head: ast.Name
    node: ast.expr
    """The head with the attributes that make the deprecated name."""
    place: Place
    above: Visit


def replace_deprecated(
    module: Module, findings: Sequence[Finding], project: Project
) -> ProposedFix:
    code = Code(module, project)
    sites = []
    for finding in findings:
        with suppress(CannotFixError):
            sites.append(_site(finding, code, project))
    renaming = Renaming(code, [site.head for site in sites])
    edits: list[Edit] = []
    fixed = []
    # Inner ones first, so that what two unions add at one place is in order.
    for site in reversed(sites):
        with suppress(CannotFixError):
            edits += list(_edits(site, code, renaming))
            fixed.append(site.finding)
    return ProposedFix({module.path: code.document.edited([*edits, *renaming.edits()])}, fixed)


def _site(finding: Finding, code: Code, project: Project) -> _Site:
    entry = project.catalogue.table("data/deprecated-apis")["members"].get(finding.symbol, {})
    replacement = finding.data.get("replacement") or (entry["use"] if entry.get("same") else "")
    if replacement not in _UNIONS and not _DOTTED.fullmatch(replacement):
        raise CannotFixError
    head, place, above = code.read_at(finding.line, finding.column)
    node: ast.expr = head
    while not _means(node, finding, place, code, project):
        if not isinstance(above[0], ast.Attribute):
            raise CannotFixError
        node, _, above = above
    return _Site(finding, replacement, head, node, place, above)


def _means(node: ast.expr, finding: Finding, place: Place, code: Code, project: Project) -> bool:
    origin = code.names.origin(node, place)
    names = (
        (stop.name for stop in project.view(Symbols).trail(code.module, origin)) if origin else ()
    )
    return finding.symbol in {name.replace("typing_extensions.", "typing.", 1) for name in names}


def _edits(site: _Site, code: Code, renaming: Renaming) -> Iterator[Edit]:
    if site.replacement in _UNIONS:
        yield from list(_union(site, code))
        renaming.drop(site.head)
    elif "#" not in code.text(site.node):
        yield code.replacing(
            site.node, renaming.spell(site.replacement, site.node, site.head, site.place)
        )
    else:
        raise CannotFixError


def _union(site: _Site, code: Code) -> Iterator[Edit]:
    """Only the brackets and commas are edited, so items keep their comments and own fixes."""
    subscript, _, outer = site.above
    if not isinstance(subscript, ast.Subscript) or subscript.value is not site.node:
        raise CannotFixError
    items = subscript.slice.elts if isinstance(subscript.slice, ast.Tuple) else [subscript.slice]
    text, close = code.document.text, code.end(subscript) - 1
    opened = text.index("[", code.end(site.node)) + 1
    is_tall = subscript.lineno != subscript.end_lineno and not _is_hugging(items, subscript)
    left, right = "()" if is_tall or _is_operand(subscript, outer and outer[0]) else ("", "")
    _comma(text, opened, code.start(items[0]))
    yield Edit(code.start(subscript), opened if left else code.start(items[0]), left)
    for one, other in pairwise(items):
        comma = _comma(text, code.end(one), code.start(other))
        if one.end_lineno == other.lineno:
            yield Edit(code.end(one), code.start(other), " | ")
        else:
            yield from (Edit(*comma, ""), Edit(code.start(other), code.start(other), "| "))
    end, suffix = code.end(items[-1]), _UNIONS[site.replacement]
    comma = _comma(text, end, close)
    if right:
        yield from (Edit(end, end, suffix), Edit(*comma, ""), Edit(close, close + 1, right))
    else:
        yield Edit(end, close + 1, suffix)


def _is_operand(node: ast.expr, parent: ast.AST | None) -> bool:
    """Of something that binds more tightly than `|`."""
    match parent:
        case ast.Attribute(operand) | ast.Subscript(operand) | ast.Call(operand):
            return operand is node
    return False


def _is_hugging(items: Sequence[ast.expr], subscript: ast.Subscript) -> bool:
    """Whether each line break lies inside one of the items, which has brackets of its own."""
    lines = [
        subscript.lineno,
        *(n for i in items for n in (i.lineno, i.end_lineno)),
        subscript.end_lineno,
    ]
    return lines[::2] == lines[1::2] and not any(isinstance(item, ast.BinOp) for item in items)


def _comma(text: str, start: int, end: int) -> tuple[int, int]:
    """Its span, which is empty if there is none. Brackets around an item are left to a person."""
    if not (match := _BETWEEN_ITEMS.fullmatch(text, start, end)):
        raise CannotFixError
    return match.span(1)
