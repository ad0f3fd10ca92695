"""Duplicated code. Two copies are twins if they share a key: the hash of a run of statements."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from lintwell.core.graph.cycles import reachable
from lintwell.core.project.project import Project
from lintwell.packs.python.facts import Fingerprint
from lintwell.packs.python.modules import Module, Modules

_KEY_IN_JSON = re.compile(r"\[\d{12,},")
_SEARCHES_BEFORE_INDEXING = 25


class Copy:
    """A stretch of overlapping runs of statements, each of which also occurs elsewhere."""

    def __init__(self, module: Module, run: Fingerprint) -> None:
        self.module = module
        self.keys = {run.key}
        self.function_name = run.function
        self.line, self.column = run.function_position or (run.first_line, run.column)
        self.last_line = run.last_line
        self._lines_before, self._lines_up_to_end = run.source_range

    @property
    def source_lines(self) -> int:
        return self._lines_up_to_end - self._lines_before

    @property
    def sort_key(self) -> tuple[str, int]:
        return self.module.path, self.line

    def extend(self, run: Fingerprint) -> None:
        self.keys.add(run.key)
        self.last_line = max(self.last_line, run.last_line)
        self._lines_up_to_end = max(self._lines_up_to_end, run.source_range[1])


class CopyFinder:
    def __init__(self, project: Project) -> None:
        self._json_rows = list(project.view(Modules).encoded_facts(Fingerprint))
        self._modules_by_key: dict[int, list[Module]] = {}
        self._copies_by_module: dict[Module, list[Copy]] = {}
        self._copies_by_key: dict[int, list[Copy]] = {}
        self._groups: dict[Copy, list[Copy]] = {}

    def copies_in(self, module: Module) -> Sequence[Copy]:
        if module not in self._copies_by_module:
            runs = [r for r in module.facts(Fingerprint) if len(self._modules_with(r.key)) > 1]
            self._copies_by_module[module] = _merge_runs(module, runs)
        return self._copies_by_module[module]

    def twins_of(self, copy: Copy) -> list[Copy]:
        twins = {twin for key in copy.keys for twin in self._copies_with(key)} - {copy}
        return sorted(twins, key=lambda twin: twin.sort_key)

    def group_of(self, copy: Copy) -> Sequence[Copy]:
        """Return the copy, its twins, the twins of those, and so on."""
        if copy not in self._groups:
            linked: set[Copy | int] = reachable([copy], self._keys_or_copies)
            members = sorted((c for c in linked if isinstance(c, Copy)), key=lambda c: c.sort_key)
            self._groups.update(dict.fromkeys(members, members))
        return self._groups[copy]

    def _keys_or_copies(self, node: Copy | int) -> Iterable[Copy | int]:
        # Linking copies through their keys takes linear time, however many copies there are.
        return node.keys if isinstance(node, Copy) else self._copies_with(node)

    def _modules_with(self, key: int) -> list[Module]:
        """Return the source modules with this fingerprint, each once per occurrence."""
        if key not in self._modules_by_key:
            text = f"[{key},"
            if len(self._modules_by_key) < _SEARCHES_BEFORE_INDEXING:
                modules = [
                    module for module, row in self._json_rows for _ in range(row.count(text))
                ]
            else:
                modules = self._modules_by_json_key[text]
            self._modules_by_key[key] = [module for module in modules if module.role == "source"]
        return self._modules_by_key[key]

    @cached_property
    def _modules_by_json_key(self) -> dict[str, list[Module]]:
        index = defaultdict(list)
        for module, row in self._json_rows:
            for key in _KEY_IN_JSON.findall(row):
                index[key].append(module)
        return index

    def _copies_with(self, key: int) -> list[Copy]:
        if key not in self._copies_by_key:
            copies = []
            for module in dict.fromkeys(self._modules_with(key)):
                copies += [copy for copy in self.copies_in(module) if key in copy.keys]
            self._copies_by_key[key] = copies
        return self._copies_by_key[key]


def _merge_runs(module: Module, runs: Iterable[Fingerprint]) -> list[Copy]:
    copies: list[Copy] = []
    for run in runs:
        if not copies or run.first_line > copies[-1].last_line:
            copies.append(Copy(module, run))
        elif run.key not in copies[-1].keys:
            copies[-1].extend(run)
        elif run.last_line > copies[-1].last_line:  # A repeated run starts the next copy.
            copies[-1].last_line = run.first_line - 1
            copies.append(Copy(module, run))
    return copies
