from collections.abc import Iterator

from lintwell.checks.context import Context
from lintwell.model.facts import Habit
from lintwell.model.finding import Hit
from lintwell.project.files import Module


def check(module: Module, context: Context) -> Iterator[Hit]:
    smells = context.table("habits")["smells"]
    for kind, line, column, subject in module.facts(Habit):
        if kind in smells:
            yield Hit(smells[kind].format(subject), line, column, symbol=kind)
