from collections.abc import Container, Iterator, Sequence

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.model.versions import EVERY_VERSION
from lintwell.packs.python.checks._deprecations import (
    VersionsByLine,
    custom_message,
    is_gone,
    stdlib_message,
)
from lintwell.packs.python.facts import DottedString, Import, Reference, UsedName, qualify
from lintwell.packs.python.imports.symbols import Symbol, Symbols
from lintwell.packs.python.lookup.libraries import Libraries
from lintwell.packs.python.modules import Module, Modules


def check(module: Module, context: Context) -> Iterator[Hit]:
    finder = _DeprecationFinder(module, context)
    suspects = {name for name, _ in module.facts(UsedName) if finder.may_be_deprecated(name)}
    use_hits = [hit for use in module.references_to(suspects) if (hit := finder.check_use(use))]
    yield from use_hits
    # The import of a name that is then used is not where the code has to change.
    used = {hit.symbol for hit in use_hits}
    for statement in module.imports:
        hits = {hit.symbol: hit for hit in finder.check_import(statement)}
        yield from (hit for symbol, hit in hits.items() if symbol not in used)
    for string in module.facts(DottedString):
        if string.use == "import":
            position = string.line, string.column
            yield from finder.check_import(
                Import(string.text, (), *position, "call", EVERY_VERSION)
            )


class _DeprecationFinder:
    def __init__(self, module: Module, context: Context) -> None:
        self._module = module
        self._project = context.project
        self._symbols = context.project.view(Symbols)
        self._table = context.table("deprecated-apis")
        self._configured = context.options["names"]
        self._versions = VersionsByLine(module)
        context.project.view(Modules).check_names(self._configured, module, "deprecated-api: names")

    def may_be_deprecated(self, name: str) -> bool:
        trail = self._symbols.trail(self._module, name)
        if self._configured and any(_longest_prefix_in(self._configured, s.name) for s in trail):
            return True
        name, owner, attributes, _ = trail[-1]
        if owner:
            marked = self._symbols.deprecations(owner)
            return bool(marked and _longest_prefix_in(marked, ".".join(attributes)))
        return any(_longest_prefix_in(self._table[key], name) for key in ("members", "methods"))

    def check_use(self, use: Reference) -> Hit | None:
        trail = self._symbols.trail(self._module, use.name)
        definition = trail[-1]
        return (
            self._configured_hit(trail, use)
            or self._decorated_hit(definition, use)
            or self._stdlib_hit("members", definition, use)
            or self._stdlib_hit("methods", definition, use)
        )

    def check_import(self, statement: Import) -> Iterator[Hit]:
        if statement.timing == "typing":
            return
        names = [qualify(statement.module, name) for name in statement.names]
        for name in names or [statement.module]:
            symbol = self._symbols.trail(self._module, name)[0]
            hit = (
                self._configured_hit([symbol], statement)
                or self._stdlib_hit("modules", symbol, statement)
                or self._stdlib_hit("members", symbol, statement)
            )
            if hit:
                yield hit

    def _stdlib_hit(self, section: str, symbol: Symbol, site: Import | Reference) -> Hit | None:
        if symbol.module:
            return None
        entries = self._table[section]
        name = _longest_prefix_in(entries, symbol.name)
        if not name or not self._versions.is_deprecated_on(entries[name], site.line, site.versions):
            return None
        backports = f"standard-{name}", *entries[name].get("backports", ())
        if section == "modules" and self._project.view(Libraries).requires(*backports):
            return None
        is_advice = not is_gone(entries[name], self._module)
        return Hit(
            stdlib_message(name, entries[name]), site.line, site.column, name, is_advice=is_advice
        )

    def _decorated_hit(self, symbol: Symbol, use: Reference) -> Hit | None:
        """Return a hit if the project marks the symbol `@deprecated`. Tests may use it."""
        if not symbol.module or self._module.role == "test":
            return None
        messages = self._symbols.deprecations(symbol.module)
        member = _longest_prefix_in(messages, ".".join(symbol.attributes))
        if not member or not self._versions.that_run(use.line):
            return None
        name = f"{symbol.module.name}.{member}"
        return Hit(
            custom_message(name, messages[member]), use.line, use.column, name, is_advice=True
        )

    def _configured_hit(self, trail: Sequence[Symbol], site: Import | Reference) -> Hit | None:
        """Return a hit if the option `names` lists the symbol under any of its re-exports."""
        if not self._configured:
            return None
        for symbol in trail:
            name = _longest_prefix_in(self._configured, symbol.name)
            if name and self._versions.that_run(site.line, site.versions):
                advice = f"use {self._configured[name]}" if self._configured[name] else ""
                return Hit(custom_message(name, advice), site.line, site.column, name)
        return None


def _longest_prefix_in(names: Container[str], name: str) -> str | None:
    while name and name not in names:
        name = name.rpartition(".")[0]
    return name or None
