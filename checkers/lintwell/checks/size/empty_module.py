from collections.abc import Iterator

from lintwell.checks.context import Context
from lintwell.model.finding import Hit
from lintwell.project.files import Module


def check(module: Module, context: Context) -> Iterator[Hit]:
    if module.summary.empty and not module.is_package:
        yield Hit(f"module {module.name} holds no code", symbol=module.name)
