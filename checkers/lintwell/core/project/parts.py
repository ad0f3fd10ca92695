"""*Parts* of the code, such as stages, packages or single modules, and the imports between them."""

import posixpath
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from lintwell.core.graph.cycles import cycles_among
from lintwell.core.project.files import CodeFile

M = TypeVar("M", bound=CodeFile, covariant=True)

_MIN_GOD_IMPORTERS = 3
_MAX_LOGIC_SHARE_OF_TYPES = 0.05


class Part(NamedTuple, Generic[M]):
    name: str
    modules: Sequence[M]

    @property
    def main_module(self) -> M:
        """The module that its findings are reported in: its `__init__.py`, or its first module."""
        return min(self.modules, key=lambda module: module.location)

    @property
    def common_path(self) -> str:
        """The path of its only file, or of the folder that holds all of its files."""
        return posixpath.commonpath([module.path for module in self.modules])

    @property
    def source_lines(self) -> int:
        return sum(module.summary.source_lines for module in self.modules)

    @property
    def complexity_index(self) -> float:
        """The cost model COCOMO II's nominal person-months, which grow faster than the lines."""
        return float(2.94 * (self.source_lines / 1000) ** 1.10)


class PartGraph(Generic[M]):
    def __init__(self, parts: Iterable[Part[M]], weights: Counter[tuple[str, str]]) -> None:
        self.parts = {part.name: part for part in parts}
        self.weights = weights
        """The number of module imports from one part to another."""
        self.edges = sorted(weights)
        self.imported: defaultdict[str, list[str]] = defaultdict(list)
        self.importers: defaultdict[str, list[str]] = defaultdict(list)
        for importer, imported in self.edges:
            self.imported[importer].append(imported)
            self.importers[imported].append(importer)
        self.god_modules = [name for name in self.parts if self._is_god_module(name)]
        """The parts that most others import, while they have real logic and import others."""

    @property
    def cycles(self) -> list[list[str]]:
        return sorted(cycles_among(sorted(self.parts), self.edges))

    @property
    def dead_ends(self) -> list[str]:
        return [name for name in self.parts if self.importers[name] and not self.imported[name]]

    @property
    def unconnected(self) -> list[str]:
        return [name for name in self.parts if not self.importers[name] + self.imported[name]]

    def _is_god_module(self, name: str) -> bool:
        is_central = len(self.importers[name]) >= max(_MIN_GOD_IMPORTERS, (len(self.parts) - 1) / 2)
        if not is_central or not self.imported[name]:
            return False
        part = self.parts[name]
        logic_lines = sum(module.summary.logic_lines for module in part.modules)
        return logic_lines > _MAX_LOGIC_SHARE_OF_TYPES * part.source_lines


def main_language(files: Iterable[CodeFile]) -> str:
    return Counter(file.language for file in files).most_common(1)[0][0]


def graph_of(parts: Sequence[Part[M]], targets_of: Callable[[M], Iterable[M]]) -> PartGraph[M]:
    part_of = {module: part.name for part in parts for module in part.modules}
    weights: Counter[tuple[str, str]] = Counter()
    for module, name in part_of.items():
        for target in targets_of(module):
            if part_of.get(target, name) != name:
                weights[name, part_of[target]] += 1
    return PartGraph(parts, weights)


def side_by_side(graphs: Sequence[PartGraph[CodeFile]]) -> PartGraph[CodeFile]:
    """Join the graphs of several languages. A god module is judged within its own."""
    parts = (part for graph in graphs for part in graph.parts.values())
    joined = PartGraph(parts, sum((graph.weights for graph in graphs), Counter()))
    joined.god_modules = [name for graph in graphs for name in graph.god_modules]
    return joined
