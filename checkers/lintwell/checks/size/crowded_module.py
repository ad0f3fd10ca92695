from collections.abc import Iterator

from lintwell.checks.context import Context
from lintwell.model.facts import Class
from lintwell.model.finding import Hit
from lintwell.project.files import Module


def check(module: Module, context: Context) -> Iterator[Hit]:
    classes = len({found.name for found in module.facts(Class) if "." not in found.name})
    if classes > context.limit:
        yield Hit(f"module {module.name} has too many classes", symbol=module.name, value=classes)
