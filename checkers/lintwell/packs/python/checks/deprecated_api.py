from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from lintwell.core.engine.context import Context
from lintwell.core.graph.names import dotted_prefixes
from lintwell.core.model.finding import Hit
from lintwell.packs.python.checks._deprecations import Reach, own_verdict, verdict
from lintwell.packs.python.facts import Deprecation, Import, Reference, qualify
from lintwell.packs.python.imports.symbols import Symbol, Symbols
from lintwell.packs.python.modules import Module, Modules


def check(module: Module, context: Context) -> Iterator[Hit]:
    judge = _Judge(module, context)
    uses = [hit for use in module.facts(Reference) if (hit := judge.use(use))]
    yield from uses
    # The import of a name that is then used is not where the code has to change.
    used = {hit.symbol for hit in uses}
    for statement in module.imports:
        hits = {hit.symbol: hit for hit in judge.imports(statement) if hit.symbol not in used}
        yield from hits.values()


class _Judge:
    def __init__(self, module: Module, context: Context) -> None:
        self._module = module
        self._project = context.project
        self._table = context.table("deprecated-apis")
        self._listed = context.options["names"]
        self._reach = Reach(module)
        context.project.view(Modules).check_names(self._listed, module, "deprecated-api: names")

    def use(self, use: Reference) -> Hit | None:
        trail = self._project.view(Symbols).trail(self._module, use.name)
        if not self._listed and _is_in_good_standing(trail[-1]):
            return None
        found = (
            self._listed_name(trail, use)
            or self._own(trail[-1], use)
            or self._standard("members", trail[-1], use)
            or self._standard("methods", trail[-1], use)
        )
        return found and Hit(found[1], use.line, use.column, symbol=found[0])

    def imports(self, statement: Import) -> Iterator[Hit]:
        if statement.timing == "typing":
            return
        names = [qualify(statement.module, name) for name in statement.names]
        for name in names or [statement.module]:
            trail = self._project.view(Symbols).trail(self._module, name)[:1]
            found = (
                self._listed_name(trail, statement)
                or self._standard("modules", trail[0], statement)
                or self._standard("members", trail[0], statement)
            )
            if found:
                yield Hit(found[1], *statement.position, symbol=found[0])

    def _standard(
        self, kind: str, symbol: Symbol, site: Import | Reference
    ) -> tuple[str, str] | None:
        table: Mapping[str, Any] = self._table[kind]
        name = (
            None
            if symbol.module
            else next(filter(table.__contains__, dotted_prefixes(symbol.name)), None)
        )
        if name and self._reach.meets(table[name], site.line, site.versions):
            return name, verdict(name, table[name])
        return None

    def _own(self, symbol: Symbol, use: Reference) -> tuple[str, str] | None:
        """Tests are there to use what is deprecated."""
        marked = dict(symbol.module.facts(Deprecation)) if symbol.module else None
        if not marked or not symbol.module or self._module.role == "test":
            return None
        inner = next(
            filter(marked.__contains__, dotted_prefixes(".".join(symbol.attributes))), None
        )
        name = f"{symbol.module.name}.{inner}"
        return (
            (name, own_verdict(name, marked[inner])) if inner and self._reach.at(use.line) else None
        )

    def _listed_name(
        self, trail: Sequence[Symbol], site: Import | Reference
    ) -> tuple[str, str] | None:
        names = (name for symbol in trail for name in dotted_prefixes(symbol.name))
        name = next(filter(self._listed.__contains__, names), None) if self._listed else None
        if not name or not self._reach.at(site.line, site.versions):
            return None
        return name, own_verdict(name, self._listed[name] and f"use {self._listed[name]}")


def _is_in_good_standing(symbol: Symbol) -> bool:
    return symbol.module is not None and not symbol.module.has(Deprecation)
