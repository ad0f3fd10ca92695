from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.packs.python import splits
from lintwell.packs.python.facts import Definition
from lintwell.packs.python.modules import Module


def check(module: Module, context: Context) -> Iterator[Hit]:
    lines = module.length
    if lines > context.limit:
        split = splits.propose(module.facts(Definition), context.limit)
        message = f"module {module.name}{split.clause} has too many source lines"
        yield Hit(message, symbol=module.name, value=lines, data=split.finding_data)
