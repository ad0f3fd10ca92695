"""The import graph of parts of the code: a package's children, or the main packages (stages)."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from lintwell.core.graph.cycles import cycles_among
from lintwell.core.project.project import Project
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.imports.packages import CodePart
from lintwell.packs.python.imports.stages import Stages

_MIN_GOD_IMPORTERS = 3
_MAX_LOGIC_SHARE_OF_TYPES = 0.05


class PackageGraph:
    def __init__(self, parts: Sequence[CodePart], graph: CachedImportGraph) -> None:
        self.parts = {part.name: part for part in parts}
        part_of = {module: part.name for part in parts for module in part.modules}
        self.weights: Counter[tuple[str, str]] = Counter()
        """The number of module imports from one part to another."""
        for module, name in part_of.items():
            for target in graph.run_time_targets(module):
                if part_of.get(target, name) != name:
                    self.weights[name, part_of[target]] += 1
        self.edges = sorted(self.weights)
        self.imported: defaultdict[str, list[str]] = defaultdict(list)
        self.importers: defaultdict[str, list[str]] = defaultdict(list)
        for importer, imported in self.edges:
            self.imported[importer].append(imported)
            self.importers[imported].append(importer)

    @property
    def cycles(self) -> list[list[str]]:
        return sorted(cycles_among(sorted(self.parts), self.edges))

    @property
    def god_modules(self) -> list[str]:
        return [name for name in self.parts if self.is_god_module(name)]

    @property
    def dead_ends(self) -> list[str]:
        return [name for name in self.parts if self.importers[name] and not self.imported[name]]

    @property
    def unconnected(self) -> list[str]:
        return [name for name in self.parts if not self.importers[name] + self.imported[name]]

    def is_god_module(self, name: str) -> bool:
        """Whether most parts import this one, while it has real logic and imports others."""
        is_central = len(self.importers[name]) >= max(_MIN_GOD_IMPORTERS, (len(self.parts) - 1) / 2)
        part = self.parts[name]
        logic_lines = sum(module.summary.logic_lines for module in part.modules)
        is_mostly_types = logic_lines <= _MAX_LOGIC_SHARE_OF_TYPES * part.source_lines
        return is_central and bool(self.imported[name]) and not is_mostly_types


def stage_graph(project: Project) -> PackageGraph:
    return PackageGraph(project.view(Stages).all, project.view(CachedImportGraph))
