from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.model.wording import listing
from lintwell.packs.python.imports.package_graph import stage_graph
from lintwell.packs.python.imports.packages import Packages
from lintwell.packs.python.modules import Module

_HIGH_FAN_IN = 5


def check(module: Module, context: Context) -> Iterator[Hit]:
    stage = context.project.view(Packages).stage_headed_by(module)
    if not stage or not (wiring := context.project.view(stage_graph)).is_god(stage.name):
        return
    users, used, others = (
        wiring.importers[stage.name],
        wiring.imported[stage.name],
        len(wiring.parts) - 1,
    )
    yield Hit(
        f"{stage.name} is a god module: {len(users)} of the {others} other stages import it, "
        f"and it imports {listing(used)}",
        symbol=stage.name,
        severity="high" if len(users) >= _HIGH_FAN_IN or len(users + used) >= others else "medium",
        data={"fan_in": len(users), "fan_out": len(used)},
    )
