from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.packs.python.facts import Class
from lintwell.packs.python.modules import Module


def check(module: Module, context: Context) -> Iterator[Hit]:
    count = len({cls.name for cls in module.facts(Class) if "." not in cls.name})
    if count > context.limit:
        yield Hit(f"module {module.name} has too many classes", symbol=module.name, value=count)
