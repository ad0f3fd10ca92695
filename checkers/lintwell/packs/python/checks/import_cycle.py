from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.packs.python.checks._cycles import cycle_hits
from lintwell.packs.python.imports.module_cycles import import_cycles
from lintwell.packs.python.modules import Module


def check(module: Module, context: Context) -> Iterator[Hit]:
    if cycle := context.project.view(import_cycles).containing(module):
        yield from cycle_hits("import cycle", cycle, cycle.edges_from(module))
