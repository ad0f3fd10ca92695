from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.packs.python.checks._cycles import cycle_hits
from lintwell.packs.python.imports.module_cycles import deferred_cycles
from lintwell.packs.python.modules import Module


def check(module: Module, context: Context) -> Iterator[Hit]:
    if cycle := context.project.view(deferred_cycles).containing(module):
        edges = cycle.edges_from(module)
        at_import_time = {edge.imported for edge in edges if edge.statement.timing == "import"}
        deferred = (edge for edge in edges if edge.imported not in at_import_time)
        yield from cycle_hits("this import in a function closes a cycle", cycle, deferred)
