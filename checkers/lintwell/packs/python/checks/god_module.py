from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.model.wording import join_words
from lintwell.core.project.files import CodeFile
from lintwell.core.project.parts import Part, PartGraph
from lintwell.packs.python.imports.package_graph import stage_graph
from lintwell.packs.python.imports.stages import Stages
from lintwell.packs.python.modules import Module, Modules

_HIGH_SEVERITY_FAN_IN = 5
_MIN_SHARE_OF_LINES = 0.1


def check(module: Module, context: Context) -> Iterator[Hit]:
    project, min_lines = context.project, context.options["min-lines"]
    is_submodule = module.folder in project.view(Modules).layout.packages and not module.is_package
    if is_submodule and module.summary.source_lines < min_lines:
        return  # This spares working out the stages.
    stage = project.view(Stages).by_main_module.get(module)
    if not stage or stage.source_lines < min_lines:
        return
    yield from god_module_hits(stage, project.view(stage_graph))


def god_module_hits(stage: Part[CodeFile], graph: PartGraph[CodeFile]) -> Iterator[Hit]:
    if stage.name not in graph.god_modules:
        return
    total_lines = sum(part.source_lines for part in graph.parts.values())
    is_large = stage.source_lines >= max(_MIN_SHARE_OF_LINES, 1 / len(graph.parts)) * total_lines
    importers, imported = graph.importers[stage.name], graph.imported[stage.name]
    tangled = [name for name in imported if name in importers]
    if not (is_large and tangled):
        return
    fan_in, fan_out, other_count = len(importers), len(imported), len(graph.parts) - 1
    is_severe = fan_in >= _HIGH_SEVERITY_FAN_IN or fan_in + fan_out >= other_count
    yield Hit(
        f"{stage.name} is a god module: {fan_in} of the {other_count} other stages import it, "
        f"and it imports {len(tangled)} of those in turn ({join_words(tangled)})",
        symbol=stage.name,
        severity="high" if is_severe else "medium",
        data={"fan_in": fan_in, "fan_out": fan_out},
    )
