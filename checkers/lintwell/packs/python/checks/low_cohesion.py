from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.packs.python import splits
from lintwell.packs.python.facts import Definition
from lintwell.packs.python.modules import Module

_MIN_LINE_SHARE = 0.2
_MIN_GROUP_LINES = 50


def check(module: Module, context: Context) -> Iterator[Hit]:
    lines = module.length
    if lines < context.options["min-lines"]:
        return
    definitions = module.facts(Definition)
    min_separate = _MIN_LINE_SHARE * lines
    # A function that stands alone is no group, unless it is a real part of the module by itself.
    separate_lines = 0
    for group_lines, member_count in splits.unconnected_group_sizes(definitions)[1:]:
        if group_lines >= min_separate or (member_count > 1 and group_lines >= _MIN_GROUP_LINES):
            separate_lines += group_lines
    if separate_lines >= min_separate and (split := splits.propose(definitions)).parts:
        message = f"module {module.name} falls into groups that do not use each other"
        yield Hit(f"{message}: {split.description}", symbol=module.name, data=split.finding_data)
