"""What the rules about cycles of modules have in common."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from lintwell.graph.imports import Edge
from lintwell.graph.tangles import Tangle
from lintwell.model.finding import Hit
from lintwell.model.wording import loop


def cycle_hits(complaint: str, tangle: Tangle, edges: Iterable[Edge]) -> Iterator[Hit]:
    """One for each statement, with its shortest way round."""
    for (line, column), together in groupby(edges, lambda edge: edge.statement.position):
        cycle = [member.name for member in min(map(tangle.way_round, together), key=len)]
        yield Hit(
            f"{complaint}: {loop(cycle)}",
            line,
            column,
            symbol=cycle[1],
            data={"group": tangle.group, "length": len(cycle)},
        )
