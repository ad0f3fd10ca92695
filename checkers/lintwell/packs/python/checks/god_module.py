from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.model.wording import join_words
from lintwell.packs.python.imports.package_graph import stage_graph
from lintwell.packs.python.imports.packages import Packages
from lintwell.packs.python.modules import Module

_HIGH_SEVERITY_FAN_IN = 5


def check(module: Module, context: Context) -> Iterator[Hit]:
    stage = context.project.view(Packages).stage_reported_in(module)  # A main package.
    if not stage:
        return
    graph = context.project.view(stage_graph)
    if not graph.is_god_module(stage.name):
        return
    imported, other_count = graph.imported[stage.name], len(graph.parts) - 1
    fan_in, fan_out = len(graph.importers[stage.name]), len(imported)
    is_severe = fan_in >= _HIGH_SEVERITY_FAN_IN or fan_in + fan_out >= other_count
    yield Hit(
        f"{stage.name} is a god module: {fan_in} of the {other_count} other stages import it, "
        f"and it imports {join_words(imported)}",
        symbol=stage.name,
        severity="high" if is_severe else "medium",
        data={"fan_in": fan_in, "fan_out": fan_out},
    )
