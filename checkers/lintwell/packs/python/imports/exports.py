"""Which modules, and which of their names, the rest of the project refers to."""

from collections.abc import Iterator

from lintwell.core.graph.cycles import reachable
from lintwell.core.graph.names import dotted_prefixes
from lintwell.core.project.project import Project
from lintwell.packs.python.facts import DottedString, UsedName, qualify
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.imports.symbols import Symbols
from lintwell.packs.python.modules import Module, Modules


def is_used_elsewhere(module: Module, names: set[str], project: Project) -> bool:
    """Whether another module gets any of these names from this module."""
    return bool(user_elsewhere(module, names, project))


def user_elsewhere(module: Module, names: set[str], project: Project) -> Module | None:
    symbols = project.view(Symbols)
    for importer in sorted(_importers(module, project), key=lambda other: other.path):
        for name in _names_used_by(importer):
            if names.isdisjoint(name.split(".")):
                continue
            for symbol in symbols.trail(importer, name):
                if symbol.module is module and not names.isdisjoint(symbol.attributes[:1]):
                    return importer
    return None


def _importers(module: Module, project: Project) -> set[Module]:
    """Return the importers of a module, and of each module that re-exports it with a star."""
    imports = project.view(ModuleImports)

    def star_importers(imported: Module) -> list[Module]:
        return [
            edge.importer for edge in imports.edges_into(imported) if "*" in edge.statement.names
        ]

    exporters = reachable([module], star_importers)
    return {edge.importer for exporter in exporters for edge in imports.edges_into(exporter)}


def _names_used_by(importer: Module) -> Iterator[str]:
    """Yield the dotted names that a module may get by import, by a star or as an attribute."""
    uses = [use.name for use in importer.facts(UsedName)]
    yield from uses
    for statement in importer.imports:
        yield from (qualify(statement.module, name) for name in statement.names)
        if "*" in statement.names:
            yield from (qualify(statement.module, use.rpartition(".")[2]) for use in uses)


def named_modules(project: Project) -> set[str]:
    """Return the modules that an entry point or a string in the code could be naming."""
    modules = project.view(Modules)
    strings = (string for module in modules.all for string in module.facts(DottedString))
    names = [string.text.partition(":")[0] for string in strings]
    names += [module.name for module in modules.entry_points()]
    return {prefix for name in names for prefix in dotted_prefixes(name)}


def named_in_strings(project: Project) -> dict[str, str]:
    """Return each dotted name that a string in the code leads through, with the string's file."""
    paths: dict[str, str] = {}
    for module in project.view(Modules).all:
        for string in module.facts(DottedString):
            for prefix in dotted_prefixes(string.text.replace(":", ".")):
                paths.setdefault(prefix, module.path)
    return paths
