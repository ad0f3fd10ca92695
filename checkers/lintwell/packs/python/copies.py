"""Duplicated code. Two copies are twins if, from start to end, their runs have the same hashes."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, TypeAlias

from lintwell.core.graph.cycles import reachable
from lintwell.core.project.project import Project
from lintwell.packs.python.facts import Fingerprint
from lintwell.packs.python.modules import Module, Modules

_KEY_IN_JSON = re.compile(r"\[(\d{12,}),")
_SEARCHES_BEFORE_INDEXING = 10

_Match: TypeAlias = tuple[Fingerprint, Fingerprint]
"""A run, and another with the same hash."""


class Copy(NamedTuple):
    """A stretch of overlapping runs of statements, which occurs as a whole elsewhere."""

    module: Module
    line: int
    column: int
    last_line: int
    source_lines: int
    function_name: str | None

    @property
    def sort_key(self) -> tuple[str, int, int]:
        return self.module.path, self.line, -self.last_line

    def overlaps(self, other: "Copy") -> bool:
        is_apart = self.last_line < other.line or other.last_line < self.line
        return self.module is other.module and not is_apart


class CopyFinder:
    def __init__(self, project: Project) -> None:
        self._json_rows = list(project.view(Modules).encoded_facts(Fingerprint))
        self._search_count = 0
        self._runs_by_module: dict[Module, dict[int, list[Fingerprint]]] = {}
        self._twins_by_module: dict[Module, Mapping[Copy, Sequence[Copy]]] = {}
        self._groups: dict[Copy, list[Copy]] = {}

    def copies_in(self, module: Module) -> Sequence[Copy]:
        """Return a module's copies. They may overlap, where twins share different parts."""
        return sorted(self._twins_in(module), key=lambda copy: copy.sort_key)

    def group_of(self, copy: Copy) -> Sequence[Copy]:
        """Return the copy, its twins, the twins of those, and so on. All have the same logic."""
        if copy not in self._groups:
            linked = reachable([copy], lambda member: self._twins_in(member.module).get(member, ()))
            members = sorted(linked, key=lambda member: member.sort_key)
            self._groups.update(dict.fromkeys(members, members))
        return self._groups[copy]

    def _twins_in(self, module: Module) -> Mapping[Copy, Sequence[Copy]]:
        if module not in self._twins_by_module:
            twins = defaultdict(list)
            for (other, shift), matches in self._aligned_matches(module).items():
                for copy, twin in _twin_pairs(module, other, shift, matches):
                    twins[copy].append(twin)
            self._twins_by_module[module] = twins
        return self._twins_by_module[module]

    def _aligned_matches(self, module: Module) -> dict[tuple[Module, int], list[_Match]]:
        """Group matches by the other run's module, and by how many statements later it starts."""
        matches = defaultdict(list)
        runs = module.facts(Fingerprint)
        self._search_count += len(runs)
        for run in runs:
            modules = self._modules_with(run.key)
            if len(modules) < 2:
                continue
            for other in dict.fromkeys(modules):
                for other_run in self._runs_in(other)[run.key]:
                    matches[other, other_run.start - run.start].append((run, other_run))
        return matches

    def _runs_in(self, module: Module) -> dict[int, list[Fingerprint]]:
        if module not in self._runs_by_module:
            runs = self._runs_by_module[module] = defaultdict(list)
            for run in module.facts(Fingerprint):
                runs[run.key].append(run)
        return self._runs_by_module[module]

    def _modules_with(self, key: int) -> Sequence[Module]:
        """Return the source modules with this key, once per occurrence, if it occurs twice."""
        if self._search_count > _SEARCHES_BEFORE_INDEXING:
            modules = self._modules_by_repeated_key.get(key, [])
        else:
            text = f"[{key},"
            modules = [module for module, row in self._json_rows for _ in range(row.count(text))]
        return [module for module in modules if module.role == "source"]

    @cached_property
    def _modules_by_repeated_key(self) -> dict[int, list[Module]]:
        index = defaultdict(list)
        for module, row in self._json_rows:
            for key in _KEY_IN_JSON.findall(row):
                index[key].append(module)
        self._json_rows = []  # From now on only the index is asked.
        return {int(key): modules for key, modules in index.items() if len(modules) > 1}


def modules_with_any(keys: set[int], project: Project) -> list[Module]:
    """Return the modules that have a run with one of these hashes."""
    wanted = set(map(str, keys))
    rows = project.view(Modules).encoded_facts(Fingerprint) if keys else ()
    return [module for module, row in rows if not wanted.isdisjoint(_KEY_IN_JSON.findall(row))]


def _twin_pairs(
    module: Module, other: Module, shift: int, matches: Sequence[_Match]
) -> Iterator[tuple[Copy, Copy]]:
    for series in filter(None, _series(matches)):
        # A copy may not reach into its own twin.
        kept = _ending_by(series[0][0].start + abs(shift), series) if other is module else series
        if kept:
            runs, other_runs = zip(*kept, strict=True)
            yield _copy(module, runs), _copy(other, other_runs)


def _series(matches: Sequence[_Match]) -> Iterator[list[_Match]]:
    """Yield each series of overlapping matches. If its first run repeats, that starts the next."""
    series: list[_Match] = []
    end = 0
    for match in matches:
        run = match[0]
        if series and (run.start >= end or run.key == series[0][0].key):
            yield _ending_by(run.start, series)
            series, end = [], 0
        series.append(match)
        end = max(end, run.end)
    yield series


def _ending_by(end: int, series: list[_Match]) -> list[_Match]:
    return [match for match in series if match[0].end <= end]


def _copy(module: Module, runs: Sequence[Fingerprint]) -> Copy:
    first, last = runs[0], max(runs, key=lambda run: run.end)
    line, column = first.function_position or (first.first_line, first.column)
    source_lines = last.source_range[1] - first.source_range[0]
    return Copy(module, line, column, last.last_line, source_lines, first.function)
