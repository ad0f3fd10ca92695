"""Edits that delete whole statements, with their comments and the blank lines they leave over."""

import ast
from collections.abc import Iterator, Set
from itertools import groupby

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


def delete_lines(code: ModuleCode, lines: Set[int]) -> Iterator[Edit]:
    """Yield an edit for each gap. Of the runs of blank lines in a gap, the longest stays."""
    document = code.document
    last = document.text.count("\n") + 1

    def is_in_gap(number: int) -> bool:
        return number in lines or not document.line(number).strip()

    for is_gap, numbers in groupby(range(1, last + 1), is_in_gap):
        gap = list(numbers)
        if not is_gap or lines.isdisjoint(gap):
            continue
        runs = groupby(gap, lines.__contains__)
        kept = max((len(list(run)) for is_deleted, run in runs if not is_deleted), default=0)
        if gap[0] == 1 or gap[-1] == last or document.line(gap[0] - 1).endswith(":"):
            kept = 0
        yield Edit(document.offset(gap[0]), document.offset(gap[-1] + 1), "\n" * kept)
