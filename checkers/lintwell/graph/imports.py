"""Which of the project's modules each import statement names."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from lintwell.graph.cycles import reachable
from lintwell.graph.symbols import Symbols
from lintwell.model.facts import Import, qualify
from lintwell.project.files import Module
from lintwell.project.project import Project


class Edge(NamedTuple):
    importer: Module
    imported: Module
    statement: Import


class Imports:
    def __init__(self, project: Project, symbols: Symbols) -> None:
        self._project = project
        self._symbols = symbols
        self._edges: dict[Module, list[Edge]] = {}

    def written_in(self, module: Module) -> Sequence[Edge]:
        """Its imports of other modules, whenever they run. Parent packages are not implied."""
        if module not in self._edges:
            importable = self._project.module_at(module.location) is module
            self._edges[module] = [
                Edge(module, imported, statement)
                for statement in (module.imports if importable else ())
                for imported in dict.fromkeys(self._targets(module, statement))
                if imported and imported is not module
            ]
        return self._edges[module]

    def run_on_import(self, module: Module) -> list[Edge]:
        return [edge for edge in self.run_at_all(module) if edge.statement.timing == "import"]

    def run_at_all(self, module: Module) -> list[Edge]:
        """On import or in a function."""
        supported = module.settings.supported
        return [
            edge
            for edge in self.written_in(module)
            if edge.statement.timing in ("import", "call") and edge.statement.versions & supported
        ]

    def beyond(self, modules: Iterable[Module]) -> set[Module]:
        """The other modules that importing these leads to."""
        starts = set(modules)
        return reachable(starts, lambda m: (e.imported for e in self.run_on_import(m))) - starts

    def into(self, module: Module) -> Sequence[Edge]:
        return self._incoming.get(module, ())

    @cached_property
    def _incoming(self) -> dict[Module, list[Edge]]:
        incoming: dict[Module, list[Edge]] = {}
        for importer in self._project.modules:
            for edge in self.written_in(importer):
                incoming.setdefault(edge.imported, []).append(edge)
        return incoming

    def _targets(self, importer: Module, statement: Import) -> Iterator[Module | None]:
        layout = self._project.layout
        source = self._project.module_at(layout.locate(importer.location, statement.module))
        if not statement.names or (source and not source.is_package):
            yield source
            return
        for name in statement.names:
            if submodule := layout.locate(importer.location, qualify(statement.module, name)):
                yield self._project.module_at(submodule)
            elif source and self._symbols.may_define(source, name):
                # Otherwise it is a submodule that the build makes, such as `_version`.
                yield source
