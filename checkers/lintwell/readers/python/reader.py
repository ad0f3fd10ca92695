"""All the facts of one Python file."""

from lintwell.model import facts
from lintwell.model.packaging import Release
from lintwell.model.steps import Program
from lintwell.readers.python.actions import Actions
from lintwell.readers.python.definitions import read_definitions
from lintwell.readers.python.deprecations import Fallbacks, deprecated_definitions
from lintwell.readers.python.environment import read_environment
from lintwell.readers.python.fingerprints import read_fingerprints
from lintwell.readers.python.functions import read_classes, read_functions
from lintwell.readers.python.habits import read_habits
from lintwell.readers.python.imports import read_imports
from lintwell.readers.python.lines import Lines
from lintwell.readers.python.names import Names
from lintwell.readers.python.outline import global_reads, read_outline
from lintwell.readers.python.parse import parse
from lintwell.readers.python.program.reader import read_loads, read_program
from lintwell.readers.python.references import References, read_globals
from lintwell.readers.python.summary import read_mentions, read_summary, read_version
from lintwell.readers.python.suppressions import read_suppressions
from lintwell.readers.python.type_positions import TypePositions
from lintwell.readers.python.walk import Walk


def read_module(content: bytes, *, stub: bool = False) -> facts.Facts:
    parsed = parse(content)
    walk = Walk(parsed.tree)
    names = Names(walk)
    lines = Lines(parsed, walk)
    types = TypePositions(parsed, walk, names, stub=stub)
    reads = list(global_reads(walk, names, types))
    deprecated = deprecated_definitions(walk, names) if "deprecated" in parsed.text else {}
    with_deprecations = {found.name.partition(".")[0] for found in deprecated.values()}
    program = read_program(parsed, walk, names)
    return {
        facts.Summary: [read_summary(parsed, walk, names, lines)],
        facts.Function: read_functions(parsed, walk, names, lines),
        facts.Class: list(read_classes(parsed, walk, names)),
        facts.Definition: list(read_definitions(parsed.tree, reads, walk, names, lines)),
        facts.Fingerprint: list(read_fingerprints(parsed, walk, lines)),
        facts.Import: read_imports(parsed, walk, names),
        facts.Global: list(read_globals(walk, names)),
        facts.Reference: list(References(parsed, walk, names, types, with_deprecations)),
        facts.Mention: list(read_mentions(walk)),
        facts.Deprecation: list(deprecated.values()),
        facts.Fallback: list(Fallbacks(walk, names, deprecated)),
        facts.Action: list(Actions(parsed, walk, names)),
        facts.VariableRead: list(read_environment(parsed, walk, names)),
        facts.Habit: list(read_habits(parsed, walk, names)),
        facts.Statement: read_outline(parsed.tree, reads, names, types),
        facts.Suppression: read_suppressions(parsed, lines),
        facts.Load: read_loads(program, names),
        Release: list(read_version(parsed, names)),
        Program: [program],
    }


def read_stub(content: bytes) -> facts.Facts:
    return read_module(content, stub=True)
