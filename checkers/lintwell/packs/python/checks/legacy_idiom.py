from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.model.versions import Version
from lintwell.packs.python.checks._deprecations import Reach
from lintwell.packs.python.facts import Idiom, Reference
from lintwell.packs.python.modules import Module


def check(module: Module, context: Context) -> Iterator[Hit]:
    target, reach = module.settings.target, Reach(module)
    idioms = context.table("habits")["idioms"]
    sites = [(habit.kind, habit.line, habit.column) for habit in module.facts(Idiom)]
    sites += [(use.name, use.line, use.column) for use in module.facts(Reference) if use.versions]
    for kind, line, column in sites:
        if (
            kind in idioms
            and target
            and target >= Version.parse(idioms[kind]["since"])
            and reach.at(line)
        ):
            yield Hit(idioms[kind]["say"], line, column, symbol=kind)
