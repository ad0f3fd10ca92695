from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.facts import Habit
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import Module


def check(module: Module, context: Context) -> Iterator[Hit]:
    smells = context.table("habits")["smells"]
    for kind, line, column, subject in module.facts(Habit):
        if kind in smells:
            yield Hit(smells[kind].format(subject), line, column, symbol=kind)
