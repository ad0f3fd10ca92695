from collections.abc import Iterator

from lintwell.checks.context import Context
from lintwell.checks.cycles import cycle_hits
from lintwell.model.finding import Hit
from lintwell.project.files import Module


def check(module: Module, context: Context) -> Iterator[Hit]:
    if tangle := context.views.tangles.around(module):
        yield from cycle_hits("import cycle", tangle, tangle.edges_from(module))
