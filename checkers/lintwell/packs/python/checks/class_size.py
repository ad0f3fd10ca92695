from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.packs.python.facts import Class
from lintwell.packs.python.modules import Module


def check(module: Module, context: Context) -> Iterator[Hit]:
    for name, line, column, _, count in module.facts(Class):
        if count > context.limit:
            yield Hit(f"`{name}` has too many methods and attributes", line, column, name, count)
