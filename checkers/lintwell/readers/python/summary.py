"""A module at a glance: its size, and signs of what kind of file it is."""

import ast
import re

from lintwell.model.facts import Summary
from lintwell.readers.python.conditions import TRUE, Conditions
from lintwell.readers.python.lines import Lines
from lintwell.readers.python.names import Names
from lintwell.readers.python.parse import Parsed
from lintwell.readers.python.walk import Walk

# A header says it of the file itself. Prose about "the generated SQL" must not count.
_GENERATED = re.compile(
    r"""
      @generated\b
    | ^\W* (?: (?:warning|note|important|caution|do\ not\ (?:edit|modify)) \W+ )?
      (?: (?:this|the\ following)\ (?:\w+\ )?(?:file|module|code)\ (?:is|was|has\ been)\ (?:an?\ )?
        | (?:file|code|module)\ (?:is\ |was\ )? )
      (?:auto(?:matically)?|machine)?[- ]?generated\b
    | ^\W* (?:auto(?:matically)?|machine)[- ]?generated\W* (?:$|(?:by|from|with|file|code|do)\b)
    | ^\W* generated\ (?:automatically\ )?(?:by|from|with|using|file|code)\b
    | \bgenerated\b .* \bdo\ not\ (?:edit|modify)\b
    | \bdo\ not\ (?:edit|modify)\b .* generated\b
    """,
    re.IGNORECASE | re.VERBOSE | re.MULTILINE,
)
# Scaffolding says who generated it, and is then edited by hand for years.
_SCAFFOLD = re.compile(r"django-admin|startproject|sphinx-quickstart|cookiecutter", re.IGNORECASE)
_WRAP = re.compile(r"(?<=[a-z,])\n[#\s]*(?=[a-z])")
_HEADER_LINES = 40
_DOCSTRING_LINES = 5


def read_summary(parsed: Parsed, walk: Walk, names: Names, lines: Lines) -> Summary:
    return Summary(
        source_lines=len(lines.source),
        generated_header=_has_generated_header(parsed, lines),
        defines_migration="Migration" in names.globals,
        alembic_revision={"revision", "down_revision"} <= names.globals.keys(),
        script=parsed.text.startswith("#!") or _has_main_guard(parsed, walk, names),
    )


def _has_generated_header(parsed: Parsed, lines: Lines) -> bool:
    end = min(_HEADER_LINES, min(lines.source, default=_HEADER_LINES))
    comments = [c.text for c in lines.comments if c.line <= end and not c.text.startswith("#!")]
    docstring = (ast.get_docstring(parsed.tree, clean=False) or "").strip().split("\n")
    header = "\n".join(line[:200] for line in (*comments, *docstring[:_DOCSTRING_LINES]))
    if "generated" not in header.lower() or _SCAFFOLD.search(header):
        return False
    return bool(_GENERATED.search(_WRAP.sub(" ", header)))


def _has_main_guard(parsed: Parsed, walk: Walk, names: Names) -> bool:
    imported, as_script = Conditions(names), Conditions(names, main=TRUE)
    return any(
        imported.judge(statement.test, walk.top) != as_script.judge(statement.test, walk.top)
        for statement in parsed.tree.body
        if isinstance(statement, ast.If)
    )
