from collections.abc import Iterator

from lintwell.checks.context import Context
from lintwell.checks.cycles import cycle_hits
from lintwell.model.finding import Hit
from lintwell.project.files import Module


def check(module: Module, context: Context) -> Iterator[Hit]:
    if tangle := context.views.deferred_tangles.around(module):
        edges = tangle.edges_from(module)
        anyway = {edge.imported for edge in edges if edge.statement.timing == "import"}
        deferred = (edge for edge in edges if edge.imported not in anyway)
        yield from cycle_hits("this import in a function closes a cycle", tangle, deferred)
