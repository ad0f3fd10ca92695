"""*Tangles*: the sets of nodes that all lead to each other, in a graph of strings."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property

from lintwell.core.graph.cycles import cheapest_cut, components


class Tangle:
    def __init__(self, members: Iterable[str]) -> None:
        self.members = sorted(members)
        self.weights: dict[tuple[str, str], float] = {}
        self._predecessors: defaultdict[str, list[str]] = defaultdict(list)

    def add_edge(self, source: str, target: str, weight: float) -> None:
        self.weights[source, target] = weight
        self._predecessors[target].append(source)

    @cached_property
    def cut(self) -> set[tuple[str, str]]:
        """A few light edges whose removal leaves no cycle."""
        return set(cheapest_cut(self.weights))

    def shortest_cycle(self, source: str, target: str) -> list[str]:
        """Return the shortest cycle through an edge, starting with its source."""
        next_step, frontier = {source: target}, [source]
        for node in frontier:
            if target in next_step:
                break
            for earlier in self._predecessors[node]:
                if earlier not in next_step:
                    next_step[earlier] = node
                    frontier.append(earlier)
        cycle = [source]
        while (node := next_step[cycle[-1]]) != source:
            cycle.append(node)
        return cycle


def find_tangles(edges: Iterable[tuple[str, str]]) -> dict[str, Tangle]:
    """Return the tangle of each node that is in one. An edge weighs as often as it is given."""
    weights = Counter(sorted(edges))
    successors = defaultdict(list)
    for source, target in weights:
        successors[source].append(target)
    tangles: dict[str, Tangle] = {}
    for members in components(list(successors), successors.__getitem__):
        if len(members) > 1:
            tangles.update(dict.fromkeys(members, Tangle(members)))
    for (source, target), weight in weights.items():
        if source in tangles and tangles[source] is tangles.get(target):
            tangles[source].add_edge(source, target, weight)
    return tangles
