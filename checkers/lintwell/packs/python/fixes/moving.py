"""Imports, moved out of the way of a cycle."""

import ast
import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from lintwell.core.model.edit import CannotFixError, Edit
from lintwell.packs.python import facts
from lintwell.packs.python.crash.remedies import MOST_COPIES
from lintwell.packs.python.fixes.code import Code
from lintwell.packs.python.fixes.effects import can_wait
from lintwell.packs.python.fixes.imports import Statement, bound_name, rewritten
from lintwell.packs.python.readers.walk import DEFS, Def, Visit, first_line


def statement_at(code: Code, line: int) -> Statement:
    for statement in code.parsed.tree.body:
        if statement.lineno == line and isinstance(statement, Statement):
            return statement
    raise CannotFixError


def replaced(code: Code, statement: Statement, lines: Sequence[str]) -> bytes:
    names = list(map(bound_name, statement.names))
    return code.document.edited(rewritten(code, statement, names, lines))


def postponed(code: Code, statements: Sequence[Statement]) -> bytes:
    """Into the functions that use them, and under `TYPE_CHECKING` for annotations."""
    edits: list[Edit] = []
    for_types: list[str] = []
    annotations: dict[ast.expr, None] = {}
    for statement in statements:
        functions, hints = _uses(code, statement)
        if not can_wait(code, statement.lineno):
            raise CannotFixError
        lines = _lines_of(code, statement)
        edits += [_at_start_of(function, lines, code) for function in functions]
        for_types += lines if hints else []
        annotations |= dict.fromkeys(filter(None, hints))
        start, end = (
            code.document.offset(n) for n in (statement.lineno, statement.lineno + len(lines))
        )
        edits.append(Edit(start, end, ""))
    edits += [_quoted(annotation, code) for annotation in annotations]
    return code.document.edited(
        [*edits, *(_for_type_checkers(for_types, code) if for_types else ())]
    )


def _uses(code: Code, statement: Statement) -> tuple[list[Def], list[ast.expr | None]]:
    """The functions, and for each use in an annotation, that annotation if it needs quotes."""
    names = set(map(bound_name, statement.names))
    if not _is_used_late_and_only_here(code, statement, names):
        raise CannotFixError
    functions: dict[Def, None] = {}
    hints = []
    for node, _, above in (visit for name in sorted(names) for visit in code.reads.get(name, ())):
        if node in code.types.hints:
            hints.append(_annotation(node, above) if code.types.hints[node] == "type" else None)
        else:
            functions[_outermost_function(above)] = None
    if len(functions) > MOST_COPIES:
        raise CannotFixError
    return list(functions), hints


def _is_used_late_and_only_here(code: Code, statement: Statement, names: set[str]) -> bool:
    outline = next(s for s in code.module.facts(facts.Statement) if s.first == statement.lineno)
    is_shared = any(code.bindings_of(name) != 1 or code.is_wanted_otherwise(name) for name in names)
    return not is_shared and facts.IMPORT_TIME not in (outline.used_in or [facts.IMPORT_TIME])


def _annotation(node: ast.expr, above: Visit) -> ast.expr:
    while above and isinstance(above[0], ast.expr):
        node, _, above = above
    return node


def _outermost_function(above: Visit) -> Def:
    functions = []
    while above:
        functions += [above[0]] if isinstance(above[0], DEFS) else []
        above = above[2]
    if not functions:  # As in a quoted type, whose own tree ends at the quotes.
        raise CannotFixError
    return functions[-1]


def _lines_of(code: Code, statement: Statement) -> list[str]:
    code.indent_of(statement)
    return (code.text(statement) + code.rest_of_line(statement)).split("\n")


def _at_start_of(function: Def, lines: list[str], code: Code) -> Edit:
    """After its docstring, and before any comment on its first statement."""
    first = function.body[bool(ast.get_docstring(function, clean=False) is not None)]
    line = first_line(first)
    indent = re.split(r"\S", code.document.line(line))[0]
    if first.lineno == function.lineno or len(indent) != first.col_offset:
        raise CannotFixError
    while code.document.line(line - 1).lstrip().startswith("#"):
        line -= 1
    at = code.document.offset(line)
    gap = "" if isinstance(first, Statement) else "\n"
    return Edit(at, at, "".join(f"{indent}{text}\n" for text in lines) + gap)


def _quoted(annotation: ast.expr, code: Code) -> Edit:
    text = code.text(annotation)
    quote = "'" if '"' in text else '"'
    if quote in text or "\n" in text:
        raise CannotFixError
    return code.replacing(annotation, f"{quote}{text}{quote}")


def _for_type_checkers(lines: list[str], code: Code) -> Iterator[Edit]:
    body = code.parsed.tree.body
    for block in (
        s for s in body if isinstance(s, ast.If) and ast.unparse(s.test).endswith("TYPE_CHECKING")
    ):
        yield code.lines_before(block.body[0], lines, code.indent_of(block.body[0]))
        return
    first = next(statement for statement in body if _is_ordinary_import(statement))
    *_, last = takewhile(
        lambda statement: isinstance(statement, Statement), body[body.index(first) :]
    )
    bindings = code.names.globals.get("TYPE_CHECKING", ())
    if any(b.origin != "typing.TYPE_CHECKING" or b.line > last.lineno for b in bindings):
        raise CannotFixError
    if not bindings:
        yield code.lines_before(first, ["from typing import TYPE_CHECKING"], "")
    indent = next(iter(re.findall(r":\n(\t| +)\S", code.document.text)), "    ")
    at = code.document.offset((last.end_lineno or 0) + 1)
    yield Edit(at, at, "\nif TYPE_CHECKING:\n" + "".join(f"{indent}{line}\n" for line in lines))


def _is_ordinary_import(statement: ast.stmt) -> bool:
    return isinstance(statement, Statement) and getattr(statement, "module", "") != "__future__"
