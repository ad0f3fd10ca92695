"""Proposals for splitting a module: groups of its definitions that could each be a module."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from lintwell.core.model.wording import count, join_words, name_words
from lintwell.packs.python.facts import Definition

_NEARLY_ALL = 0.85

_STOP_WORDS = frozenset(
    {"add", "all", "and", "base", "check", "create", "for", "from", "get", "has", "make", "set"}
    | {"the", "with"}
)


class Group(NamedTuple):
    name: str
    lines: int
    definitions: Sequence[str]


class Split(NamedTuple):
    groups: Sequence[Group]
    """The groups, largest first; empty if there is nothing to split."""

    @property
    def data(self) -> dict[str, Any]:
        return {"split": [group._asdict() for group in self.groups]}

    @property
    def description(self) -> str:
        return join_words([f"{group.name} ({count(group.lines, 'line')})" for group in self.groups])

    @property
    def clause(self) -> str:
        """A clause for a message, to follow the module's name."""
        return f", which could split into {self.description}," if self.groups else ""


def unconnected_groups(definitions: Sequence[Definition]) -> list[tuple[int, int]]:
    """Return the line and definition counts of each group that uses no other, largest first."""
    return sorted(((_size(c), len(c)) for c in _clusters(definitions, math.inf)), reverse=True)


def propose(definitions: Sequence[Definition], limit: float = math.inf) -> Split:
    """Return groups of at most `limit` lines, except where a single definition is longer."""
    total = _size(definitions)
    if max(unconnected_groups(definitions), default=(0, 0))[0] > _NEARLY_ALL * total:
        limit = min(limit, 2 / 3 * total)
    clusters = _with_constants(_clusters(definitions, limit), definitions)
    groups = sorted(_merge_small(clusters, total / 10, limit), key=_size, reverse=True)
    if not groups or _size(groups[0]) > _NEARLY_ALL * total:
        return Split(())
    if len(groups) > 2 and _size(groups[-1]) < total / 50:
        groups[-2:] = [groups[-2] + groups[-1]]
    taken: set[str] = set()
    return Split([Group(_group_name(g, taken), _size(g), [d.name for d in g]) for g in groups])


def _clusters(definitions: Sequence[Definition], limit: float) -> list[list[Definition]]:
    """Group each definition with those that it uses, as long as the group fits in `limit`."""
    dependencies = _dependencies(definitions)
    # A cluster is a list of names, and its size is kept under its first name.
    size = Counter({definition.name: definition.source_lines for definition in definitions})
    cluster_of = {name: [name] for name in (*size, *(used for _, used in dependencies))}
    for user, used in dependencies:
        small, large = sorted([cluster_of[user], cluster_of[used]], key=len)
        if small is not large and size[small[0]] + size[large[0]] <= limit:
            size[large[0]] += size[small[0]]
            large += small
            cluster_of.update(dict.fromkeys(small, large))
    clusters: dict[str, list[Definition]] = {}
    for definition in definitions:
        if not definition.constant:
            clusters.setdefault(cluster_of[definition.name][0], []).append(definition)
    return list(clusters.values())


def _dependencies(definitions: Sequence[Definition]) -> list[tuple[str, str]]:
    """Return (user, used) pairs of names, starting with the names that have the fewest users."""
    constants = {definition.name for definition in definitions if definition.constant}
    pairs = [
        (d.name, used) for d in definitions for used in d.dependencies if used not in constants
    ]
    user_counts = Counter(used for _, used in pairs)
    return sorted(pairs, key=lambda pair: user_counts[pair[1]])


def _with_constants(
    clusters: list[list[Definition]], definitions: Sequence[Definition]
) -> list[list[Definition]]:
    """Return the clusters with each constant added to the first one that uses it."""
    first_user = {}
    for cluster in reversed(clusters):
        first_user.update({used: cluster for member in cluster for used in member.dependencies})
    unused: list[list[Definition]] = []
    for definition in definitions:
        if definition.constant and definition.name in first_user:
            first_user[definition.name].append(definition)
        elif definition.constant:
            unused.append([definition])
    return clusters + unused


def _merge_small(
    clusters: list[list[Definition]], min_lines: float, limit: float
) -> Iterator[list[Definition]]:
    """Yield the clusters, merging those that are too small to stand alone, in file order."""
    merged: list[Definition] = []
    for cluster in clusters:
        if _size(cluster) >= min(min_lines, limit / 2):
            yield cluster
            continue
        if _size(merged) + _size(cluster) > limit:
            yield merged
            merged = []
        merged += cluster
    if merged:
        yield merged


def _group_name(group: Sequence[Definition], taken: set[str]) -> str:
    """Return a word common in the group's names, or else the name of its largest definition."""
    weights: Counter[str] = Counter()
    for definition in group:
        words = [w for w in name_words(definition.name) if len(w) > 2 and w not in _STOP_WORDS]
        weights.update(dict.fromkeys(words, definition.source_lines))
    largest = max(group, key=lambda definition: definition.source_lines)
    min_lines = max(largest.source_lines, _size(group) / 3)
    shared = [word for word, weight in weights.most_common() if weight > min_lines]
    candidates = (*shared, "_".join(name_words(largest.name)), largest.name)
    name = next((name for name in candidates if name and name not in taken), largest.name)
    taken.add(name)
    return name


def _size(definitions: Sequence[Definition]) -> int:
    return sum(definition.source_lines for definition in definitions)
