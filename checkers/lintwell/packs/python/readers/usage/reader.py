"""Collects a module's facts about what it declares and uses."""

from lintwell.core.model.facts import Facts
from lintwell.packs.python.readers.names import NameResolver
from lintwell.packs.python.readers.parse import ParsedModule
from lintwell.packs.python.readers.type_positions import TypePositions
from lintwell.packs.python.readers.usage.declarations import Declarations
from lintwell.packs.python.readers.usage.mentions import MentionReader
from lintwell.packs.python.readers.usage.reflection import Reflections
from lintwell.packs.python.readers.usage.uses import Uses
from lintwell.packs.python.readers.walk import Walk
from lintwell.packs.python.usage import facts


def read_usage(
    parsed: ParsedModule, walk: Walk, names: NameResolver, types: TypePositions
) -> Facts:
    uses = Uses(parsed, walk, names, types)
    mentions = MentionReader(parsed, walk, names, uses)
    reflections = Reflections(walk, names)
    own, imported = uses.facts()
    return {
        facts.Declaration: list(Declarations(parsed, walk, names).read(mentions.used_words())),
        facts.OwnUses: [own],
        facts.ImportedUses: [imported],
        facts.Mentions: [mentions.fact()],
        facts.ComputedLookup: reflections.lookups(),
        facts.ComputedImport: sorted(reflections.imports),
        facts.SubclassSearch: sorted(reflections.subclass_searches),
    }
