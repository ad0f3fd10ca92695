"""Edits that replace or postpone a top-level import, so that it no longer forms a cycle."""

import ast
import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from lintwell.core.model.edit import CannotFixError, Edit
from lintwell.packs.python import facts
from lintwell.packs.python.crash.remedies import MAX_IMPORT_COPIES, can_be_lazy
from lintwell.packs.python.fixes.code import ModuleCode
from lintwell.packs.python.fixes.effects import can_postpone
from lintwell.packs.python.fixes.imports import ImportNode, bound_name, rewrite_import
from lintwell.packs.python.readers.walk import DEFS, Def, Visit, first_line


def import_at(code: ModuleCode, line: int) -> ImportNode:
    for statement in code.parsed.tree.body:
        if statement.lineno == line and isinstance(statement, ImportNode):
            return statement
    raise CannotFixError


def replace_import(code: ModuleCode, statement: ImportNode, lines: Sequence[str]) -> bytes:
    names = list(map(bound_name, statement.names))
    return code.document.edited(rewrite_import(code, statement, names, lines))


def postpone_imports(code: ModuleCode, statements: Sequence[ImportNode]) -> bytes:
    """Return the source with imports made lazy, or moved into functions and `TYPE_CHECKING`."""
    edits: list[Edit] = []
    type_imports: list[str] = []
    to_quote: dict[ast.expr, None] = {}
    for statement in statements:
        if getattr(statement, "is_lazy", False) or not can_postpone(
            code.module, statement.lineno, code.project
        ):
            raise CannotFixError
        if can_be_lazy(code.module, _usage_of(statement, code)):
            edits.append(Edit(code.start(statement), code.start(statement), "lazy "))
            continue
        functions, annotations = _find_uses(code, statement)
        lines = _source_lines(code, statement)
        edits += [_insert_in_function(function, lines, code) for function in functions]
        if annotations:
            type_imports += lines
        to_quote |= dict.fromkeys(filter(None, annotations))
        start = code.document.offset(statement.lineno)
        edits.append(Edit(start, code.document.offset(statement.lineno + len(lines)), ""))
    edits += [_quoting_edit(annotation, code) for annotation in to_quote]
    if type_imports:
        edits += _insert_under_type_checking(type_imports, code)
    return code.document.edited(edits)


def _find_uses(code: ModuleCode, statement: ImportNode) -> tuple[list[Def], list[ast.expr | None]]:
    """Return the functions and annotations that use an import, with None if one needs no quotes."""
    names = set(map(bound_name, statement.names))
    if not _is_used_late_and_only_here(code, statement, names):
        raise CannotFixError
    functions: dict[Def, None] = {}
    annotations = []
    for name in sorted(names):
        for node, _, parent in code.reads.get(name, ()):
            if node in code.types.hints:
                is_evaluated = code.types.hints[node] == "type"
                annotations.append(_whole_annotation(node, parent) if is_evaluated else None)
            else:
                functions[_outermost_function(parent)] = None
    if len(functions) > MAX_IMPORT_COPIES:
        raise CannotFixError
    return list(functions), annotations


def _is_used_late_and_only_here(code: ModuleCode, statement: ImportNode, names: set[str]) -> bool:
    usage = _usage_of(statement, code)
    if any(code.count_bindings(name) != 1 or code.has_hidden_uses(name) for name in names):
        return False
    return bool(usage.used_in and facts.IMPORT_TIME not in usage.used_in)


def _usage_of(statement: ImportNode, code: ModuleCode) -> facts.Statement:
    return next(s for s in code.module.facts(facts.Statement) if s.first_line == statement.lineno)


def _whole_annotation(node: ast.expr, parent: Visit) -> ast.expr:
    """Return the outermost expression. A visit is a node, its scope and its parent's visit."""
    while parent and isinstance(parent[0], ast.expr):
        node, _, parent = parent
    return node


def _outermost_function(parent: Visit) -> Def:
    functions = []
    while parent:
        if isinstance(parent[0], DEFS):
            functions.append(parent[0])
        parent = parent[2]
    if not functions:  # As in a quoted type, whose own tree ends at the quotes.
        raise CannotFixError
    return functions[-1]


def _source_lines(code: ModuleCode, statement: ImportNode) -> list[str]:
    code.indent_of(statement)  # Raises if the statement shares a line.
    return (code.text(statement) + code.rest_of_line(statement)).split("\n")


def _insert_in_function(function: Def, lines: list[str], code: ModuleCode) -> Edit:
    """Return an edit that adds lines after the docstring, above the first statement's comments."""
    has_docstring = ast.get_docstring(function, clean=False) is not None
    first = function.body[1] if has_docstring else function.body[0]
    line = first_line(first)
    indent = re.split(r"\S", code.document.line(line))[0]
    if first.lineno == function.lineno or len(indent) != first.col_offset:
        raise CannotFixError
    while code.document.line(line - 1).lstrip().startswith("#"):
        line -= 1
    offset = code.document.offset(line)
    gap = "" if isinstance(first, ImportNode) else "\n"
    return Edit(offset, offset, "".join(f"{indent}{text}\n" for text in lines) + gap)


def _quoting_edit(annotation: ast.expr, code: ModuleCode) -> Edit:
    text = code.text(annotation)
    quote = "'" if '"' in text else '"'
    if quote in text or "\n" in text:
        raise CannotFixError
    return code.replace_node(annotation, f"{quote}{text}{quote}")


def _insert_under_type_checking(lines: list[str], code: ModuleCode) -> Iterator[Edit]:
    body = code.parsed.tree.body
    for node in body:
        if isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING"):
            yield code.insert_before(node.body[0], lines, code.indent_of(node.body[0]))
            return
    first = next(statement for statement in body if _is_ordinary_import(statement))
    *_, last = takewhile(lambda node: isinstance(node, ImportNode), body[body.index(first) :])
    bindings = code.names.globals.get("TYPE_CHECKING", ())
    if any(b.origin != "typing.TYPE_CHECKING" or b.line > last.lineno for b in bindings):
        raise CannotFixError
    if not bindings:
        yield code.insert_before(first, ["from typing import TYPE_CHECKING"], "")
    indent = next(iter(re.findall(r":\n(\t| +)\S", code.document.text)), "    ")
    offset = code.document.offset((last.end_lineno or 0) + 1)
    block = "".join(f"{indent}{line}\n" for line in lines)
    yield Edit(offset, offset, f"\nif TYPE_CHECKING:\n{block}")


def _is_ordinary_import(statement: ast.stmt) -> bool:
    return isinstance(statement, ImportNode) and getattr(statement, "module", "") != "__future__"
