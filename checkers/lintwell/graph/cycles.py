"""Cycles in any directed graph. Nothing here recurses: import chains can be thousands long."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from typing import TypeVar

N = TypeVar("N", bound=Hashable)


def components(nodes: Iterable[N], successors: Callable[[N], Iterable[N]]) -> Iterator[list[N]]:
    """Tarjan's strongly connected components, each after all those that it leads to."""
    lowest: dict[N, int] = {}
    placed: set[N] = set()
    pending: list[N] = []
    for start in nodes:
        path: list[tuple[N, int, Iterator[N]]] = []
        following = None if start in lowest else [start]
        while following or path:
            if following:
                node = following.pop()
                lowest[node] = len(pending)
                path.append((node, len(pending), iter(successors(node))))
                pending.append(node)
            node, position, rest = path[-1]
            for successor in rest:
                if successor not in lowest:
                    following = [successor]
                    break
                if successor not in placed:
                    lowest[node] = min(lowest[node], lowest[successor])
            else:
                path.pop()
                if lowest[node] == position:
                    component, pending[position:] = pending[position:], []
                    placed.update(component)
                    yield component
                else:
                    lowest[path[-1][0]] = min(lowest[path[-1][0]], lowest[node])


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
    outgoing: dict[str, dict[str, float]] = {node: {} for node in nodes}
    incoming: dict[str, dict[str, float]] = {node: {} for node in nodes}
    for (tail, head), weight in sorted(weights.items()):
        outgoing[tail][head] = incoming[head][tail] = weight

    def dominance(node: str) -> float:
        return sum(outgoing[node].values()) / sum(incoming[node].values())

    front: list[str] = []
    back: list[str] = []
    loose = deque(node for node in nodes if not outgoing[node] or not incoming[node])
    while outgoing:
        node = loose.popleft() if loose else max(outgoing, key=dominance)
        if node not in outgoing:
            continue
        (front if outgoing[node] else back).append(node)
        for own, theirs in ((outgoing, incoming), (incoming, outgoing)):
            for neighbour in own.pop(node):
                del theirs[neighbour][node]
                if not theirs[neighbour]:
                    loose.append(neighbour)
    return front + back[::-1]


def _reaches(start: str, goal: str, successors: Mapping[str, set[str]]) -> bool:
    seen, frontier = {start}, {start}
    while frontier and goal not in seen:
        frontier = {head for tail in frontier for head in successors[tail]} - seen
        seen |= frontier
    return goal in seen
