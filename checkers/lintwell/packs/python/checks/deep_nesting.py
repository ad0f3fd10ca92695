from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.packs.python.checks._functions import above_limit
from lintwell.packs.python.modules import Module


def check(module: Module, context: Context) -> Iterator[Hit]:
    return above_limit(module, context, lambda f: f.depth, "nests its blocks too deeply")
