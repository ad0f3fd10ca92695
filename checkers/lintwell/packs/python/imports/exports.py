"""Whether other modules get at a name through a module."""

from collections.abc import Iterator

from lintwell.core.graph.cycles import reachable
from lintwell.core.model.facts import Reference, qualify
from lintwell.core.project.files import Module
from lintwell.packs.python.views import Views


def is_taken(module: Module, names: set[str], views: Views) -> bool:
    return any(
        stop.module is module and not names.isdisjoint(stop.attributes[:1])
        for importer in _audience(module, views)
        for name in _taken_by(importer)
        if not names.isdisjoint(name.split("."))
        for stop in views.symbols.trail(importer, name)
    )


def _audience(module: Module, views: Views) -> set[Module]:
    """Those that import a module, or one that has taken its names with a star."""
    into = views.imports.into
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
