from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.project import Project
from lintwell.packs.python.checks._cycles import cycle_hits
from lintwell.packs.python.imports.module_cycles import ModuleCycle, import_cycles
from lintwell.packs.python.modules import Module


def check(module: Module, context: Context) -> Iterator[Hit]:
    if cycle := context.project.view(import_cycles).containing(module):
        # A change that only adds to an old cycle gets advice. A crash has its own rule.
        is_old = _was_there_before(cycle, context.project)
        cut = {edge.statement.position for edge in cycle.cut if edge.importer is module}
        for hit in cycle_hits("import cycle", cycle, cycle.edges_from(module)):
            data = {**hit.data, "is_in_cut": (hit.line, hit.column) in cut}
            yield hit._replace(is_advice=is_old, data=data)


def _was_there_before(cycle: ModuleCycle, project: Project) -> bool:
    for base in project.base_projects:
        earlier = (base.code.get(member.path) for member in cycle.modules)
        members = (member for member in earlier if isinstance(member, Module))
        if any(map(base.view(import_cycles).containing, members)):
            return True
    return False
