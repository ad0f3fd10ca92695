"""What the published releases of well-known distributions provide, need and can use."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from lintwell.core.graph.cycles import reachable


class Entry(NamedTuple):
    kind: Sequence[str] = ()
    modules: Sequence[str] = ()
    common: Sequence[str] = ()
    """The top-level modules that many others import."""
    needs: Sequence[str] = ()
    extras: Sequence[str] = ()
    """What its extras bring, apart from those for its own developers."""
    uses: Sequence[str] = ()
    """What else it imports, or once needed."""

    @property
    def is_library(self) -> bool:
        """Those that require it do so in order to import it."""
        return "library" in self.kind


class Survey:
    def __init__(self) -> None:
        self._rows = _read_rows()
        self.names = self._rows.keys()
        self.entry = cache(self._entry)
        self.owners_of = cache(self._owners_of)

    @cached_property
    def common_modules(self) -> set[str]:
        column = Entry._fields.index("common")
        cells = (row.split("\t", column + 1)[column] for row in self._rows.values())
        return set(" ".join(cells).split())

    def installed_with(self, names: Iterable[str]) -> set[str]:
        """These, and all that they need in turn."""
        return reachable(names, lambda name: self.entry(name).needs)

    def usable_by(self, names: Iterable[str]) -> set[str]:
        """What they can use without needing it."""
        return {other for e in map(self.entry, names) for other in (*e.extras, *e.uses)}

    def offered_by(self, names: Collection[str]) -> set[str]:
        """What their extras may bring. One that has none today has made them its needs."""
        folded = (entry.needs for entry in map(self.entry, names) if not entry.extras)
        return self.usable_by(names).union(*folded)

    def _owners_of(self, module: str) -> list[str]:
        """Those with a module of this name, or with one below it."""
        near = (name for name, row in self._rows.items() if module in row)
        return [
            name
            for name in near
            if any(f"{own}.".startswith(f"{module}.") for own in self.entry(name).modules)
        ]

    def _entry(self, name: str) -> Entry:
        return Entry(*map(str.split, self._rows.get(name, "").split("\t")))


@cache
def _read_rows() -> dict[str, str]:
    from importlib import resources

    table = resources.files("lintwell.rules").joinpath("data/distributions.tsv")
    return dict(row.split("\t", 1) for row in table.read_text("utf-8").splitlines()[1:])
