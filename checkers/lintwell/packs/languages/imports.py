"""Each source file's imports, resolved."""

from collections.abc import Iterator
from typing import NamedTuple

from lintwell.core.project.project import Project
from lintwell.packs.languages.facts import Reference, Timing
from lintwell.packs.languages.files import SourceFile, Sources
from lintwell.packs.languages.resolvers.javascript import ScriptResolver
from lintwell.packs.languages.resolvers.packages import GoResolver, JavaResolver


class Edge(NamedTuple):
    line: int
    column: int
    timing: Timing
    name: str
    """The name of what is imported. For a library, the text of the import."""
    path: str | None
    """The file or, in Go, the folder. None for what is not in the repository."""
    imported: SourceFile | None
    """That file, or one of that package, if it is read."""


class Imports:
    def __init__(self, project: Project) -> None:
        self.files = list(project.view(Sources).code.values())
        self._scripts = project.view(ScriptResolver)
        self._resolvers = {
            "javascript": self._scripts.resolve,
            "go": GoResolver(project).resolve,
            "java": JavaResolver(project).resolve,
        }
        self._by_path: dict[str | None, SourceFile] = {file.path: file for file in self.files}
        self._by_path |= {f.unit: f for f in self.files if f.family == "go" and f.is_in_its_unit}
        self._edges: dict[SourceFile, list[Edge]] = {}

    def of(self, file: SourceFile) -> list[Edge]:
        if file not in self._edges:
            self._edges[file] = [self._edge(found, file) for found in file.facts(Reference)]
        return self._edges[file]

    def run_time_targets(self, file: SourceFile) -> set[SourceFile]:
        return {e.imported for e in self.of(file) if e.imported and e.timing != "typing"}

    def at_load(self, file: SourceFile) -> Iterator[tuple[Edge, SourceFile]]:
        """Yield the imports of other units that can close a cycle, each with its target."""
        for edge in self.of(file) if file.is_in_its_unit else ():
            if edge.imported and edge.timing == "import" and edge.imported.unit != file.unit:
                yield edge, edge.imported

    def _edge(self, reference: Reference, file: SourceFile) -> Edge:
        name, timing = reference.text.removeprefix("node:").removesuffix(".*"), reference.timing
        path = self._resolvers[file.family](reference.text, file)
        imported = self._by_path.get(path)
        if path is not None and file.family != "java":
            name = imported.contract_name if imported else file.name_of_neighbour(path)
        is_erased = reference.may_be_erased and not self._scripts.keeps_imports(file)
        if is_erased or "stub" in (file.role, imported and imported.role):
            timing = "typing"
        return Edge(reference.line, reference.column, timing, name, path, imported)
