from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.packs.python import splits
from lintwell.packs.python.facts import Definition
from lintwell.packs.python.modules import Module

_MIN_SHARE = 0.2
_MIN_GROUP_LINES = 50


def check(module: Module, context: Context) -> Iterator[Hit]:
    lines = module.summary.source_lines
    if lines < context.options["min-lines"]:
        return
    definitions = module.facts(Definition)
    # A function that stands alone is no group, unless it is a real part of the module by itself.
    separate = [
        size
        for size, members in splits.unconnected_groups(definitions)[1:]
        if size >= _MIN_SHARE * lines or (members > 1 and size >= _MIN_GROUP_LINES)
    ]
    if sum(separate) >= _MIN_SHARE * lines and (split := splits.propose(definitions)).groups:
        message = f"module {module.name} falls into groups that do not use each other"
        yield Hit(f"{message}: {split.description}", symbol=module.name, data=split.data)
