"""What the rest of lintwell asks of this pack: its files, names, imports and stages."""

from collections.abc import Iterator
from typing import cast

from lintwell.core.graph.names import enclosing_names
from lintwell.core.model.wording import join_words
from lintwell.core.project.codebase import Codebase, NamedImport, StageGraph
from lintwell.core.project.files import CodeFile, File
from lintwell.core.project.parts import Part, PartGraph
from lintwell.core.project.paths import join
from lintwell.core.project.project import Project
from lintwell.packs.languages.files import SourceFile, Sources
from lintwell.packs.languages.imports import Imports
from lintwell.packs.languages.stages import Stages

_DECLARATIONS = {"javascript": "engines.node", "go": "go in go.mod", "java": "the release"}


class Languages(Codebase):
    def __init__(self, project: Project) -> None:
        self._project = project
        self._sources = project.view(Sources)
        self.files = self._sources.by_path

    def names(self) -> dict[str, str]:
        """Besides its name, a path will do for anything, and an import path for a Go package."""
        names: dict[str, str] = {}
        for file in self._sources.code.values():
            own = list(enclosing_names(file.contract_name))
            names.update(zip(own, own, strict=True))
            if file.family != "go":
                names.update(zip(enclosing_names(file.path), own, strict=False))
            elif module := next(self._sources.builds_above(file), None):
                folder, build = module
                names[join(build.name, file.unit.removeprefix(folder).lstrip("/"))] = own[0]
        return names

    def named_imports(self, file: File) -> Iterator[NamedImport]:
        if isinstance(file, SourceFile):
            for edge in self._project.view(Imports).of(file):
                flags = edge.timing == "typing", edge.path is None
                yield NamedImport(file.contract_name, edge.name, (edge.line, edge.column), *flags)

    def stage_graphs(self, scope: str = "") -> list[StageGraph]:
        graph = self._project.view(Stages).graph
        return [StageGraph(own, graph(name, scope)) for name, own in self._sources.families(scope)]

    def graph_inside(self, part: Part[CodeFile]) -> PartGraph[CodeFile]:
        return self._project.view(Stages).graph_inside(cast(Part[SourceFile], part))

    def not_measured(self, scope: str) -> Iterator[str]:
        for family, files in self._sources.families(scope):
            if partial := [file.path for file in files if file.outline.is_partial]:
                yield f"syntax that the grammar does not know in {join_words(partial, 2)}"
            if not any(map(self._sources.oldest_version, files)):
                yield f"most idioms of {files[0].language} (declare {_DECLARATIONS[family]})"
