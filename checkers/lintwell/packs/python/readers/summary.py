"""A module at a glance: its size, and signs of what kind of file it is."""

import ast
import re
from collections.abc import Iterator

from lintwell.core.model.facts import Summary
from lintwell.packs.python.facts import Mention
from lintwell.packs.python.packaging import Release
from lintwell.packs.python.readers.conditions import TRUE, Conditions
from lintwell.packs.python.readers.header import has_generated_header
from lintwell.packs.python.readers.lines import Lines
from lintwell.packs.python.readers.names import Binding, Names
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.walk import LOOPS, Def, Place, Visit, Walk, dotted

_ERROR = ("Error", "Exception", "Warning")
_TEST = re.compile(r"test(_|[A-Z])")
_DOTTED = re.compile(r"(\w*(?:\.[A-Za-z_]\w*)+)(?::[\w.]+)?")


def read_summary(parsed: ParsedModule, walk: Walk, names: Names, lines: Lines) -> Summary:
    return Summary(
        source_lines=len(lines.source),
        generated_header=has_generated_header(parsed, lines),
        defines_migration="Migration" in names.globals,
        alembic_revision={"revision", "down_revision"} <= names.globals.keys(),
        shebang=parsed.text.startswith("#!"),
        main_guard=_has_main_guard(parsed, walk, names),
        empty=all(map(does_nothing, parsed.tree.body)),
        behaviour=sum(map(lines.of, _behaviour(parsed, walk))),
        defines_tests=any(_TEST.match(function.name) for function, _, _ in walk.functions()),
        documented=bool(ast.get_docstring(parsed.tree)),
        own_requirements="# /// script\n" in parsed.text,
        edits_path="sys.path" in parsed.text or "addsitedir" in parsed.text,
    )


def read_mentions(walk: Walk) -> Iterator[Mention]:
    values = {node.value for node, _, _ in walk.find(ast.Constant) if type(node.value) is str}
    matches = (_DOTTED.fullmatch(text) for text in sorted(values) if "." in text[:200])
    return (Mention(match[1]) for match in matches if match)


def read_version(parsed: ParsedModule, names: Names) -> Iterator[Release]:
    match names.globals.get("__version__"):
        case [Binding(ast.stmt() as node, Place(guard=None)) as only]:
            if isinstance(only.value, ast.Constant) and isinstance(only.value.value, str):
                yield Release(only.value.value, node.lineno, parsed.column(node))


def does_nothing(statement: ast.stmt) -> bool:
    match statement:
        case ast.Pass() | ast.Expr(ast.Constant()) | ast.ImportFrom("__future__"):
            return True
    return False


def _has_main_guard(parsed: ParsedModule, walk: Walk, names: Names) -> bool:
    imported, as_script = Conditions(names), Conditions(names, main=TRUE)
    return any(
        imported.judge(statement.test, walk.top) != as_script.judge(statement.test, walk.top)
        for statement in parsed.tree.body
        if isinstance(statement, ast.If)
    )


def _behaviour(parsed: ParsedModule, walk: Walk) -> Iterator[ast.stmt]:
    yield from (node for node, _, above in walk.functions() if _is_behaviour(node, above))
    yield from (s for s in parsed.tree.body if isinstance(s, ast.Expr) and not does_nothing(s))


def _is_behaviour(function: Def, above: Visit) -> bool:
    """A type may have constructors, operators and properties, and an error anything."""
    if all(does_nothing(part) or isinstance(part, ast.Raise) for part in function.body):
        return False
    owner = above[0]
    if not isinstance(owner, ast.ClassDef):
        return True
    is_error = any((dotted(base) or "").endswith(_ERROR) for base in owner.bases)
    is_property = any((dotted(d) or "").endswith("property") for d in function.decorator_list)
    is_special = function.name.startswith("__") and function.name != "__call__"
    has_loop = any(isinstance(part, LOOPS) for part in function.body)
    return not (is_error or is_property or (is_special and not has_loop))
