"""Proposals to split a module: clusters of definitions that use each other become modules."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from lintwell.core.model.wording import count, join_words, name_words
from lintwell.packs.python.facts import Definition

_MAX_GROUP_SHARE = 0.85

_STOP_WORDS = frozenset(
    {"add", "all", "and", "base", "check", "create", "for", "from", "get", "has", "make", "set"}
    | {"the", "with"}
)


class DefinitionGroup(NamedTuple):
    name: str
    lines: int
    definitions: Sequence[str]


class Split(NamedTuple):
    groups: Sequence[DefinitionGroup]
    """The groups, largest first; empty if there is nothing to split."""

    @property
    def finding_data(self) -> dict[str, Any]:
        return {"split": [group._asdict() for group in self.groups]}

    @property
    def description(self) -> str:
        return join_words([f"{group.name} ({count(group.lines, 'line')})" for group in self.groups])

    @property
    def clause(self) -> str:
        """A clause for a message, to follow the module's name."""
        return f", which could split into {self.description}," if self.groups else ""


def unconnected_group_sizes(definitions: Sequence[Definition]) -> list[tuple[int, int]]:
    """Return the line and definition counts of each group that uses no other, largest first."""
    clusters = _find_clusters(definitions, math.inf)
    return sorted(((_line_count(cluster), len(cluster)) for cluster in clusters), reverse=True)


def propose(definitions: Sequence[Definition], max_lines: float = math.inf) -> Split:
    """Return groups of at most `max_lines` lines, except where a single definition is longer."""
    total = _line_count(definitions)
    if max(unconnected_group_sizes(definitions), default=(0, 0))[0] > _MAX_GROUP_SHARE * total:
        max_lines = min(max_lines, 2 / 3 * total)
    clusters = _with_constants(_find_clusters(definitions, max_lines), definitions)
    groups = sorted(_merge_small(clusters, total / 10, max_lines), key=_line_count, reverse=True)
    if not groups or _line_count(groups[0]) > _MAX_GROUP_SHARE * total:
        return Split(())
    if len(groups) > 2 and _line_count(groups[-1]) < total / 50:
        groups[-2:] = [groups[-2] + groups[-1]]
    taken_names: set[str] = set()
    return Split([_describe_group(group, taken_names) for group in groups])


def _find_clusters(definitions: Sequence[Definition], max_lines: float) -> list[list[Definition]]:
    """Group each definition with those that it uses, as long as the group fits in `max_lines`."""
    dependencies = _dependencies(definitions)
    # A cluster is a list of names, and its length is kept under its first name.
    lines = Counter({definition.name: definition.source_lines for definition in definitions})
    cluster_of = {name: [name] for name in (*lines, *(used for _, used in dependencies))}
    for user, used in dependencies:
        small, large = sorted([cluster_of[user], cluster_of[used]], key=len)
        if small is not large and lines[small[0]] + lines[large[0]] <= max_lines:
            lines[large[0]] += lines[small[0]]
            large += small
            cluster_of.update(dict.fromkeys(small, large))
    clusters: dict[str, list[Definition]] = {}
    for definition in definitions:
        if not definition.is_constant:
            clusters.setdefault(cluster_of[definition.name][0], []).append(definition)
    return list(clusters.values())


def _dependencies(definitions: Sequence[Definition]) -> list[tuple[str, str]]:
    """Return (user, used) pairs of names, starting with the names that have the fewest users."""
    constants = {definition.name for definition in definitions if definition.is_constant}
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
        if definition.is_constant and definition.name in first_user:
            first_user[definition.name].append(definition)
        elif definition.is_constant:
            unused.append([definition])
    return clusters + unused


def _merge_small(
    clusters: list[list[Definition]], min_lines: float, max_lines: float
) -> Iterator[list[Definition]]:
    """Yield the clusters, merging those that are too small to stand alone, in file order."""
    merged: list[Definition] = []
    for cluster in clusters:
        if _line_count(cluster) >= min(min_lines, max_lines / 2):
            yield cluster
            continue
        if _line_count(merged) + _line_count(cluster) > max_lines:
            yield merged
            merged = []
        merged += cluster
    if merged:
        yield merged


def _describe_group(group: Sequence[Definition], taken_names: set[str]) -> DefinitionGroup:
    """Name the group after a word common in it, or its largest definition, and take that name."""
    weights: Counter[str] = Counter()
    for definition in group:
        words = [w for w in name_words(definition.name) if len(w) > 2 and w not in _STOP_WORDS]
        weights.update(dict.fromkeys(words, definition.source_lines))
    largest = max(group, key=lambda definition: definition.source_lines)
    min_lines = max(largest.source_lines, _line_count(group) / 3)
    shared = [word for word, weight in weights.most_common() if weight > min_lines]
    candidates = (*shared, "_".join(name_words(largest.name)), largest.name)
    name = next((name for name in candidates if name and name not in taken_names), largest.name)
    taken_names.add(name)
    return DefinitionGroup(name, _line_count(group), [definition.name for definition in group])


def _line_count(definitions: Sequence[Definition]) -> int:
    return sum(definition.source_lines for definition in definitions)
