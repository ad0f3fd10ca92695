"""All the facts of one Python file."""

from lintwell.model.facts import (
    Facts,
    Function,
    Global,
    Import,
    Reference,
    Statement,
    Summary,
    Suppression,
    Unreadable,
)
from lintwell.model.steps import Program
from lintwell.readers.python.complexity import read_functions
from lintwell.readers.python.imports import read_imports
from lintwell.readers.python.lines import Lines
from lintwell.readers.python.names import Names
from lintwell.readers.python.outline import read_outline
from lintwell.readers.python.parse import parse
from lintwell.readers.python.program.reader import read_program
from lintwell.readers.python.references import References, read_globals
from lintwell.readers.python.summary import read_summary
from lintwell.readers.python.suppressions import read_suppressions
from lintwell.readers.python.type_positions import TypePositions
from lintwell.readers.python.walk import Walk


def read_module(content: bytes, *, stub: bool = False) -> Facts:
    parsed = parse(content)
    walk = Walk(parsed.tree)
    names = Names(walk)
    lines = Lines(parsed, walk)
    types = TypePositions(parsed, walk, names, stub=stub)
    return {
        Unreadable: [],
        Summary: [read_summary(parsed, walk, names, lines)],
        Function: read_functions(parsed, walk, names),
        Import: read_imports(parsed, walk, names),
        Global: list(read_globals(walk, names)),
        Reference: list(References(parsed, walk, names, types)),
        Statement: read_outline(parsed.tree, walk, names, types),
        Program: [read_program(parsed, walk, names)],
        Suppression: read_suppressions(parsed, lines),
    }


def read_stub(content: bytes) -> Facts:
    return read_module(content, stub=True)
