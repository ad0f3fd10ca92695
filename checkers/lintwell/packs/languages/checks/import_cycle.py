from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.graph.tangles import Tangle
from lintwell.core.model.finding import Hit
from lintwell.core.model.wording import cycle_text
from lintwell.core.project.project import Project
from lintwell.packs.languages.cycles import cycles_of
from lintwell.packs.languages.files import SourceFile


def check(file: SourceFile, context: Context) -> Iterator[Hit]:
    cycles = context.project.view(cycles_of)[file.family]
    for edge, target, tangle in cycles.on_a_cycle(file):
        names = [cycles.name_by_unit[u] for u in tangle.shortest_cycle(file.unit, target.unit)]
        data = {
            "group": f"cycle:{file.family}:{tangle.members[0]}",
            "length": len(names),
            "size": len(tangle.members),
            "is_in_cut": (file.unit, target.unit) in tangle.cut,
        }
        # Go refuses every cycle, and no cycle of packages can make Java fail.
        is_advice = file.family == "java"
        if file.family == "javascript":
            is_advice = _was_there_before(tangle, context.project)
        message = f"import cycle: {cycle_text(names)}"
        yield Hit(message, edge.line, edge.column, names[1], data=data, is_advice=is_advice)


def _was_there_before(tangle: Tangle, project: Project) -> bool:
    earlier = (base.view(cycles_of).get("javascript") for base in project.base_projects)
    return any(cycles and cycles.by_unit.keys() & tangle.members for cycles in earlier)
