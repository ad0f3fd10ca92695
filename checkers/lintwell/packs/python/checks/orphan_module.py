from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.packs.python.modules import Module
from lintwell.packs.python.usage.orphans import Orphans


def check(module: Module, context: Context) -> Iterator[Hit]:
    if context.project.view(Orphans).includes(module):
        yield Hit(f"nothing imports {module.name}, and no entry point names it", symbol=module.name)
