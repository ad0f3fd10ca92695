"""Cycles in any directed graph. Nothing here recurses: import chains can be thousands long."""

import math
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Generic, TypeVar

N = TypeVar("N", bound=Hashable)
_Adjacency = dict[str, dict[str, float]]


def components(nodes: Iterable[N], successors: Callable[[N], Iterable[N]]) -> list[list[N]]:
    """The strongly connected components, each after all those that it leads to."""
    search = _Tarjan(successors)
    for node in nodes:
        search.explore(node)
    return search.components


def cycles_among(nodes: Sequence[N], edges: Iterable[tuple[N, N]]) -> list[list[N]]:
    """The components of two or more, each in the order of the nodes."""
    successors = defaultdict(list)
    for tail, head in edges:
        successors[tail].append(head)
    found = components(nodes, successors.__getitem__)
    return [sorted(members, key=nodes.index) for members in found if members[1:]]


def reachable(starts: Iterable[N], successors: Callable[[N], Iterable[N]]) -> set[N]:
    seen = set(starts)
    frontier = set(seen)
    while frontier:
        frontier = {head for tail in frontier for head in successors(tail)} - seen
        seen |= frontier
    return seen


class _Tarjan(Generic[N]):
    def __init__(self, successors: Callable[[N], Iterable[N]]) -> None:
        self.components: list[list[N]] = []
        self._successors = successors
        self._path: list[tuple[N, int, Iterator[N]]] = []
        self._pending: list[N] = []
        self._lowest: dict[N, float] = {}
        """The earliest pending node that each can reach; infinite once it is in a component."""

    def explore(self, start: N) -> None:
        if start not in self._lowest:
            self._enter(start)
        while self._path:
            node, position, rest = self._path[-1]
            for successor in rest:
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
    """A few edges without which there is no cycle, none of them spare.

    The smallest such set is NP-hard to find. This takes the backward edges of a good ordering,
    then puts back each one that closes no cycle, the heaviest first.
    """
    position = {node: index for index, node in enumerate(_ordering(weights))}
    kept: dict[str, set[str]] = {node: set() for node in position}
    backward = []
    for tail, head in sorted(weights):
        if position[tail] < position[head]:
            kept[tail].add(head)
        else:
            backward.append((tail, head))
    cut = []
    for tail, head in sorted(backward, key=lambda edge: -weights[edge]):
        if _reaches(head, tail, kept):
            cut.append((tail, head))
        else:
            kept[tail].add(head)
    return sorted(cut)


def _ordering(weights: Mapping[tuple[str, str], float]) -> list[str]:
    """Eades, Lin and Smyth: sinks go last, sources first, else the node that is most a source."""
    nodes = sorted({node for edge in weights for node in edge})
    outgoing: _Adjacency = {node: {} for node in nodes}
    incoming: _Adjacency = {node: {} for node in nodes}
    for (tail, head), weight in sorted(weights.items()):
        outgoing[tail][head] = incoming[head][tail] = weight

    def dominance(node: str) -> float:
        return sum(outgoing[node].values()) / (sum(incoming[node].values()) or 1e-9)

    front: list[str] = []
    back: list[str] = []
    loose: deque[str] = deque()
    while outgoing:
        node = loose.popleft() if loose else max(outgoing, key=dominance)
        if node not in outgoing:
            continue
        (front if outgoing[node] else back).append(node)
        loose += _detach(node, outgoing, incoming) + _detach(node, incoming, outgoing)
    return front + back[::-1]


def _detach(node: str, own: _Adjacency, theirs: _Adjacency) -> list[str]:
    """Remove a node's edges in one direction; the neighbours that are left with none."""
    neighbours = own.pop(node)
    for neighbour in neighbours:
        del theirs[neighbour][node]
    return [neighbour for neighbour in neighbours if not theirs[neighbour]]


def _reaches(start: str, goal: str, successors: Mapping[str, set[str]]) -> bool:
    seen, frontier = {start}, {start}
    while frontier and goal not in seen:
        frontier = {head for tail in frontier for head in successors[tail]} - seen
        seen |= frontier
    return goal in seen
