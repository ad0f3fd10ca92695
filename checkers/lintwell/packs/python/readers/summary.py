"""Reads a module's size, signs of what kind of file it is, and its `__version__`."""

import ast
import re
from collections.abc import Iterator

from lintwell.core.model.facts import Summary
from lintwell.packs.python.packaging import Release
from lintwell.packs.python.readers.conditions import TRUE, Conditions
from lintwell.packs.python.readers.header import has_generated_header
from lintwell.packs.python.readers.lines import Lines
from lintwell.packs.python.readers.names import Binding, NameResolver
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.walk import LOOPS, Def, NodeSite, Walk, dotted

_ERROR_SUFFIXES = ("Error", "Exception", "Warning")
_TEST_NAME = re.compile(r"test(_|[A-Z])")


def read_summary(parsed: ParsedModule, walk: Walk, names: NameResolver, lines: Lines) -> Summary:
    return Summary(
        source_lines=len(lines.source),
        has_generated_header=has_generated_header(parsed, lines),
        defines_migration="Migration" in names.globals,
        is_alembic_revision={"revision", "down_revision"} <= names.globals.keys(),
        has_shebang=parsed.text.startswith("#!"),
        has_main_guard=_has_main_guard(parsed, walk, names),
        is_empty=all(map(does_nothing, parsed.tree.body)),
        logic_lines=sum(map(lines.count_in, _logic_statements(parsed, walk))),
        defines_tests=any(_TEST_NAME.match(function.name) for function, _, _ in walk.functions()),
        has_docstring=bool(ast.get_docstring(parsed.tree)),
        has_inline_requirements="# /// script\n" in parsed.text,
        edits_path="sys.path" in parsed.text or "addsitedir" in parsed.text,
    )


def read_version(parsed: ParsedModule, names: NameResolver) -> Iterator[Release]:
    match names.globals.get("__version__"):
        case [Binding(ast.stmt() as node, NodeSite(guard=None)) as binding]:
            if isinstance(binding.value, ast.Constant) and isinstance(binding.value.value, str):
                yield Release(binding.value.value, node.lineno, parsed.column(node))


def does_nothing(statement: ast.stmt) -> bool:
    match statement:
        case ast.Pass() | ast.Expr(ast.Constant()) | ast.ImportFrom("__future__"):
            return True
    return False


def _has_main_guard(parsed: ParsedModule, walk: Walk, names: NameResolver) -> bool:
    on_import, as_script = Conditions(names), Conditions(names, main=TRUE)
    return any(
        on_import.evaluate(statement.test, walk.module_site)
        != as_script.evaluate(statement.test, walk.module_site)
        for statement in parsed.tree.body
        if isinstance(statement, ast.If)
    )


def _logic_statements(parsed: ParsedModule, walk: Walk) -> Iterator[ast.stmt]:
    yield from (node for node, _, (owner, _, _) in walk.functions() if _has_logic(node, owner))
    yield from (s for s in parsed.tree.body if isinstance(s, ast.Expr) and not does_nothing(s))


def _has_logic(function: Def, owner: ast.AST) -> bool:
    """Whether a function is not a stub, property, simple dunder or exception's method."""
    if all(does_nothing(part) or isinstance(part, ast.Raise) for part in function.body):
        return False
    if not isinstance(owner, ast.ClassDef):
        return True
    is_in_exception = any((dotted(base) or "").endswith(_ERROR_SUFFIXES) for base in owner.bases)
    is_property = any((dotted(d) or "").endswith("property") for d in function.decorator_list)
    is_dunder = function.name.startswith("__") and function.name != "__call__"
    has_loop = any(isinstance(part, LOOPS) for part in function.body)
    return not (is_in_exception or is_property or (is_dunder and not has_loop))
