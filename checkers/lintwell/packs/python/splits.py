"""Proposes how to split a module, into parts that would import each other in no cycle."""

import keyword
import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from lintwell.core.graph.cycles import components, reachable
from lintwell.core.model.wording import count, join_words
from lintwell.packs.python.facts import Definition

_WORD_BOUNDARY = re.compile(r"(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_MAX_PART_SHARE = 0.85
_SMALL_SHARE, _TINY_SHARE = 0.1, 0.02


class Part(NamedTuple):
    name: str
    lines: int
    definitions: Sequence[str]


class Split(NamedTuple):
    parts: Sequence[Part] = ()
    """The parts, largest first; empty if there is no good split."""
    obstacle: str = ""
    """What holds the module together, if there is no good split."""

    @property
    def finding_data(self) -> dict[str, Any]:
        return {"split": [part._asdict() for part in self.parts], "obstacle": self.obstacle}

    @property
    def description(self) -> str:
        return join_words([f"{part.name} ({count(part.lines, 'line')})" for part in self.parts])

    @property
    def clause(self) -> str:
        """A clause for a message, to follow the module's name."""
        if self.parts:
            return f", which could split into {self.description},"
        return f", in which {self.obstacle}," if self.obstacle else ""


def unconnected_group_sizes(definitions: Sequence[Definition]) -> list[tuple[int, int]]:
    """Return the line and definition counts of each group that uses no other, largest first."""
    groups = _Groups(definitions)
    for first, second in _related_pairs(definitions):
        groups.join(first, second)
    sizes = []
    for group in groups.in_file_order():
        if not all(definition.is_constant for definition in group):
            sizes.append((_line_count(group), len(group)))
    return sorted(sizes, reverse=True)


def propose(definitions: Sequence[Definition], max_lines: float = math.inf) -> Split:
    """Return parts of at most `max_lines` lines, or else the reason why there are none."""
    total = _line_count(definitions)
    if not total:
        return Split()
    groups = _Groups(definitions)
    knot = max(groups.in_file_order(), key=_line_count)
    if _line_count(knot) > min(max_lines, _MAX_PART_SHARE * total):
        return Split(obstacle=_describe_knot(knot))
    if max(unconnected_group_sizes(definitions), default=(0, 0))[0] > _MAX_PART_SHARE * total:
        max_lines = min(max_lines, 2 / 3 * total)
    max_lines = min(max_lines, _MAX_PART_SHARE * total)
    constants = [definition for definition in definitions if definition.is_constant]
    room_for_constants = min(_line_count(constants), _SMALL_SHARE * max_lines)
    for first, second in _related_pairs(definitions):
        groups.join_if_sound(first, second, max_lines - room_for_constants)
    _place_constants(groups, definitions, max_lines)
    _gather_small(groups, min(_SMALL_SHARE * total, max_lines / 2), max_lines)
    _place_tiny(groups, _TINY_SHARE * total, max_lines)
    return Split(list(_named_parts(sorted(groups.in_file_order(), key=_line_count, reverse=True))))


class _Groups:
    """A division of the definitions. At first, only those that use each other are together."""

    def __init__(self, definitions: Sequence[Definition]) -> None:
        self._definitions = {definition.name: definition for definition in definitions}
        self._leader = {name: name for name in self._definitions}
        """For each definition, the one that stands for its group."""
        self._members = {definition.name: [definition] for definition in definitions}
        self._lines = {definition.name: definition.source_lines for definition in definitions}
        self._used = {d.name: self._definitions.keys() & d.dependencies for d in definitions}
        for first, *others in components(self._definitions, lambda n: sorted(self._used[n])):
            for other in others:
                self.join(first, other)

    def in_file_order(self) -> list[list[Definition]]:
        groups: dict[str, list[Definition]] = {}
        for name, definition in self._definitions.items():
            groups.setdefault(self._leader[name], []).append(definition)
        return list(groups.values())

    def lines_around(self, name: str) -> int:
        """Return the length of the group that holds this definition."""
        return self._lines[self._leader[name]]

    def join(self, first: str, second: str) -> None:
        leaders = self._leader[first], self._leader[second]
        small, large = sorted(leaders, key=lambda leader: len(self._members[leader]))
        if small == large:
            return
        for definition in self._members.pop(small):
            self._leader[definition.name] = large
            self._members[large].append(definition)
        self._lines[large] += self._lines.pop(small)
        self._used[large] |= self._used.pop(small)

    def join_if_sound(self, first: str, second: str, max_lines: float) -> bool:
        """Join two groups, unless that would make one too long or close a cycle."""
        one, other = self._leader[first], self._leader[second]
        if one == other or self._lines[one] + self._lines[other] > max_lines:
            return False
        third_parties = (self._groups_used_by(one) | self._groups_used_by(other)) - {one, other}
        if not reachable(third_parties, self._groups_used_by).isdisjoint((one, other)):
            return False
        self.join(one, other)
        return True

    def _groups_used_by(self, leader: str) -> set[str]:
        return {self._leader[name] for name in self._used[leader]}


def _related_pairs(definitions: Sequence[Definition]) -> list[tuple[str, str]]:
    """Return the definitions that belong together, starting with what has the fewest users."""
    is_constant = {definition.name: definition.is_constant for definition in definitions}
    users: dict[str, list[str]] = {}
    for definition in definitions:
        for used in definition.dependencies:
            users.setdefault(used, []).append(definition.name)
    pairs: list[tuple[str, str]] = []
    for used in sorted(users, key=lambda name: len(users[name])):
        if used not in is_constant:  # These classes derive from the same imported one.
            pairs += pairwise(users[used])
        elif not is_constant[used]:
            pairs += [(user, used) for user in users[used]]
    return pairs


def _place_constants(groups: _Groups, definitions: Sequence[Definition], max_lines: float) -> None:
    """Put each constant with one of its users."""
    unplaced = {definition.name for definition in definitions if definition.is_constant}
    for user in definitions:
        for used in user.dependencies:
            if used in unplaced and groups.join_if_sound(user.name, used, max_lines):
                unplaced.remove(used)


def _gather_small(groups: _Groups, min_lines: float, max_lines: float) -> None:
    """Put the groups that are too small to stand alone with each other, in file order."""
    gathered: list[str] = []
    for group in groups.in_file_order():
        name = group[0].name
        if _line_count(group) >= min_lines:
            continue
        if not any(groups.join_if_sound(other, name, max_lines) for other in reversed(gathered)):
            gathered.append(name)


def _place_tiny(groups: _Groups, min_lines: float, max_lines: float) -> None:
    """Put what is left over in the smallest group that can take it."""
    names = [group[0].name for group in sorted(groups.in_file_order(), key=_line_count)]
    for name in names:
        for other in names:
            if groups.lines_around(name) >= min_lines:
                break
            groups.join_if_sound(other, name, max_lines)


def _named_parts(groups: Sequence[Sequence[Definition]]) -> Iterator[Part]:
    """Name each group for its longest definition, preferring a public one."""
    uses: Counter[str] = Counter()
    for group in groups:
        main = max(group, key=_prominence)
        name = _WORD_BOUNDARY.sub("_", main.name).strip("_").lower() or "part"
        if keyword.iskeyword(name):
            name += "_"
        uses[name] += 1
        unique_name = f"{name}_{uses[name]}" if uses[name] > 1 else name
        yield Part(unique_name, _line_count(group), [definition.name for definition in group])


def _prominence(definition: Definition) -> float:
    return definition.source_lines / (3 if definition.name.startswith("_") else 1)


def _describe_knot(knot: Sequence[Definition]) -> str:
    longest_first = sorted(knot, key=lambda definition: -definition.source_lines)
    longest, lines = longest_first[0], _line_count(knot)
    if longest.source_lines > _MAX_PART_SHARE * lines:
        return f"`{longest.name}` alone takes {count(longest.source_lines, 'line')}"
    names = join_words([f"`{definition.name}`" for definition in longest_first])
    return f"{names} use each other and take {count(lines, 'line')}"


def _line_count(definitions: Sequence[Definition]) -> int:
    return sum(definition.source_lines for definition in definitions)
