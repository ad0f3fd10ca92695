"""Collects a module's facts about the names that it offers and asks for."""

from collections.abc import Sequence

from lintwell.core.model.facts import Facts
from lintwell.packs.python.facts import DottedString, Import
from lintwell.packs.python.lookup import facts
from lintwell.packs.python.readers.guards import Guards
from lintwell.packs.python.readers.lookup.attributes import (
    read_attribute_reads,
    read_attribute_writes,
)
from lintwell.packs.python.readers.lookup.bindings import LiveBindings
from lintwell.packs.python.readers.lookup.namespace import read_class_bodies, read_namespace
from lintwell.packs.python.readers.lookup.reflection import Reflection
from lintwell.packs.python.readers.lookup.strings import DottedStrings
from lintwell.packs.python.readers.lookup.unbound import UnboundReads
from lintwell.packs.python.readers.names import NameResolver
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.type_positions import TypePositions
from lintwell.packs.python.readers.walk import Walk
from lintwell.packs.python.steps import Program


def read_lookups(
    parsed: ParsedModule,
    walk: Walk,
    names: NameResolver,
    guards: Guards,
    types: TypePositions,
    imports: Sequence[Import],
    program: Program,
) -> Facts:
    live = LiveBindings(walk, guards)
    reflection = Reflection(parsed, walk, names)
    unbound = UnboundReads(parsed, walk, names, guards, live, imports)
    return {
        facts.Namespace: [read_namespace(names, live, reflection, imports, program)],
        facts.ClassBody: list(read_class_bodies(walk, names)),
        facts.AttributeRead: list(read_attribute_reads(parsed, walk, names, guards, types)),
        facts.AttributeWrite: read_attribute_writes(walk, names),
        facts.RegisteredModule: reflection.registered_modules,
        facts.UnboundRead: [] if reflection.fills_globals else list(unbound),
        DottedString: list(DottedStrings(parsed, walk, names, guards).read(program)),
    }
