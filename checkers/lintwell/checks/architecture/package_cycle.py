from collections.abc import Iterator

from lintwell.checks.context import Context
from lintwell.model.finding import Hit
from lintwell.model.wording import listing, loop
from lintwell.project.files import Module


def check(module: Module, context: Context) -> Iterator[Hit]:
    cuts = context.views.sibling_cycles.cuts_in(module)
    for (line, column), cut in {cut.edge.statement.position: cut for cut in cuts}.items():
        yield Hit(
            f"importing {cut.edge.imported.name} closes a package cycle: {loop(cut.way_round)}",
            line,
            column,
            symbol=cut.edge.imported.name,
            data={"group": cut.group, "packages": cut.siblings, "among": listing(cut.siblings)},
        )
