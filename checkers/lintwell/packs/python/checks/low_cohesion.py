from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.packs.python import splits
from lintwell.packs.python.facts import Definition
from lintwell.packs.python.modules import Module

_LEAST_SHARE = 0.2
_LEAST_GROUP = 50


def check(module: Module, context: Context) -> Iterator[Hit]:
    lines = module.summary.source_lines
    if lines < context.options["min-lines"]:
        return
    definitions = module.facts(Definition)
    # A function that stands alone is no group, unless it is a real part of the module by itself.
    apart = [
        size
        for size, members in splits.unconnected(definitions)[1:]
        if size >= _LEAST_SHARE * lines or (members > 1 and size >= _LEAST_GROUP)
    ]
    if sum(apart) >= _LEAST_SHARE * lines and (split := splits.propose(definitions)).groups:
        message = f"module {module.name} falls into groups that do not use each other"
        yield Hit(f"{message}: {split.parts}", symbol=module.name, data=split.data)
