"""Copied logic: the stretches of each module whose fingerprints are also found elsewhere."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from lintwell.core.graph.cycles import reachable
from lintwell.core.project.files import File
from lintwell.core.project.project import Project
from lintwell.packs.python.facts import Fingerprint
from lintwell.packs.python.modules import Module, Modules

_KEY = re.compile(r"\[\d{12,},")
_WORTH_AN_INDEX = 25


class Copy:
    """Overlapping runs of statements, each of which has a twin."""

    def __init__(self, module: Module, run: Fingerprint) -> None:
        self.module = module
        self.keys = {run.key}
        self.function = run.function
        self.line, self.column = run.whole or (run.first, run.column)
        self.last = run.last
        self._before, self._through = run.source

    @property
    def source_lines(self) -> int:
        return self._through - self._before

    @property
    def order(self) -> tuple[str, int]:
        return self.module.path, self.line

    def extend(self, run: Fingerprint) -> None:
        self.keys.add(run.key)
        self.last, self._through = max(self.last, run.last), max(self._through, run.source[1])


class Copies:
    def __init__(self, project: Project) -> None:
        self._texts = list(project.view(Modules).encoded_facts(Fingerprint))
        self._holders: dict[int, list[Module]] = {}
        self._copies: dict[Module, list[Copy]] = {}
        self._sharing: dict[int, list[Copy]] = {}
        self._groups: dict[Copy, list[Copy]] = {}

    def within(self, module: Module) -> Sequence[Copy]:
        if module not in self._copies:
            runs = (run for run in module.facts(Fingerprint) if len(self._holding(run.key)) > 1)
            self._copies[module] = _merged(module, runs)
        return self._copies[module]

    def twins(self, copy: Copy) -> list[Copy]:
        found = {twin for key in copy.keys for twin in self._with(key)} - {copy}
        return sorted(found, key=lambda twin: twin.order)

    def group(self, copy: Copy) -> Sequence[Copy]:
        """Its twins, and theirs."""
        if copy not in self._groups:
            linked: set[Copy | int] = reachable([copy], self._neighbours)
            members = sorted((c for c in linked if isinstance(c, Copy)), key=lambda c: c.order)
            self._groups.update(dict.fromkeys(members, members))
        return self._groups[copy]

    def _neighbours(self, node: Copy | int) -> Iterable[Copy | int]:
        """Going by way of the keys takes linear time, however many copies there are."""
        return node.keys if isinstance(node, Copy) else self._with(node)

    def _holding(self, key: int) -> list[Module]:
        """Each module as often as it has the key."""
        if key not in self._holders:
            text = f"[{key},"
            if len(self._holders) < _WORTH_AN_INDEX:
                files = [file for file, row in self._texts for _ in range(row.count(text))]
            else:
                files = self._index[text]
            self._holders[key] = [f for f in files if isinstance(f, Module) and f.role == "source"]
        return self._holders[key]

    @cached_property
    def _index(self) -> dict[str, list[File]]:
        index = defaultdict(list)
        for file, row in self._texts:
            for key in _KEY.findall(row):
                index[key].append(file)
        return index

    def _with(self, key: int) -> list[Copy]:
        if key not in self._sharing:
            holders = dict.fromkeys(self._holding(key))
            self._sharing[key] = [c for m in holders for c in self.within(m) if key in c.keys]
        return self._sharing[key]


def _merged(module: Module, runs: Iterable[Fingerprint]) -> list[Copy]:
    copies: list[Copy] = []
    for run in runs:
        current = copies[-1] if copies and run.first <= copies[-1].last else None
        if not current:
            copies.append(Copy(module, run))
        elif run.key not in current.keys:
            current.extend(run)
        elif run.last > current.last:  # A run that has been seen starts the next copy.
            current.last = run.first - 1
            copies.append(Copy(module, run))
    return copies
