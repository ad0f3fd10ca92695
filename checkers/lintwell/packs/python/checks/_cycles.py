"""What `import-cycle` and `deferred-cycle` have in common."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from lintwell.core.model.finding import Hit
from lintwell.core.model.wording import cycle_text
from lintwell.packs.python.imports.edges import Edge
from lintwell.packs.python.imports.module_cycles import ModuleCycle


def cycle_hits(message: str, cycle: ModuleCycle, edges: Iterable[Edge]) -> Iterator[Hit]:
    """Yield a hit for each import statement, with the shortest cycle through it."""
    for (line, column), statement_edges in groupby(edges, lambda edge: edge.statement.position):
        shortest = min(map(cycle.shortest_cycle, statement_edges), key=len)
        names = [module.name for module in shortest]
        data = {"group": cycle.group, "length": len(names)}
        yield Hit(f"{message}: {cycle_text(names)}", line, column, symbol=names[1], data=data)
