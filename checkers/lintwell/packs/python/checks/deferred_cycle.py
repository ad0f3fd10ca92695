from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import Module
from lintwell.packs.python.checks._cycles import cycle_hits


def check(module: Module, context: Context) -> Iterator[Hit]:
    if tangle := context.views.deferred_tangles.around(module):
        edges = tangle.edges_from(module)
        anyway = {edge.imported for edge in edges if edge.statement.timing == "import"}
        deferred = (edge for edge in edges if edge.imported not in anyway)
        yield from cycle_hits("this import in a function closes a cycle", tangle, deferred)
