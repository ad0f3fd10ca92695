"""Edits that replace or postpone a top-level import, so that it no longer forms a cycle."""

import ast
import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from lintwell.core.model.edit import CannotFixError, Edit
from lintwell.packs.python import facts
from lintwell.packs.python.crash.remedies import can_be_lazy
from lintwell.packs.python.fixes.code import ModuleCode
from lintwell.packs.python.fixes.effects import risk_of_bypassing, risk_of_postponing
from lintwell.packs.python.fixes.imports import ImportNode, bound_name, lazy_prefix, rewrite_import
from lintwell.packs.python.fixes.move_risks import risk_of_binding_late, risk_of_moving
from lintwell.packs.python.readers.walk import DEFS, Def, Visit, first_line


class MovedImports(NamedTuple):
    content: bytes
    risk: str | None
    """Why the edit is unsafe, if it is."""


def import_at(code: ModuleCode, line: int) -> ImportNode:
    for statement in code.parsed.tree.body:
        if statement.lineno == line and isinstance(statement, ImportNode):
            return statement
    raise CannotFixError("the import is inside a block")


def replace_import(code: ModuleCode, statement: ImportNode, lines: Sequence[str]) -> MovedImports:
    """Return the source with an import of re-exported names replaced by these lines."""
    names = list(map(bound_name, statement.names))
    content = code.document.edited(rewrite_import(code, statement, names, lines))
    return MovedImports(content, risk_of_bypassing(code.module, statement.lineno, code.project))


def postpone_imports(code: ModuleCode, statements: Sequence[ImportNode]) -> MovedImports:
    """Return the source with imports made lazy, or moved into functions and `TYPE_CHECKING`."""
    edits: list[Edit] = []
    type_imports: list[str] = []
    to_quote: dict[ast.expr, None] = {}
    risk = None
    for statement in statements:
        if lazy_prefix(statement):
            raise CannotFixError("the import is lazy already, and is used while the module loads")
        if can_be_lazy(code.module, _usage_of(statement, code)):
            edits.append(Edit(code.start(statement), code.start(statement), "lazy "))
            continue
        functions, annotations = _find_uses(code, statement)
        risk = risk or risk_of_moving(code, map(bound_name, statement.names))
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
    later_risk = _risk_of_delay(code, statements)
    return MovedImports(code.document.edited(edits), risk or later_risk)


def _risk_of_delay(code: ModuleCode, statements: Sequence[ImportNode]) -> str | None:
    lines = [statement.lineno for statement in statements]
    names = [bound_name(alias) for statement in statements for alias in statement.names]
    return risk_of_postponing(code.module, lines, code.project) or risk_of_binding_late(code, names)


def _find_uses(code: ModuleCode, statement: ImportNode) -> tuple[list[Def], list[ast.expr | None]]:
    """Return the functions and annotations that use an import, with None if one needs no quotes."""
    names = sorted(map(bound_name, statement.names))
    _require_late_and_local_use(code, statement, names)
    functions: dict[Def, None] = {}
    annotations = []
    for name in names:
        for node, _, parent in code.reads.get(name, ()):
            if node in code.types.hints:
                is_evaluated = code.types.hints[node] == "type"
                annotations.append(_whole_annotation(node, parent) if is_evaluated else None)
            else:
                functions[_outermost_function(parent)] = None
    if len(functions) > facts.MAX_IMPORT_COPIES:
        raise CannotFixError(f"more than {facts.MAX_IMPORT_COPIES} functions use the import")
    return list(functions), annotations


def _require_late_and_local_use(code: ModuleCode, statement: ImportNode, names: list[str]) -> None:
    used_in = _usage_of(statement, code).used_in
    if not used_in or facts.IMPORT_TIME in used_in:
        raise CannotFixError("the import may be needed while the module loads")
    declared_global = {name for node, _, _ in code.walk.find(ast.Global) for name in node.names}
    for name in names:
        if code.count_bindings(name) != 1 or name in declared_global:
            raise CannotFixError(f"`{name}` is bound more than once, or is declared `global`")
        if use := code.hidden_use(name):
            raise CannotFixError(use)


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
        raise CannotFixError("a quoted type that may be evaluated uses the import")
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
        raise CannotFixError(f"the body of `{function.name}` does not start on a line of its own")
    while code.document.line(line - 1).lstrip().startswith("#"):
        line -= 1
    offset = code.document.offset(line)
    gap = "" if isinstance(first, ImportNode) else "\n"
    return Edit(offset, offset, "".join(f"{indent}{text}\n" for text in lines) + gap)


def _quoting_edit(annotation: ast.expr, code: ModuleCode) -> Edit:
    text = code.text(annotation)
    quote = "'" if '"' in text else '"'
    if quote in text or "\n" in text:
        raise CannotFixError("an annotation that uses the import cannot be put in quotes")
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
        raise CannotFixError("`TYPE_CHECKING` is not imported from `typing` at the top")
    if not bindings:
        yield code.insert_before(first, ["from typing import TYPE_CHECKING"], "")
    indent = next(iter(re.findall(r":\n(\t| +)\S", code.document.text)), "    ")
    offset = code.document.offset((last.end_lineno or 0) + 1)
    block = "".join(f"{indent}{line}\n" for line in lines)
    yield Edit(offset, offset, f"\nif TYPE_CHECKING:\n{block}")


def _is_ordinary_import(statement: ast.stmt) -> bool:
    return isinstance(statement, ImportNode) and getattr(statement, "module", "") != "__future__"
