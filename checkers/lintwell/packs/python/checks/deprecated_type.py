from collections.abc import Iterator, Mapping
from typing import Any

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.model.versions import Version
from lintwell.packs.python.facts import Reference
from lintwell.packs.python.imports.symbols import Symbol, Symbols
from lintwell.packs.python.modules import Module, Modules


def check(module: Module, context: Context) -> Iterator[Hit]:
    own = context.options["types"]
    table = context.table("deprecated-types")["types"]
    context.project.view(Modules).check_names(own, module, "deprecated-type: types")
    for reference in module.facts(Reference):
        if reference.usage == "value" and not own:
            continue
        spellings = [
            symbol.name for symbol in context.project.view(Symbols).trail(module, reference.name)
        ]
        standard = spellings[-1].replace("typing_extensions.", "typing.", 1)
        if name := next((spelling for spelling in spellings if spelling in own), None):
            yield _hit(reference, name, own[name])
        elif standard in table and _is_replaceable(reference, table[standard], module, context):
            yield _hit(reference, standard, table[standard]["use"], table[standard]["since"])


def _hit(reference: Reference, name: str, replacement: str, since: str | None = None) -> Hit:
    advice = f": use `{replacement}`" if replacement else ""
    return Hit(
        f"`{name}` is superseded{advice} (Python {since}+)"
        if since
        else f"`{name}` is deprecated in this project{advice}",
        reference.line,
        reference.column,
        symbol=name,
        data={"replacement": replacement},
    )


def _is_replaceable(
    reference: Reference, entry: Mapping[str, Any], module: Module, context: Context
) -> bool:
    target = module.settings.target
    since = entry.get("hashable-since", entry["since"]) if reference.hashed else entry["since"]
    if target is None or target < Version.parse(since):
        return False
    is_fallback = not reference.versions & target.and_later
    is_shadowed = not set(reference.shadowed).isdisjoint(entry["use"].split(" | "))
    if is_fallback or is_shadowed or reference.usage == "value":
        return False
    return not entry.get("operator") or _operands_join(reference, module, context)


def _operands_join(reference: Reference, module: Module, context: Context) -> bool:
    table = context.table("deprecated-types")
    return reference.operands is not None and all(
        _is_type(context.project.view(Symbols).trail(module, name)[-1], table)
        for name in reference.operands
    )


def _is_type(symbol: Symbol, table: Mapping[str, Any]) -> bool:
    """`Optional` takes a function or a module, too; `|` does not."""
    if symbol.module:
        return len(symbol.attributes) == 1 and (not symbol.found or symbol.found.joins)
    module, _, name = symbol.name.rpartition(".")
    if name.lstrip("_")[:1].isupper():
        return bool(module) and symbol.name not in table["not-types"]
    return symbol.name in table["lower-case-types"]
