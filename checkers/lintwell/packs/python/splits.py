"""How a module's definitions fall into groups, each of which could be a module."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from lintwell.core.model.wording import count, listing, name_words
from lintwell.packs.python.facts import Definition

_NEARLY_ALL = 0.85

_SAYS_NOTHING = frozenset(
    {"add", "all", "and", "base", "check", "create", "for", "from", "get", "has", "make", "set"}
    | {"the", "with"}
)


class Group(NamedTuple):
    name: str
    lines: int
    definitions: Sequence[str]


class Split(NamedTuple):
    groups: Sequence[Group]
    """The largest first; none if there is nothing to divide."""

    @property
    def data(self) -> dict[str, Any]:
        return {"split": [group._asdict() for group in self.groups]}

    @property
    def parts(self) -> str:
        return listing([f"{group.name} ({count(group.lines, 'line')})" for group in self.groups])

    @property
    def aside(self) -> str:
        return f", which could split into {self.parts}," if self.groups else ""


def unconnected(definitions: Sequence[Definition]) -> list[tuple[int, int]]:
    """The lines and definitions of each group that uses no other, the largest first."""
    return sorted(((_size(c), len(c)) for c in _clusters(definitions, math.inf)), reverse=True)


def propose(definitions: Sequence[Definition], limit: float = math.inf) -> Split:
    """Groups of at most `limit` lines, but for a single definition that is longer."""
    total = _size(definitions)
    if max(unconnected(definitions), default=(0, 0))[0] > _NEARLY_ALL * total:
        limit = min(limit, 2 / 3 * total)
    clusters = _with_constants(_clusters(definitions, limit), definitions)
    groups = sorted(_gathered(clusters, total / 10, limit), key=_size, reverse=True)
    if not groups or _size(groups[0]) > _NEARLY_ALL * total:
        return Split(())
    if len(groups) > 2 and _size(groups[-1]) < total / 50:
        groups[-2:] = [groups[-2] + groups[-1]]
    taken: set[str] = set()
    return Split([Group(_name(g, taken), _size(g), [d.name for d in g]) for g in groups])


def _clusters(definitions: Sequence[Definition], limit: float) -> list[list[Definition]]:
    """Join what is tied, for as long as it fits."""
    ties = _ties(definitions)
    size = Counter({definition.name: definition.source_lines for definition in definitions})
    cluster = {name: [name] for name in (*size, *(tie for _, tie in ties))}
    for pair in ties:
        small, large = sorted(map(cluster.__getitem__, pair), key=len)
        if small is not large and size[small[0]] + size[large[0]] <= limit:
            size[large[0]] += size[small[0]]
            large += small
            cluster.update(dict.fromkeys(small, large))
    found: dict[str, list[Definition]] = {}
    for definition in definitions:
        if not definition.constant:
            found.setdefault(cluster[definition.name][0], []).append(definition)
    return list(found.values())


def _ties(definitions: Sequence[Definition]) -> list[tuple[str, str]]:
    """The strongest first, which is a tie to what few others use."""
    constants = {definition.name for definition in definitions if definition.constant}
    ties = [(d.name, tie) for d in definitions for tie in d.ties if tie not in constants]
    users = Counter(tie for _, tie in ties)
    return sorted(ties, key=lambda pair: users[pair[1]])


def _with_constants(
    clusters: list[list[Definition]], definitions: Sequence[Definition]
) -> list[list[Definition]]:
    """Each constant goes with its first user."""
    homes = {tie: cluster for cluster in reversed(clusters) for d in cluster for tie in d.ties}
    unused: list[list[Definition]] = []
    for constant in (definition for definition in definitions if definition.constant):
        if constant.name in homes:
            homes[constant.name].append(constant)
        else:
            unused.append([constant])
    return clusters + unused


def _gathered(
    clusters: list[list[Definition]], least: float, limit: float
) -> Iterator[list[Definition]]:
    """Those that are too small to stand alone go together, in the order of the file."""
    rest: list[Definition] = []
    for cluster in clusters:
        if _size(cluster) >= min(least, limit / 2):
            yield cluster
            continue
        if _size(rest) + _size(cluster) > limit:
            yield rest
            rest = []
        rest += cluster
    if rest:
        yield rest


def _name(group: Sequence[Definition], taken: set[str]) -> str:
    """A word that most of it has in its names, or else its largest definition."""
    weights: Counter[str] = Counter()
    for definition in group:
        words = [word for word in _words(definition) if len(word) > 2 and word not in _SAYS_NOTHING]
        weights.update(dict.fromkeys(words, definition.source_lines))
    largest = max(group, key=lambda definition: definition.source_lines)
    least = max(largest.source_lines, _size(group) / 3)
    shared = [word for word, weight in weights.most_common() if weight > least]
    candidates = (*shared, "_".join(_words(largest)), largest.name)
    name = next((name for name in candidates if name and name not in taken), largest.name)
    taken.add(name)
    return name


def _words(definition: Definition) -> list[str]:
    return name_words(definition.name)


def _size(definitions: Sequence[Definition]) -> int:
    return sum(definition.source_lines for definition in definitions)
