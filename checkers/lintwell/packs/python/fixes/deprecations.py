"""The fixes for deprecated-type and deprecated-api, which replace a name with its successor."""

import ast
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from lintwell.core.formats.editing import FileFix
from lintwell.core.model.edit import CannotFixError, Edit, ProposedFix
from lintwell.core.model.finding import Finding
from lintwell.core.project.project import Project
from lintwell.packs.python import standard
from lintwell.packs.python.fixes.code import ModuleCode
from lintwell.packs.python.fixes.renaming import Renaming
from lintwell.packs.python.fixes.replacement_risks import ReplacementRisks
from lintwell.packs.python.fixes.uses import Use, code_of
from lintwell.packs.python.imports.symbols import Symbols
from lintwell.packs.python.modules import Module
from lintwell.packs.python.readers.walk import NodeSite, Visit

_SUFFIX_BY_UNION_FORM = {"X | None": " | None", "X | Y": ""}
_DOTTED_NAME = re.compile(r"[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*")
_GAP_BETWEEN_ITEMS = re.compile(r"(?:\s|#.*\n)*(,?)(?:\s|#.*\n)*")


def replace_deprecated(
    module: Module, findings: Sequence[Finding], project: Project
) -> ProposedFix:
    code = code_of(module, project)
    fix = FileFix(module.path, code.document)
    uses = []
    for finding in findings:
        with fix.attempt(finding):
            uses.append((finding, _replacement(finding, project), _find_use(finding, code)))
    renaming = Renaming(code, [use.head for _, _, use in uses])
    risks = ReplacementRisks(code)
    # Inner uses go first, so that the text that two unions add at one offset is in order.
    for finding, replacement, use in reversed(uses):
        with fix.attempt(finding):
            risk = risks.of(use, finding, replacement)
            fix.add(_replacement_edits(use, replacement, renaming), finding, unsafe=risk)
    fix.add(renaming.import_edits())
    return fix.proposed()


def _replacement(finding: Finding, project: Project) -> str:
    entry = project.catalogue.table("data/deprecated-apis")["members"].get(finding.symbol, {})
    replacement = finding.data.get("replacement") or (entry["use"] if entry.get("same") else "")
    if replacement not in _SUFFIX_BY_UNION_FORM and not _DOTTED_NAME.fullmatch(replacement):
        raise CannotFixError("its replacement is more than a new name")
    return str(replacement)


def _find_use(finding: Finding, code: ModuleCode) -> Use:
    head, site, parent = code.read_at(finding.line, finding.column)
    code.refuse_if_interpolated(head, parent)
    node: ast.expr = head
    while not _refers_to(node, finding.symbol, site, code):
        if not isinstance(parent[0], ast.Attribute):
            raise CannotFixError("the deprecated name is not written out here")
        node, _, parent = parent
    return Use(code, head, node, site, parent)


def _refers_to(node: ast.expr, symbol: str | None, site: NodeSite, code: ModuleCode) -> bool:
    origin = code.names.origin(node, site)
    trail = code.project.view(Symbols).trail(code.module, origin) if origin else ()
    return any(standard.as_typing_name(step.name) == symbol for step in trail)


def _replacement_edits(use: Use, replacement: str, renaming: Renaming) -> list[Edit]:
    code = use.code
    if replacement in _SUFFIX_BY_UNION_FORM:
        edits = list(_union_edits(use, replacement, code))
        renaming.removed_heads.add(use.head)
        return edits
    if "#" in code.text(use.node):
        raise CannotFixError("there is a comment inside the name")
    new_name = renaming.rename(replacement, use.node, use.head, use.site)
    return [code.replace_node(use.node, new_name)]


def _union_edits(use: Use, replacement: str, code: ModuleCode) -> Iterator[Edit]:
    """Yield edits of only the brackets and commas, so that items keep their comments and fixes."""
    subscript, _, outer = use.parent
    if not isinstance(subscript, ast.Subscript) or subscript.value is not use.node:
        raise CannotFixError("the union has no items")
    items = subscript.slice.elts if isinstance(subscript.slice, ast.Tuple) else [subscript.slice]
    text, close = code.document.text, code.end(subscript) - 1
    inside = text.index("[", code.end(use.node)) + 1
    needs_parentheses = _has_bare_line_break(subscript, items) or _is_operand(subscript, outer)
    _comma_span(text, inside, code.start(items[0]))  # Raises if the first item is in brackets.
    for left, right in pairwise(items):
        comma = _comma_span(text, code.end(left), code.start(right))
        if left.end_lineno == right.lineno:
            yield Edit(code.end(left), code.start(right), " | ")
        else:
            yield from (Edit(*comma, ""), Edit(code.start(right), code.start(right), "| "))
    end, suffix = code.end(items[-1]), _SUFFIX_BY_UNION_FORM[replacement]
    comma = _comma_span(text, end, close)
    if needs_parentheses:
        yield Edit(code.start(subscript), inside, "(")
        yield from (Edit(end, end, suffix), Edit(*comma, ""), Edit(close, close + 1, ")"))
    else:
        yield Edit(code.start(subscript), code.start(items[0]), "")
        yield Edit(end, close + 1, suffix)


def _is_operand(node: ast.expr, parent: Visit | None) -> bool:
    """Whether the node is the operand of something that binds more tightly than `|`."""
    match parent:
        case (ast.Attribute(operand) | ast.Subscript(operand) | ast.Call(operand), _, _):
            return operand is node
    return False


def _has_bare_line_break(subscript: ast.Subscript, items: Sequence[ast.expr]) -> bool:
    """Whether a line break may lie outside the brackets that the items have of their own."""
    if subscript.lineno == subscript.end_lineno:
        return False
    gap_starts = [subscript.lineno, *(item.end_lineno for item in items)]
    gap_ends = [*(item.lineno for item in items), subscript.end_lineno]
    return gap_starts != gap_ends or any(isinstance(item, ast.BinOp) for item in items)


def _comma_span(text: str, start: int, end: int) -> tuple[int, int]:
    """Return the span of the comma in a gap, which may be empty. Refuse a gap with brackets."""
    if not (match := _GAP_BETWEEN_ITEMS.fullmatch(text, start, end)):
        raise CannotFixError("an item of the union is in parentheses")
    return match.span(1)
