"""Cycles in any directed graph. Nothing here recurses: import chains can be thousands long."""

import math
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Generic, TypeVar

N = TypeVar("N", bound=Hashable)
_Adjacency = dict[str, dict[str, float]]  # Edge weights, by node and then by neighbour.


def components(nodes: Iterable[N], successors: Callable[[N], Iterable[N]]) -> list[list[N]]:
    """Return the strongly connected components, each after all those that it leads to."""
    search = _TarjanSearch(successors)
    for node in nodes:
        search.explore(node)
    return search.components


def cycles_among(nodes: Sequence[N], edges: Iterable[tuple[N, N]]) -> list[list[N]]:
    """Return the components of two or more nodes, each sorted in the order of `nodes`."""
    successors = defaultdict(list)
    for source, target in edges:
        successors[source].append(target)
    groups = components(nodes, lambda node: successors[node])
    return [sorted(group, key=nodes.index) for group in groups if len(group) > 1]


def reachable(starts: Iterable[N], successors: Callable[[N], Iterable[N]]) -> set[N]:
    seen = set(starts)
    frontier = set(seen)
    while frontier:
        frontier = {target for source in frontier for target in successors(source)} - seen
        seen |= frontier
    return seen


class _TarjanSearch(Generic[N]):
    def __init__(self, successors: Callable[[N], Iterable[N]]) -> None:
        self.components: list[list[N]] = []
        self._successors = successors
        self._path: list[tuple[N, int, Iterator[N]]] = []  # Stands in for the call stack.
        self._pending: list[N] = []  # Visited, but in no component yet.
        self._lowest: dict[N, float] = {}
        """The lowest index in `_pending` that each node reaches; infinity once in a component."""

    def explore(self, start: N) -> None:
        if start not in self._lowest:
            self._enter(start)
        while self._path:
            node, position, unvisited = self._path[-1]
            for successor in unvisited:
                if successor not in self._lowest:
                    self._enter(successor)
                    break
                self._lowest[node] = min(self._lowest[node], self._lowest[successor])
            else:
                self._leave(node, position)

    def _enter(self, node: N) -> None:
        self._lowest[node] = len(self._pending)
        self._path.append((node, len(self._pending), iter(self._successors(node))))
        self._pending.append(node)

    def _leave(self, node: N, position: int) -> None:
        self._path.pop()
        if self._lowest[node] == position:
            self.components.append(self._pending[position:])
            self._lowest.update(dict.fromkeys(self._pending[position:], math.inf))
            del self._pending[position:]
        else:
            caller = self._path[-1][0]
            self._lowest[caller] = min(self._lowest[caller], self._lowest[node])


def cheapest_cut(weights: Mapping[tuple[str, str], float]) -> list[tuple[str, str]]:
    """Return a few edges whose removal leaves no cycle. Every one of them is needed.

    The smallest such set is NP-hard to find. This takes the backward edges of a good ordering,
    then puts back each one that closes no cycle, the heaviest first.
    """
    position = {node: index for index, node in enumerate(_order_nodes(weights))}
    kept: dict[str, set[str]] = {node: set() for node in position}
    backward = []
    for source, target in sorted(weights):
        if position[source] < position[target]:
            kept[source].add(target)
        else:
            backward.append((source, target))
    cut = []
    for source, target in sorted(backward, key=lambda edge: -weights[edge]):
        if _reaches(target, source, kept):
            cut.append((source, target))
        else:
            kept[source].add(target)
    return sorted(cut)


def _order_nodes(weights: Mapping[tuple[str, str], float]) -> list[str]:
    """Order the nodes so that few edges point backward, by Eades, Lin and Smyth's heuristic."""
    nodes = sorted({node for edge in weights for node in edge})
    outgoing: _Adjacency = {node: {} for node in nodes}
    incoming: _Adjacency = {node: {} for node in nodes}
    for (source, target), weight in sorted(weights.items()):
        outgoing[source][target] = incoming[target][source] = weight

    def out_to_in_ratio(node: str) -> float:
        return sum(outgoing[node].values()) / (sum(incoming[node].values()) or 1e-9)

    front: list[str] = []
    back: list[str] = []
    ready: deque[str] = deque()  # Nodes left with no edges in (go first) or out (go last).
    while outgoing:
        node = ready.popleft() if ready else max(outgoing, key=out_to_in_ratio)
        if node not in outgoing:
            continue
        if outgoing[node]:
            front.append(node)
        else:
            back.append(node)
        ready += _detach(node, outgoing, incoming) + _detach(node, incoming, outgoing)
    return front + back[::-1]


def _detach(node: str, edges: _Adjacency, reverse: _Adjacency) -> list[str]:
    """Remove a node's edges in one direction, and return the neighbours left with none."""
    neighbours = edges.pop(node)
    for neighbour in neighbours:
        del reverse[neighbour][node]
    return [neighbour for neighbour in neighbours if not reverse[neighbour]]


def _reaches(start: str, goal: str, successors: Mapping[str, set[str]]) -> bool:
    seen, frontier = {start}, {start}
    while frontier and goal not in seen:
        frontier = {target for source in frontier for target in successors[source]} - seen
        seen |= frontier
    return goal in seen
