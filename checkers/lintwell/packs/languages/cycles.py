"""Cycles among *units* (files, or the packages of Go and Java), and among sibling folders."""

from collections.abc import Iterator

from lintwell.core.graph.names import shared_start
from lintwell.core.graph.tangles import Tangle, find_tangles
from lintwell.core.project.project import Project
from lintwell.packs.languages.files import SourceFile
from lintwell.packs.languages.imports import Edge, Imports


class Cycles:
    def __init__(self, project: Project, family: str) -> None:
        self._imports = project.view(Imports)
        files = [file for file in self._imports.files if file.family == family]
        self.name_by_unit = {file.unit: file.unit_name for file in reversed(files)}
        pairs = [(file, target) for file in files for _, target in self._imports.at_load(file)]
        self.by_unit = find_tangles((file.unit, target.unit) for file, target in pairs)
        siblings = [_siblings(a, b) for a, b in pairs if a.role == b.role == "source"]
        self._by_sibling = find_tangles(filter(None, siblings))
        self._folders = {"/".join(f.location[:n]) for f in files for n in range(len(f.location))}

    def on_a_cycle(self, file: SourceFile) -> Iterator[tuple[Edge, SourceFile, Tangle]]:
        tangle = self.by_unit.get(file.unit)
        for edge, target in self._imports.at_load(file):
            if tangle and (file.unit, target.unit) in tangle.weights:
                yield edge, target, tangle

    def folder_breakers(self, file: SourceFile) -> Iterator[tuple[Edge, list[str], Tangle]]:
        """Yield the imports to cut between folders. Plain units are left to `on_a_cycle`."""
        for edge, target in self._imports.at_load(file):
            pair = _siblings(file, target)
            tangle = self._by_sibling.get(pair[0]) if pair else None
            if pair and tangle and pair in tangle.cut and target.role == "source":
                cycle = tangle.shortest_cycle(*pair)
                if self._folders.intersection(cycle):
                    yield edge, cycle, tangle


def cycles_of(project: Project) -> dict[str, Cycles]:
    families = {file.family for file in project.view(Imports).files}
    return {family: Cycles(project, family) for family in families}


def _siblings(importer: SourceFile, imported: SourceFile) -> tuple[str, str] | None:
    """Return the two children of one folder that an import runs between."""
    depth = len(shared_start([importer.location, imported.location])) + 1
    if depth > min(len(importer.location), len(imported.location)):
        return None  # One package holds the other.
    return "/".join(importer.location[:depth]), "/".join(imported.location[:depth])
