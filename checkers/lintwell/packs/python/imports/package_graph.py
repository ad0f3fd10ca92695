"""The graph of a project's stages, or of one package's children."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from lintwell.core.graph.cycles import cycles_among
from lintwell.core.project.project import Project
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.imports.packages import CodePart, Packages

_LEAST_FAN_IN = 3
_STRAY_HELPERS = 0.05


class PackageGraph:
    def __init__(self, parts: Sequence[CodePart], skeleton: CachedImportGraph) -> None:
        self.parts = {part.name: part for part in parts}
        home = {module: part.name for part in parts for module in part.modules}
        self.weights = Counter(
            (name, home[other])
            for module, name in home.items()
            for other in skeleton.run_time_targets(module)
            if home.get(other, name) != name
        )
        self.wires = sorted(self.weights)
        self.imported: defaultdict[str, list[str]] = defaultdict(list)
        self.importers: defaultdict[str, list[str]] = defaultdict(list)
        for importer, imported in self.wires:
            self.imported[importer].append(imported)
            self.importers[imported].append(importer)

    @property
    def cycles(self) -> list[list[str]]:
        return sorted(cycles_among(sorted(self.parts), self.wires))

    @property
    def god_modules(self) -> list[str]:
        return [name for name in self.parts if self.is_god(name)]

    @property
    def dead_ends(self) -> list[str]:
        return [name for name in self.parts if self.importers[name] and not self.imported[name]]

    @property
    def unconnected(self) -> list[str]:
        return [name for name in self.parts if not self.importers[name] + self.imported[name]]

    def is_god(self, name: str) -> bool:
        is_central = len(self.importers[name]) >= max(_LEAST_FAN_IN, (len(self.parts) - 1) / 2)
        part = self.parts[name]
        behaviour = sum(module.summary.behaviour for module in part.modules)
        is_kernel = behaviour <= _STRAY_HELPERS * part.source_lines
        return is_central and bool(self.imported[name]) and not is_kernel


def stage_graph(project: Project) -> PackageGraph:
    return PackageGraph(project.view(Packages).stages, project.view(CachedImportGraph))
