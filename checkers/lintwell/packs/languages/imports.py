"""Each source file's imports, resolved."""

from collections.abc import Iterator
from functools import cache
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
    """That file, or the first one of that package, if it is read."""


class Imports:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._scripts = ScriptResolver(project)
        self.files = list(project.view(Sources).code.values())
        self._by_import_path: dict[str | None, SourceFile] = {}
        for file in self.files:
            if file.family != "go" or file.role == "source":
                self._by_import_path.setdefault(
                    file.unit if file.family == "go" else file.path, file
                )
        self.of = cache(self._edges)

    def run_time_targets(self, file: SourceFile) -> set[SourceFile]:
        return {
            edge.imported for edge in self.of(file) if edge.imported and edge.timing != "typing"
        }

    def at_load(self, file: SourceFile) -> Iterator[tuple[Edge, SourceFile]]:
        """Yield the imports of other units that can close a cycle, each with its target."""
        for edge in self.of(file):
            if edge.imported and edge.timing == "import" and edge.imported.unit != file.unit:
                yield edge, edge.imported

    def _edges(self, file: SourceFile) -> list[Edge]:
        return [self._edge(reference, file) for reference in file.facts(Reference)]

    def _edge(self, reference: Reference, file: SourceFile) -> Edge:
        name, timing = reference.text.removeprefix("node:").removesuffix(".*"), reference.timing
        path = self.resolver_for(file).resolve(reference.text, file)
        imported = self._by_import_path.get(path)
        if path is not None and file.family != "java":
            name = imported.contract_name if imported else file.name_of_neighbour(path)
        is_erased = reference.may_be_erased and not self._scripts.keeps_imports(file)
        if is_erased or "stub" in (file.role, imported and imported.role):
            timing = "typing"
        return Edge(reference.line, reference.column, timing, name, path, imported)

    def resolver_for(self, file: SourceFile) -> ScriptResolver | GoResolver | JavaResolver:
        if file.family == "javascript":
            return self._scripts
        return (
            self._project.view(GoResolver)
            if file.family == "go"
            else self._project.view(JavaResolver)
        )
