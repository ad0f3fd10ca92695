from collections.abc import Iterator

from lintwell.checks.context import Context
from lintwell.graph import splits
from lintwell.model.facts import Definition
from lintwell.model.finding import Hit
from lintwell.project.files import Module


def check(module: Module, context: Context) -> Iterator[Hit]:
    lines = module.summary.source_lines
    if lines > context.limit:
        split = splits.propose(module.facts(Definition), context.limit)
        message = f"module {module.name}{split.aside} has too many source lines"
        yield Hit(message, symbol=module.name, value=lines, data=split.data)
