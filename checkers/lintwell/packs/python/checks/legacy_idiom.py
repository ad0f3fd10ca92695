from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.model.versions import Version
from lintwell.packs.python.checks._deprecations import VersionsByLine
from lintwell.packs.python.facts import Idiom, UsedName
from lintwell.packs.python.modules import Module


def check(module: Module, context: Context) -> Iterator[Hit]:
    target, versions = module.settings.target, VersionsByLine(module)
    if not target:
        return
    idioms = context.table("habits")["idioms"]
    sites = [(idiom.kind, idiom.line, idiom.column) for idiom in module.facts(Idiom)]
    uses = module.references_to({name for name, _ in module.facts(UsedName) if name in idioms})
    sites += [(use.name, use.line, use.column) for use in uses if use.versions]
    for kind, line, column in sites:
        entry = idioms.get(kind)
        if entry and target >= Version.parse(entry["since"]) and versions.that_run(line):
            yield Hit(entry["say"], line, column, symbol=kind)
