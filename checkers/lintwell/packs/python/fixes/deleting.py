"""Edits that delete whole statements, with their comments and the blank lines they leave over."""

import ast
from collections.abc import Collection, Iterator

from lintwell.core.model.edit import Edit
from lintwell.packs.python.fixes.code import ModuleCode
from lintwell.packs.python.readers.walk import first_line


def lines_of(code: ModuleCode, statement: ast.stmt) -> range:
    """Return the lines of a statement. A definition takes the comments that touch it along."""
    start, end = first_line(statement), statement.end_lineno or statement.lineno
    line, indent = code.document.line, code.indent_of(statement)
    if isinstance(statement, ast.Import | ast.ImportFrom):
        return range(start, end + 1)
    above = start
    while above > 1 and line(above - 1).startswith(f"{indent}#"):
        above -= 1
    while line(end + 1).lstrip().startswith("#") and line(end + 1)[len(indent)].isspace():
        end += 1
    # Comments at the top of the file are about the file.
    return range(above if above > 1 else start, end + 1)


def delete_lines(code: ModuleCode, lines: Collection[int]) -> Iterator[Edit]:
    """Yield an edit for each gap. Of the runs of blank lines in a gap, the longest stays."""
    document, number = code.document, 1
    last = document.text.count("\n") + 1
    while number <= last:
        start, blank_run, longest_run = number, 0, 0
        while number <= last and (number in lines or not document.line(number).strip()):
            blank_run = 0 if number in lines else blank_run + 1
            longest_run = max(longest_run, blank_run)
            number += 1
        if any(line in lines for line in range(start, number)):
            is_at_edge = start == 1 or number > last or document.line(start - 1).endswith(":")
            blank_lines = "" if is_at_edge else "\n" * longest_run
            yield Edit(document.offset(start), document.offset(number), blank_lines)
        number += 1
