"""A module at a glance: its size, and signs of what kind of file it is."""

import ast

from lintwell.model.facts import Summary
from lintwell.readers.python.conditions import TRUE, Conditions
from lintwell.readers.python.header import has_generated_header
from lintwell.readers.python.lines import Lines
from lintwell.readers.python.names import Names
from lintwell.readers.python.parse import Parsed
from lintwell.readers.python.walk import Walk


def read_summary(parsed: Parsed, walk: Walk, names: Names, lines: Lines) -> Summary:
    return Summary(
        source_lines=len(lines.source),
        generated_header=has_generated_header(parsed, lines),
        defines_migration="Migration" in names.globals,
        alembic_revision={"revision", "down_revision"} <= names.globals.keys(),
        script=parsed.text.startswith("#!") or _has_main_guard(parsed, walk, names),
    )


def _has_main_guard(parsed: Parsed, walk: Walk, names: Names) -> bool:
    imported, as_script = Conditions(names), Conditions(names, main=TRUE)
    return any(
        imported.judge(statement.test, walk.top) != as_script.judge(statement.test, walk.top)
        for statement in parsed.tree.body
        if isinstance(statement, ast.If)
    )
