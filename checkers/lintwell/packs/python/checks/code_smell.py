from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.packs.python.facts import Idiom
from lintwell.packs.python.modules import Module


def check(module: Module, context: Context) -> Iterator[Hit]:
    smells = context.table("habits")["smells"]
    for kind, line, column, subject in module.facts(Idiom):
        if kind in smells:
            yield Hit(smells[kind].format(subject), line, column, symbol=kind)
