"""The edges of the import graph: which of the project's modules each import statement names."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from lintwell.core.project.project import Project
from lintwell.packs.python.facts import Import, qualify
from lintwell.packs.python.imports.symbols import Symbols
from lintwell.packs.python.modules import Module, Modules

_ENTRY_MODULE_NAMES = frozenset({"__main__", "asgi", "conftest", "wsgi"})


class Edge(NamedTuple):
    importer: Module
    imported: Module
    statement: Import


class ModuleImports:
    def __init__(self, project: Project) -> None:
        self._modules = project.view(Modules)
        self._symbols = project.view(Symbols)
        self._consulted: dict[Module, set[Module]] = {}
        self._undefined: dict[Module, list[str]] = {}
        self._edges: dict[Module, list[Edge]] = {}

    def edges_out_of(self, module: Module) -> Sequence[Edge]:
        """Return a module's edges, whenever they run. Parent packages are not implied."""
        if module not in self._edges:
            is_importable = self._modules.at(module.location) is module
            self._edges[module] = list(self._find_edges(module)) if is_importable else []
        return self._edges[module]

    def _find_edges(self, module: Module) -> Iterator[Edge]:
        for statement in module.imports:
            for imported in dict.fromkeys(self._imported_modules(module, statement)):
                if imported and imported is not module:
                    yield Edge(module, imported, statement)

    def edges_with_unresolved(self, module: Module) -> list[Edge]:
        """Return a module's edges, plus one to the nearest package for imports without source."""
        edges = list(self.edges_out_of(module))
        resolved = {(edge.statement.position, edge.statement.module) for edge in edges}
        for statement in module.imports:
            if (statement.position, statement.module) not in resolved:  # Compiled, built or gone.
                nearest, _ = self._symbols.split_at_module(module, statement.module)
                if nearest and nearest is not module:
                    edges.append(Edge(module, nearest, statement))
        return edges

    def is_standalone_script(self, module: Module) -> bool:
        """Whether a module has a shebang or no package, and no production code imports it."""
        if module.is_support_code or not _ENTRY_MODULE_NAMES.isdisjoint(module.location[-1:]):
            return True
        project_name = (module.settings.name or "").replace("-", "_")
        is_loose = "." not in module.name and not module.is_package and module.name != project_name
        if not (is_loose or module.summary.has_shebang):
            return False
        return all(edge.importer.role != "source" for edge in self.edges_into(module))

    def at_import_time(self, module: Module) -> list[Edge]:
        return [edge for edge in self.at_run_time(module) if edge.statement.timing == "import"]

    def at_run_time(self, module: Module) -> list[Edge]:
        """Return the edges that run on a supported Python, at import time or in a function."""
        supported = module.settings.supported
        return [
            edge
            for edge in self.edges_out_of(module)
            if edge.statement.timing in ("import", "call") and edge.statement.versions & supported
        ]

    def consulted_for(self, module: Module) -> set[Module]:
        """Return the modules whose top-level names decided where this one's imports lead."""
        self.edges_out_of(module)
        return self._consulted.get(module, set())

    def undefined_names(self, module: Module) -> list[str]:
        """Return the dotted names that it imports from a package which does not define them."""
        self.edges_out_of(module)
        return self._undefined.get(module, [])

    def edges_into(self, module: Module) -> Sequence[Edge]:
        return self._incoming_edges.get(module, ())

    @cached_property
    def _incoming_edges(self) -> dict[Module, list[Edge]]:
        incoming: dict[Module, list[Edge]] = {}
        for importer in self._modules.all:
            for edge in self.edges_out_of(importer):
                incoming.setdefault(edge.imported, []).append(edge)
        return incoming

    def _imported_modules(self, importer: Module, statement: Import) -> Iterator[Module | None]:
        layout = self._modules.layout
        source = self._modules.at(layout.locate(importer.location, statement.module))
        if not statement.names or (source and not source.is_package):
            yield source
            return
        for name in statement.names:
            if submodule := layout.locate(importer.location, qualify(statement.module, name)):
                yield self._modules.at(submodule)
            elif source:
                consulted = self._consulted.setdefault(importer, set())
                consulted.update(self._symbols.consulted_modules(source, name))
                # Any other name is a submodule that the build makes, such as `_version`.
                if self._symbols.may_define(source, name):
                    yield source
                else:
                    self._undefined.setdefault(importer, []).append(qualify(statement.module, name))
