"""Which findings are old: the one rule behind the baseline, `--since` and `--staged`.

Findings are paired one to one, in rounds, from the surest likeness to the loosest. No round looks
at a line number or a message.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, islice
from typing import TypeAlias

from lintwell.core.engine.entries import Entry
from lintwell.core.graph.names import dotted_prefixes
from lintwell.core.project.files import CodeFile
from lintwell.core.project.paths import name_of
from lintwell.core.project.project import Project

_Key: TypeAlias = Callable[[Entry], Hashable]
_Test: TypeAlias = Callable[[Entry], bool]
_Pairs: TypeAlias = Iterator[tuple[Entry, Entry]]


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
        """The old entry for each new one that has any."""

    @property
    def fixed(self) -> list[Entry]:
        return list(self._old)

    @property
    def unmatched(self) -> list[Entry]:
        return list(self._new)

    def in_place(self) -> "Matching":
        self._round(lambda e: (e.path, e.symbol))
        self._split_imports()
        return self

    def anywhere(self) -> "Matching":
        self.in_place()
        # Moved to another file.
        self._round(lambda e: e.symbol, lambda e: e.symbol is not None)
        # A method that went to another class, or a function that became one.
        self._round(lambda e: (_last_part(e), e.value), self._is_measured_function)
        # The imported module has a new name.
        for key in (lambda e: (e.path, _last_part(e)), lambda e: e.path):
            self._round(key, self._imported_is_gone)
        self._renamed_files()
        self._renamed_modules()
        self._renominated()
        return self

    def _round(self, key: _Key, takes_old: _Test = bool, takes_new: _Test = bool) -> None:
        sides: defaultdict[Hashable, tuple[list[Entry], list[Entry]]] = defaultdict(
            lambda: ([], [])
        )
        rules = {entry.rule for entry in self._new}
        for entry in (entry for entry in self._old if entry.rule in rules and takes_old(entry)):
            sides[entry.rule, key(entry)][0].append(entry)
        rules = {old[0].rule for old, _ in sides.values()}
        for entry in (entry for entry in self._new if entry.rule in rules and takes_new(entry)):
            sides[entry.rule, key(entry)][1].append(entry)
        for old, new in sides.values():
            self._take(_alike(old, new) if old and new else ())

    def _split_imports(self) -> None:
        """`from a import b, c` on two lines is still one import."""
        spare: Counter[Hashable] = Counter()
        partner = {}
        for new, old in self.pairs.items():
            spare[old.rule, old.path, old.symbol] += old.names - new.names
            partner[old.rule, old.path, old.symbol] = old
        for entry in list(self._new):
            key = entry.rule, entry.path, entry.symbol
            if spare[key] >= entry.names:
                spare[key] -= entry.names
                self.pairs[entry] = partner[key]
                del self._new[entry]

    def _renamed_files(self) -> None:
        """Findings that can only have come along with their whole file."""

        def went_with_it(entry: Entry) -> bool:
            is_tied = entry.symbol is None or self._symbol_kind(entry) == "import"
            return is_tied and self._file_is_gone(entry) and entry.symbol not in self._names

        keys: list[_Key] = [lambda e: (name_of(e.path), _last_part(e)), lambda e: e.hint]
        keys += [lambda e: _last_part(e) or e, lambda e: name_of(e.path) if e.symbol else e]
        for key in keys if self._old_paths is None else [*keys, lambda e: None]:
            self._round(key, went_with_it, self._may_be_new_file)

    def _renamed_modules(self) -> None:
        for old in [entry for entry in self._old if self._symbol_kind(entry) == "module"]:
            others = [e for e in self._new if e.rule == old.rule and self._may_be_new_file(e)]
            if others and (new := self._same_module(old, others)):
                self._take([(old, new)])

    def _same_module(self, old: Entry, others: Sequence[Entry]) -> Entry | None:
        """Known again by its names, also where a stub was left behind to re-export them."""
        marks = set(old.hint.split() or [""])
        alike = {entry: len(marks.intersection(entry.hint.split() or [""])) for entry in others}
        best = max(others, key=lambda e: (alike[e], name_of(e.path) == name_of(old.path)))
        least = 1 if self._file_is_gone(old) else len(old.hint.split()) or math.inf
        return best if alike[best] >= least else None

    def _renominated(self) -> None:
        """Which of a circle's imports grimp nominates can change with any edit."""
        for new in [entry for entry in self._new if entry.rule == "package-cycle"]:
            circle = set(new.finding.data["packages"] if new.finding else ())
            same = (
                e
                for e in self._old
                if e.rule == new.rule and circle & set(dotted_prefixes(e.symbol or ""))
            )
            self._take([(old, new) for old in islice(same, 1)])

    def _take(self, pairs: Iterable[tuple[Entry, Entry]]) -> None:
        for old, new in pairs:
            self.pairs[new] = old
            del self._old[old], self._new[new]

    def _symbol_kind(self, entry: Entry) -> str | None:
        rule = self._project.catalogue.rules.get(entry.rule)
        return rule.symbol_kind if rule else None

    def _is_measured_function(self, entry: Entry) -> bool:
        return not self._symbol_kind(entry) and (
            entry.value is not None or entry.rule == "duplicate-code"
        )

    def _file_is_gone(self, entry: Entry) -> bool:
        return entry.path not in self._project.files

    def _may_be_new_file(self, entry: Entry) -> bool:
        return entry.path not in (self._old_paths or ())

    def _imported_is_gone(self, entry: Entry) -> bool:
        """A library that is no longer imported has not been renamed."""
        name = entry.symbol or ""
        is_own = entry.rule != "forbidden-import" or name.partition(".")[0] in self._names
        return self._symbol_kind(entry) == "import" and is_own and name not in self._names

    @cached_property
    def _names(self) -> set[str]:
        modules = [file for file in self._project.code.values() if isinstance(file, CodeFile)]
        return {name for module in modules for name in dotted_prefixes(module.name)}


def _last_part(entry: Entry) -> str:
    return (entry.symbol or "").rpartition(".")[2]


def _alike(old: Sequence[Entry], new: Sequence[Entry]) -> _Pairs:
    """Pair entries that one round cannot tell apart, so that as few as possible have grown."""
    by_hint = [] if len(old) == len(new) else list(_equal(old, new, lambda e: (e.value, e.hint)))
    old, new = _without(old, by_hint), _without(new, by_hint)
    by_value = list(_equal(old, new, lambda entry: entry.value))
    rest = (sorted(_without(side, by_value), key=lambda e: -(e.value or 0)) for side in (old, new))
    return chain(by_hint, by_value, zip(*rest, strict=False))


def _equal(old: Sequence[Entry], new: Sequence[Entry], key: _Key) -> _Pairs:
    waiting: defaultdict[Hashable, list[Entry]] = defaultdict(list)
    for entry in reversed(old):
        waiting[key(entry)].append(entry)
    return ((waiting[key(entry)].pop(), entry) for entry in new if waiting[key(entry)])


def _without(entries: Sequence[Entry], pairs: Iterable[tuple[Entry, Entry]]) -> list[Entry]:
    taken = set(chain.from_iterable(pairs))
    return [entry for entry in entries if entry not in taken]
