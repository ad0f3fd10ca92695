from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.packs.python.checks._functions import function_hits
from lintwell.packs.python.modules import Module


def check(module: Module, context: Context) -> Iterator[Hit]:
    return function_hits(module, context, lambda f: f.nesting_depth, "nests its blocks too deeply")
