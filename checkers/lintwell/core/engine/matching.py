"""A `Matching` pairs current findings with old ones, for the baseline, `--since` and `--staged`.

Findings are paired one to one, in rounds, from the strictest criterion to the loosest. No round
looks at a line number or a message. An entry is a finding reduced to the fields that are compared.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from functools import cached_property, partial
from itertools import chain
from typing import TypeAlias

from lintwell.core.engine.entries import Entry
from lintwell.core.graph.names import enclosing_names, separator_of
from lintwell.core.project.files import CodeFile
from lintwell.core.project.paths import name_of
from lintwell.core.project.project import Project

_Key: TypeAlias = Callable[[Entry], Hashable]
_Filter: TypeAlias = Callable[[Entry], bool]
_Pair: TypeAlias = tuple[Entry, Entry]

_MAX_CHANGE_IN_A_RENAME = 0.1


class Matching:
    def __init__(
        self,
        old: Iterable[Entry],
        new: Iterable[Entry],
        project: Project,
        old_paths: Collection[str] | None = None,
    ) -> None:
        """`project` is the state that the new entries come from. A baseline has no `old_paths`."""
        self._project = project
        self._old_paths = old_paths
        self._old = dict.fromkeys(old)
        self._new = dict.fromkeys(new)
        self.pairs: dict[Entry, Entry] = {}
        """The old entry that each matched new entry is paired with."""

    @property
    def fixed(self) -> list[Entry]:
        """The old entries that have no match so far."""
        return list(self._old)

    @property
    def unmatched(self) -> list[Entry]:
        """The new entries that have no match so far."""
        return list(self._new)

    def match_in_same_file(self) -> "Matching":
        self._match(lambda e: (e.path, e.symbol))
        self._match_split_imports()
        return self

    def match_anywhere(self) -> "Matching":
        self.match_in_same_file()
        # Moved to another file.
        self._match(lambda e: e.symbol, lambda e: e.symbol is not None)
        # A method that went to another class, or a function that became one.
        self._match(lambda e: (_short_name(e), e.value), self._is_measured_function)
        # The imported module has a new name.
        self._match(lambda e: (e.path, _short_name(e)), self._imports_removed_module)
        self._match(_path, self._imports_removed_module)
        self._match_renamed_files()
        self._match_renamed_modules()
        self._match_renamed_definitions()
        self._match_package_cycles()
        return self

    def _match(self, key: _Key, old_filter: _Filter = bool, new_filter: _Filter = bool) -> None:
        """Pair the remaining entries that pass the filters and have the same rule and key."""
        old_groups = _group(self._old, {entry.rule for entry in self._new}, key, old_filter)
        new_groups = _group(self._new, {rule for rule, _ in old_groups}, key, new_filter)
        for group, old_entries in old_groups.items():
            if group in new_groups:
                for old, new in _pair_closest(old_entries, new_groups[group]):
                    self._pair(old, new)

    def _match_split_imports(self) -> None:
        """Treat `from a import b, c` as the same import after it is split over two statements."""
        spare_counts: Counter[Hashable] = Counter()
        old_by_key = {}
        for new, old in self.pairs.items():
            spare_counts[old.rule, old.path, old.symbol] += old.name_count - new.name_count
            old_by_key[old.rule, old.path, old.symbol] = old
        for entry in list(self._new):
            key = entry.rule, entry.path, entry.symbol
            if spare_counts[key] >= entry.name_count:
                spare_counts[key] -= entry.name_count
                self.pairs[entry] = old_by_key[key]
                del self._new[entry]

    def _match_renamed_files(self) -> None:
        def moved_with_file(entry: Entry) -> bool:
            if entry.symbol is not None and self._symbol_kind(entry) != "import":
                return False
            return self._file_is_gone(entry) and entry.symbol not in self._module_names

        keys: list[_Key] = [
            lambda e: (name_of(e.path), _short_name(e)),
            lambda e: e.hint,
            lambda e: _short_name(e) or e,  # An entry that is its own key matches nothing.
            lambda e: name_of(e.path) if e.symbol else e,
        ]
        for key in keys:
            self._match(key, moved_with_file, self._may_be_new_file)

        def was_renamed_with_its_import(entry: Entry) -> bool:
            is_whole_file = entry.symbol is None
            return moved_with_file(entry) and (is_whole_file or self._imports_removed_module(entry))

        if self._old_paths is not None:
            self._match_by_definitions(list(filter(was_renamed_with_its_import, self._old)))

    def _match_by_definitions(self, old_entries: Sequence[Entry]) -> None:
        """No name is left to go by, so the old and the new file must define something in common."""
        for old in old_entries:
            candidates = [e for e in self._new if e.rule == old.rule and self._may_be_new_file(e)]
            if alike := [new for new in candidates if _define_the_same(old, new)]:
                self._pair(old, min(alike, key=partial(_distance, old)))

    def _match_renamed_modules(self) -> None:
        for old in [entry for entry in self._old if self._symbol_kind(entry) == "module"]:
            candidates = [e for e in self._new if e.rule == old.rule and self._may_be_new_file(e)]
            if candidates and (new := self._find_same_module(old, candidates)):
                self._pair(old, new)

    def _find_same_module(self, old: Entry, candidates: Sequence[Entry]) -> Entry | None:
        """Recognize a module by its definitions, even if a stub stayed to re-export them."""
        definitions = set(old.hint.split() or [""])
        shared = {e: len(definitions.intersection(e.hint.split() or [""])) for e in candidates}
        best = max(candidates, key=lambda e: (shared[e], name_of(e.path) == name_of(old.path)))
        min_shared = 1 if self._file_is_gone(old) else len(old.hint.split()) or math.inf
        return best if shared[best] >= min_shared else None

    def _match_renamed_definitions(self) -> None:
        """Pair a function or class that is gone with one of much the same value in its file."""
        candidates = _group(
            self._new, {e.rule for e in self._old}, _path, self._is_measured_function
        )
        for old in [entry for entry in self._old if (entry.rule, entry.path) in candidates]:
            file, same_file = self._project.files[old.path], candidates[old.rule, old.path]
            if not same_file or not isinstance(file, CodeFile) or file.defines(old.symbol or ""):
                continue
            new = min(same_file, key=partial(_distance, old))
            if _distance(old, new) <= _MAX_CHANGE_IN_A_RENAME * (old.value or 0):
                same_file.remove(new)
                self._pair(old, new)

    def _match_package_cycles(self) -> None:
        """Pair by the cycle's packages: any edit can change which import grimp picks to report."""
        known = [old for old in (*self.pairs.values(), *self._old) if old.rule == "package-cycle"]
        for new in [entry for entry in self._new if entry.rule == "package-cycle"]:
            packages = set(new.finding.data["packages"] if new.finding else ())
            in_cycle = [old for old in known if packages & set(enclosing_names(old.symbol or ""))]
            self._match_in_cycle(new, in_cycle, packages)

    def _match_in_cycle(self, new: Entry, in_cycle: list[Entry], packages: set[str]) -> None:
        ends = self._ends(new, packages)
        if spare := [old for old in in_cycle if old in self._old]:
            self._pair(spare[0], new)
        elif alike := [old for old in in_cycle if self._ends(old, packages) == ends]:
            # It is one more import between two packages that already import each other.
            self.pairs[new] = alike[0]
            del self._new[new]

    def _ends(self, entry: Entry, packages: set[str]) -> set[str]:
        """Return the packages of a cycle that an import leads from and to."""
        importer = self._project.code.get(entry.path) or self._project.other_code.get(entry.path)
        names = importer.name if isinstance(importer, CodeFile) else "", entry.symbol or ""
        return packages.intersection(prefix for name in names for prefix in enclosing_names(name))

    def _pair(self, old: Entry, new: Entry) -> None:
        self.pairs[new] = old
        del self._old[old], self._new[new]

    def _symbol_kind(self, entry: Entry) -> str | None:
        rule = self._project.catalogue.rules.get(entry.rule)
        return rule.symbol_kind if rule else None

    def _is_measured_function(self, entry: Entry) -> bool:
        is_measured = entry.value is not None or entry.rule == "duplicate-code"
        return is_measured and not self._symbol_kind(entry)

    def _file_is_gone(self, entry: Entry) -> bool:
        return entry.path not in self._project.files

    def _may_be_new_file(self, entry: Entry) -> bool:
        return entry.path not in (self._old_paths or ())

    def _imports_removed_module(self, entry: Entry) -> bool:
        """Whether the import is of a project module that is gone, and not of a dropped library."""
        name = entry.symbol or ""
        top_level = name.partition(separator_of(name))[0]
        is_local = entry.rule != "forbidden-import" or top_level in self._module_names
        return self._symbol_kind(entry) == "import" and is_local and name not in self._module_names

    @cached_property
    def _module_names(self) -> set[str]:
        files = (*self._project.code.values(), *self._project.other_code.values())
        modules = [file for file in files if isinstance(file, CodeFile)]
        return {name for module in modules for name in enclosing_names(module.name)}


def _path(entry: Entry) -> str:
    return entry.path


def _distance(old: Entry, new: Entry) -> float:
    return abs((new.value or 0) - (old.value or 0))


def _define_the_same(old: Entry, new: Entry) -> bool:
    return old.definitions == new.definitions or not old.definitions.isdisjoint(new.definitions)


def _short_name(entry: Entry) -> str:
    name = entry.symbol or ""
    return name.rpartition(separator_of(name))[2]


def _group(
    entries: Iterable[Entry], rules: set[str], key: _Key, accepts: _Filter
) -> dict[tuple[str, Hashable], list[Entry]]:
    groups = defaultdict(list)
    for entry in entries:
        if entry.rule in rules and accepts(entry):
            groups[entry.rule, key(entry)].append(entry)
    return groups


def _pair_closest(old: Sequence[Entry], new: Sequence[Entry]) -> list[_Pair]:
    """Pair entries that one round cannot tell apart, so that as few values as possible rise."""
    by_hint = [] if len(old) == len(new) else _pair_by_key(old, new, lambda e: (e.value, e.hint))
    old, new = _unpaired(old, by_hint), _unpaired(new, by_hint)
    by_value = _pair_by_key(old, new, lambda e: e.value)
    old = sorted(_unpaired(old, by_value), key=lambda e: -(e.value or 0))
    new = sorted(_unpaired(new, by_value), key=lambda e: -(e.value or 0))
    return [*by_hint, *by_value, *zip(old, new, strict=False)]


def _pair_by_key(old: Sequence[Entry], new: Sequence[Entry], key: _Key) -> list[_Pair]:
    unpaired: defaultdict[Hashable, list[Entry]] = defaultdict(list)
    for entry in reversed(old):
        unpaired[key(entry)].append(entry)
    return [(unpaired[key(entry)].pop(), entry) for entry in new if unpaired[key(entry)]]


def _unpaired(entries: Sequence[Entry], pairs: Iterable[_Pair]) -> list[Entry]:
    paired = set(chain.from_iterable(pairs))
    return [entry for entry in entries if entry not in paired]
