"""Edits that remove names from an import statement, or add statements before it."""

import ast
import re
from collections.abc import Collection, Iterator, Sequence
from typing import TypeAlias

from lintwell.core.model.edit import CannotFixError, Edit
from lintwell.packs.python.fixes.code import ModuleCode

ImportNode: TypeAlias = ast.Import | ast.ImportFrom

_LINTER_DIRECTIVE = re.compile(r"#\s*(?:noqa|type:|pylint:|isort:)")


def bound_name(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def lazy_prefix(statement: ast.stmt) -> str:
    """Return the word that keeps an import lazy in a statement that replaces this one."""
    return "lazy " if getattr(statement, "is_lazy", False) else ""


def rewrite_import(
    code: ModuleCode, statement: ImportNode, dropped: Collection[str], added: Sequence[str]
) -> Iterator[Edit]:
    """Yield edits that remove the `dropped` names and insert the `added` lines. Comments stay."""
    indent = code.indent_of(statement)
    added = [lazy_prefix(statement) + line for line in added]
    removed = [alias for alias in statement.names if bound_name(alias) in dropped]
    if len(removed) < len(statement.names):
        yield code.insert_before(statement, added, indent)
        yield from _remove_aliases(code, statement, removed)
        return
    comments = re.findall(r"#.*", code.text(statement))
    if not added and indent and len(code.block_of(statement)) == 1:
        added = ["pass"]
    if added:
        yield code.replace_node(statement, f"\n{indent}".join([*comments, *added]))
        return
    trailing_comment = code.rest_of_line(statement).strip()
    # A directive applied to this statement alone, so it goes too.
    if trailing_comment and not _LINTER_DIRECTIVE.match(trailing_comment):
        comments.append(trailing_comment)
    start = code.document.offset(statement.lineno)
    end = code.document.offset((statement.end_lineno or 0) + 1)
    yield Edit(start, end, "".join(f"{indent}{comment}\n" for comment in comments))


def _remove_aliases(code: ModuleCode, node: ImportNode, removed: list[ast.alias]) -> Iterator[Edit]:
    document, text = code.document, code.document.text
    last_kept = [alias for alias in node.names if alias not in removed][-1]
    previous_end = 0
    for alias in removed:
        start, end = code.start(alias), code.end(alias)
        comma_before = re.search(r",[ \t]*\Z", text[:start][-80:])
        if re.fullmatch(rf"\s*{re.escape(code.text(alias))}\s*,?\s*", document.line(alias.lineno)):
            start, end = document.offset(alias.lineno), document.offset(alias.lineno + 1)
        elif comma_before and start > code.start(last_kept):
            start -= len(comma_before[0])
        elif comma_after := re.match(r"[ \t]*,[ \t]*(?!\\)|(?=\s*\))", text[end : end + 80]):
            end += comma_after.end()
        else:
            raise CannotFixError("a name cannot be taken out of the import as it is laid out")
        yield Edit(max(start, previous_end), end, "")
        previous_end = end
