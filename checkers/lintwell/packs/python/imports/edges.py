"""Which of the project's modules each import statement names."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from lintwell.core.project.project import Project
from lintwell.packs.python.facts import Import, qualify
from lintwell.packs.python.imports.symbols import Symbols
from lintwell.packs.python.modules import Module, Modules

_ENTRY_FILES = frozenset({"__main__", "asgi", "conftest", "wsgi"})


class Edge(NamedTuple):
    importer: Module
    imported: Module
    statement: Import


class ModuleImports:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._symbols = project.view(Symbols)
        self._consulted: dict[Module, set[Module]] = {}
        self._edges: dict[Module, list[Edge]] = {}

    def written_in(self, module: Module) -> Sequence[Edge]:
        """Its imports of other modules, whenever they run. Parent packages are not implied."""
        if module not in self._edges:
            importable = self._project.view(Modules).at(module.location) is module
            self._edges[module] = [
                Edge(module, imported, statement)
                for statement in (module.imports if importable else ())
                for imported in dict.fromkeys(self._targets(module, statement))
                if imported and imported is not module
            ]
        return self._edges[module]

    def aimed_at(self, module: Module) -> list[Edge]:
        """The same, with the nearest package for what is compiled, made by the build or missing."""
        edges = list(self.written_in(module))
        answered = {(edge.statement.position, edge.statement.module) for edge in edges}
        for statement in module.imports:
            if (statement.position, statement.module) not in answered:
                nearest = self._nearest(module, statement.module) or module
                edges += [Edge(module, nearest, statement)] if nearest is not module else []
        return edges

    def is_standalone_script(self, module: Module) -> bool:
        """A script: it has a shebang or is in no package, and the product does not import it."""
        if module.is_support_code or not _ENTRY_FILES.isdisjoint(module.location[-1:]):
            return True
        project_name = (module.settings.name or "").replace("-", "_")
        is_loose = "." not in module.name and not module.is_package and module.name != project_name
        if not (is_loose or module.summary.shebang):
            return False
        return all(edge.importer.role != "source" for edge in self.into(module))

    def _nearest(self, importer: Module, name: str) -> Module | None:
        dots = name[: len(name) - len(name.lstrip("."))]
        parts = name.lstrip(".").split(".")
        names = (dots + ".".join(parts[:end]) for end in range(len(parts), -1 if dots else 0, -1))
        locations = (
            self._project.view(Modules).layout.locate(importer.location, name) for name in names
        )
        return next(filter(None, map(self._project.view(Modules).at, locations)), None)

    def at_import_time(self, module: Module) -> list[Edge]:
        return [edge for edge in self.at_run_time(module) if edge.statement.timing == "import"]

    def at_run_time(self, module: Module) -> list[Edge]:
        """On import or in a function."""
        supported = module.settings.supported
        return [
            edge
            for edge in self.written_in(module)
            if edge.statement.timing in ("import", "call") and edge.statement.versions & supported
        ]

    def consulted_for(self, module: Module) -> set[Module]:
        """The modules whose names had a say in where its imports point."""
        self.written_in(module)
        return self._consulted.get(module, set())

    def into(self, module: Module) -> Sequence[Edge]:
        return self._incoming.get(module, ())

    @cached_property
    def _incoming(self) -> dict[Module, list[Edge]]:
        incoming: dict[Module, list[Edge]] = {}
        for importer in self._project.view(Modules).all:
            for edge in self.written_in(importer):
                incoming.setdefault(edge.imported, []).append(edge)
        return incoming

    def _targets(self, importer: Module, statement: Import) -> Iterator[Module | None]:
        layout = self._project.view(Modules).layout
        source = self._project.view(Modules).at(layout.locate(importer.location, statement.module))
        if not statement.names or (source and not source.is_package):
            yield source
            return
        for name in statement.names:
            if submodule := layout.locate(importer.location, qualify(statement.module, name)):
                yield self._project.view(Modules).at(submodule)
            elif source:
                self._consulted.setdefault(importer, set()).update(
                    self._symbols.consulted(source, name)
                )
                # Otherwise it is a submodule that the build makes, such as `_version`.
                yield source if self._symbols.may_define(source, name) else None
