"""Which findings are old: the one rule behind the baseline, `--since` and `--staged`.

Findings are paired one to one, in rounds, from the surest likeness to the loosest. No round looks
at a line number or a message.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import TypeAlias

from lintwell.engine.entries import Entry
from lintwell.project.discovery import name_of
from lintwell.project.project import Project

_Key: TypeAlias = Callable[[Entry], Hashable]
_Pairs: TypeAlias = Iterator[tuple[Entry, Entry]]


class Matching:
    def __init__(self, old: Iterable[Entry], new: Iterable[Entry], project: Project) -> None:
        """`project` is the state that the new entries come from."""
        self._project = project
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
        return self._round(lambda e: (e.path, e.symbol))

    def anywhere(self) -> "Matching":
        self.in_place()
        # Moved to another file. A finding without a symbol can only go with its whole file.
        self._round(lambda e: e.symbol, lambda e: e.symbol is not None or self._file_is_gone(e))
        # A method that went to another class, or a function that became one.
        self._round(lambda e: (_last_part(e), e.value), self._is_measured_function)
        # The imported module has a new name.
        for key in (lambda e: (e.path, _last_part(e)), lambda e: e.path):
            self._round(key, self._imported_is_gone)
        for key in (lambda e: (name_of(e.path), _last_part(e)), _last_part, lambda e: None):
            self._round(key, lambda e: self._imported_is_gone(e) and self._file_is_gone(e))
        self._renamed_modules()
        # Which of a circle's imports grimp nominates can change with any edit.
        return self._round(lambda e: None, lambda e: e.rule == "package-cycle")

    def _round(
        self, key: _Key, is_eligible: Callable[[Entry], bool] = lambda e: True
    ) -> "Matching":
        sides: defaultdict[Hashable, tuple[list[Entry], list[Entry]]] = defaultdict(
            lambda: ([], [])
        )
        for entry in self._new:
            sides[entry.rule, key(entry)][1].append(entry)
        for entry in self._old:
            if (entry.rule, key(entry)) in sides and is_eligible(entry):
                sides[entry.rule, key(entry)][0].append(entry)
        for old, new in sides.values():
            self._take(_alike(old, new) if old else ())
        return self

    def _renamed_modules(self) -> None:
        """Known again by their names, also where a stub was left behind to re-export them."""
        for old in [entry for entry in self._old if self._about(entry) == "module"]:
            marks = set(old.hint.split() or [""])
            same_rule = (entry for entry in self._new if entry.rule == old.rule)
            alike = {e: len(marks.intersection(e.hint.split() or [""])) for e in same_rule}
            ranked = sorted(alike, key=lambda e: (-alike[e], name_of(e.path) != name_of(old.path)))
            least = 1 if self._file_is_gone(old) else max(len(marks), 2)
            self._take((old, new) for new in ranked[:1] if alike[new] >= least)

    def _take(self, pairs: Iterable[tuple[Entry, Entry]]) -> None:
        for old, new in pairs:
            self.pairs[new] = old
            del self._old[old], self._new[new]

    def _about(self, entry: Entry) -> str | None:
        rule = self._project.catalogue.rules.get(entry.rule)
        return rule.about if rule else None

    def _is_measured_function(self, entry: Entry) -> bool:
        return not self._about(entry) and (
            entry.value is not None or entry.rule == "duplicate-code"
        )

    def _file_is_gone(self, entry: Entry) -> bool:
        return entry.path not in self._project.files

    def _imported_is_gone(self, entry: Entry) -> bool:
        return self._about(entry) == "import" and self._is_gone(entry.symbol or "")

    def _is_gone(self, name: str) -> bool:
        is_foreign = name.partition(".")[0] in self._libraries
        return name not in self._names and not is_foreign

    @cached_property
    def _names(self) -> set[str]:
        return {module.name for module in self._project.modules}

    @cached_property
    def _libraries(self) -> set[str]:
        imports = (statement for module in self._project.modules for statement in module.imports)
        tops = {statement.module.partition(".")[0] for statement in imports}
        return tops - {name.partition(".")[0] for name in self._names}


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
