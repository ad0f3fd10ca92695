"""What the rules about cycles of modules have in common."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from lintwell.core.model.finding import Hit
from lintwell.core.model.wording import loop
from lintwell.packs.python.imports.edges import Edge
from lintwell.packs.python.imports.module_cycles import ModuleCycle


def cycle_hits(complaint: str, tangle: ModuleCycle, edges: Iterable[Edge]) -> Iterator[Hit]:
    """One for each statement, with its shortest way round."""
    for (line, column), together in groupby(edges, lambda edge: edge.statement.position):
        cycle = [member.name for member in min(map(tangle.shortest_cycle, together), key=len)]
        yield Hit(
            f"{complaint}: {loop(cycle)}",
            line,
            column,
            symbol=cycle[1],
            data={"group": tangle.group, "length": len(cycle)},
        )
