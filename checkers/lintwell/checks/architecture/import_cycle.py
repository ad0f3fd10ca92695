from collections.abc import Iterator
from itertools import groupby

from lintwell.checks.context import Context
from lintwell.model.finding import Hit
from lintwell.model.wording import loop
from lintwell.project.files import Module


def check(module: Module, context: Context) -> Iterator[Hit]:
    tangle = context.views.tangles.around(module)
    if not tangle:
        return
    by_statement = groupby(tangle.edges_from(module), lambda edge: edge.statement.position)
    for (line, column), edges in by_statement:
        cycle = [member.name for member in min(map(tangle.way_round, edges), key=len)]
        yield Hit(
            f"import cycle: {loop(cycle)}",
            line,
            column,
            symbol=cycle[1],
            data={"group": tangle.group, "length": len(cycle)},
        )
