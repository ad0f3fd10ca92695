from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import Module
from lintwell.packs.python.checks._cycles import cycle_hits


def check(module: Module, context: Context) -> Iterator[Hit]:
    if tangle := context.views.tangles.around(module):
        yield from cycle_hits("import cycle", tangle, tangle.edges_from(module))
