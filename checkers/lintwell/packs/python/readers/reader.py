"""Parses one Python file and collects all its facts: the cached records that rules check."""

from lintwell.core.model.facts import Facts, Summary, Suppression
from lintwell.packs.python import facts
from lintwell.packs.python.packaging import Release
from lintwell.packs.python.readers.definitions import read_definitions
from lintwell.packs.python.readers.deprecations import Fallbacks, deprecated_definitions
from lintwell.packs.python.readers.environment import read_environment
from lintwell.packs.python.readers.features.library import LibraryFeatures
from lintwell.packs.python.readers.features.syntax import read_new_syntax
from lintwell.packs.python.readers.fingerprints import read_fingerprints
from lintwell.packs.python.readers.functions import read_classes, read_functions
from lintwell.packs.python.readers.guards import Guards
from lintwell.packs.python.readers.idioms import read_idioms
from lintwell.packs.python.readers.import_time_calls import ImportTimeCalls
from lintwell.packs.python.readers.imports import read_imports
from lintwell.packs.python.readers.lazy_imports import LazyImports
from lintwell.packs.python.readers.lines import Lines
from lintwell.packs.python.readers.lookup.reader import read_lookups
from lintwell.packs.python.readers.names import NameResolver
from lintwell.packs.python.readers.parse import parse
from lintwell.packs.python.readers.program.digest import read_steps_digest
from lintwell.packs.python.readers.program.reader import read_loads, read_program
from lintwell.packs.python.readers.references import References, read_globals, used_names
from lintwell.packs.python.readers.script_metadata import read_script_python
from lintwell.packs.python.readers.summary import read_summary, read_version
from lintwell.packs.python.readers.suppressions import read_suppressions
from lintwell.packs.python.readers.tables import CountedLines
from lintwell.packs.python.readers.top_level import global_reads, read_statements
from lintwell.packs.python.readers.type_positions import TypePositions
from lintwell.packs.python.readers.usage.reader import read_usage
from lintwell.packs.python.readers.walk import Walk
from lintwell.packs.python.steps import Program, StepsDigest


def read_module(content: bytes, *, stub: bool = False) -> Facts:
    parsed = parse(content)
    walk = Walk(parsed.tree)
    names = NameResolver(walk)
    lines = Lines(parsed, walk)
    counted = CountedLines(walk, names, lines)
    types = TypePositions(parsed, walk, names, stub=stub)
    reads = list(global_reads(walk, names, types))
    deprecated = deprecated_definitions(walk, names) if "deprecated" in parsed.text else {}
    deprecated_globals = {fact.name.partition(".")[0] for fact in deprecated.values()}
    lazy = LazyImports(walk, names)
    program = read_program(parsed, walk, names, lazy)
    guards = Guards(walk, names)
    imports = read_imports(parsed, walk, guards, lazy)
    references = list(References(parsed, walk, names, types, deprecated_globals))
    return {
        Summary: [read_summary(parsed, walk, names, lines)],
        facts.Length: [facts.Length(counted.total)],
        facts.Function: read_functions(parsed, walk, names, counted),
        facts.Class: list(read_classes(parsed, walk, names)),
        facts.Definition: list(read_definitions(parsed.tree, reads, walk, names, counted)),
        facts.Fingerprint: list(read_fingerprints(parsed, walk, lines)),
        facts.Import: imports,
        facts.Global: list(read_globals(walk, names)),
        facts.Reference: references,
        facts.UsedName: used_names(references),
        facts.NewFeature: [
            *read_new_syntax(parsed, walk),
            *LibraryFeatures(parsed, walk, names, guards, types),
        ],
        facts.ScriptPython: list(read_script_python(parsed)),
        facts.Deprecation: list(deprecated.values()),
        facts.Fallback: list(Fallbacks(walk, names, deprecated)),
        facts.ImportTimeCall: list(ImportTimeCalls(parsed, walk, names)),
        facts.VariableRead: list(read_environment(parsed, walk, names)),
        facts.Idiom: list(read_idioms(parsed, walk, names)),
        facts.Statement: read_statements(parsed.tree, reads, names, types),
        Suppression: read_suppressions(parsed, lines),
        facts.Load: read_loads(program, names),
        Release: list(read_version(parsed, names)),
        Program: [program],
        StepsDigest: [read_steps_digest(program)],
        **read_lookups(parsed, walk, names, guards, types, imports, program),
        **read_usage(parsed, walk, names, types),
    }


def read_stub(content: bytes) -> Facts:
    return read_module(content, stub=True)
