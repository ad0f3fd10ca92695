from collections.abc import Iterator

from lintwell.checks.context import Context
from lintwell.graph import splits
from lintwell.model.facts import Definition
from lintwell.model.finding import Hit
from lintwell.project.files import Module

# Each of two groups must be a real part of the module, not a stray helper.
_LEAST_SHARE = 0.2


def check(module: Module, context: Context) -> Iterator[Hit]:
    if module.summary.source_lines < context.options["min-lines"]:
        return
    definitions = module.facts(Definition)
    sizes = splits.unconnected(definitions)
    if len(sizes) > 1 and sizes[1] >= _LEAST_SHARE * module.summary.source_lines:
        split = splits.propose(definitions)
        message = (
            f"module {module.name} falls into groups that do not use each other: {split.parts}"
        )
        yield Hit(message, symbol=module.name, data=split.data)
