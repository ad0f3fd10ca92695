"""Import statements, edited in place."""

import ast
import re
from collections.abc import Collection, Iterator, Sequence
from typing import TypeAlias

from lintwell.core.model.edit import CannotFixError, Edit
from lintwell.packs.python.fixes.code import Code

Statement: TypeAlias = ast.Import | ast.ImportFrom

_DIRECTIVE = re.compile(r"#\s*(?:noqa|type:|pylint:|isort:)")


def bound_name(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def rewritten(
    code: Code, statement: Statement, dropped: Collection[str], added: Sequence[str]
) -> Iterator[Edit]:
    """Without some of its names, and with other statements before it. Comments stay."""
    indent = code.indent_of(statement)
    going = [alias for alias in statement.names if bound_name(alias) in dropped]
    if len(going) < len(statement.names):
        yield code.lines_before(statement, list(added), indent)
        yield from _without(code, statement, going)
        return
    comments = re.findall(r"#.*", code.text(statement))
    lines = [
        *comments,
        *(added or ["pass"] * (len(code.block_of(statement)) == 1 and bool(indent))),
    ]
    if len(lines) > len(comments):
        yield code.replacing(statement, f"\n{indent}".join(lines))
        return
    # A directive was for this statement alone.
    lines += [c for c in [code.rest_of_line(statement).strip()] if c and not _DIRECTIVE.match(c)]
    start, end = (
        code.document.offset(n) for n in (statement.lineno, (statement.end_lineno or 0) + 1)
    )
    yield Edit(start, end, "".join(f"{indent}{line}\n" for line in lines))


def _without(code: Code, statement: Statement, going: Sequence[ast.alias]) -> Iterator[Edit]:
    text = code.document.text
    last_kept = [alias for alias in statement.names if alias not in going][-1]
    spans = []
    for alias in going:
        start, end = code.start(alias), code.end(alias)
        if re.fullmatch(
            rf"\s*{re.escape(code.text(alias))}\s*,?\s*", code.document.line(alias.lineno)
        ):
            spans.append(
                (code.document.offset(alias.lineno), code.document.offset(alias.lineno + 1))
            )
        elif start > code.start(last_kept) and (
            comma := re.search(r",[ \t]*\Z", text[:start][-80:])
        ):
            spans.append((start - len(comma[0]), end))
        elif after := re.match(r"[ \t]*,[ \t]*(?!\\)|(?=\s*\))", text[end : end + 80]):
            spans.append((start, end + after.end()))
        else:
            raise CannotFixError
    done = 0
    for start, end in spans:
        yield Edit(max(start, done), done := end, "")
