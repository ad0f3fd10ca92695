"""Whether other modules get at a name through a module."""

from collections.abc import Iterator

from lintwell.core.graph.cycles import reachable
from lintwell.core.graph.names import dotted_prefixes
from lintwell.core.project.project import Project
from lintwell.packs.python.facts import Mention, Reference, qualify
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.imports.symbols import Symbols
from lintwell.packs.python.modules import Module, Modules


def is_taken(module: Module, names: set[str], project: Project) -> bool:
    return any(
        stop.module is module and not names.isdisjoint(stop.attributes[:1])
        for importer in _audience(module, project)
        for name in _taken_by(importer)
        if not names.isdisjoint(name.split("."))
        for stop in project.view(Symbols).trail(importer, name)
    )


def _audience(module: Module, project: Project) -> set[Module]:
    """Those that import a module, or one that has taken its names with a star."""
    into = project.view(ModuleImports).into
    offering = reachable(
        [module], lambda m: (e.importer for e in into(m) if "*" in e.statement.names)
    )
    return {edge.importer for offerer in offering for edge in into(offerer)}


def _taken_by(importer: Module) -> Iterator[str]:
    """The dotted names that a module may get from others: by import, by a star or after a dot."""
    uses = [use.name for use in importer.facts(Reference)]
    yield from uses
    for statement in importer.imports:
        bare = [use.rpartition(".")[2] for use in uses] if "*" in statement.names else []
        yield from (qualify(statement.module, name) for name in (*statement.names, *bare))


def named_modules(project: Project) -> set[str]:
    """Return the modules that an entry point or a string in the code could be naming."""
    modules = project.view(Modules)
    names = [mention.name for module in modules.all for mention in module.facts(Mention)]
    names += [module.name for module in modules.entry_points()]
    return {prefix for name in names for prefix in dotted_prefixes(name)}
