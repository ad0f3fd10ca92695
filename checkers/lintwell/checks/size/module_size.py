from collections.abc import Iterator

from lintwell.checks.context import Context
from lintwell.model.finding import Hit
from lintwell.project.files import Module


def check(module: Module, context: Context) -> Iterator[Hit]:
    lines = module.summary.source_lines
    if lines > context.limit:
        yield Hit(
            f"module {module.name} has too many source lines", symbol=module.name, value=lines
        )
