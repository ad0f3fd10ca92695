from collections.abc import Iterator, Mapping
from typing import Any

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.model.versions import Version
from lintwell.packs.python.facts import Reference
from lintwell.packs.python.imports.symbols import Symbol, Symbols
from lintwell.packs.python.modules import Module, Modules

_PART_BY_NAME = {"typing.Optional": "optional", "typing.Text": "text", "typing.Union": "union"}


def check(module: Module, context: Context) -> Iterator[Hit]:
    configured = context.options["types"]
    table = context.table("deprecated-types")["types"]
    symbols = context.project.view(Symbols)
    context.project.view(Modules).check_names(configured, module, "deprecated-type: types")
    for reference in module.facts(Reference):
        if reference.usage == "value" and not configured:
            continue
        aliases = [symbol.name for symbol in symbols.trail(module, reference.name)]
        standard = aliases[-1].replace("typing_extensions.", "typing.", 1)
        if name := next((alias for alias in aliases if alias in configured), None):
            yield _hit(reference, name, configured[name])
        elif standard in table and _is_replaceable(reference, table[standard], module, context):
            yield _hit(reference, standard, table[standard]["use"], table[standard]["since"])


def _hit(reference: Reference, name: str, replacement: str, since: str | None = None) -> Hit:
    advice = f": use `{replacement}`" if replacement else ""
    if since:
        message = f"`{name}` is superseded{advice} (Python {since}+)"
    else:
        message = f"`{name}` is deprecated in this project{advice}"
    data = {"replacement": replacement}
    part = _PART_BY_NAME.get(name, "alias") if since else ""
    return Hit(message, reference.line, reference.column, symbol=name, data=data, part=part)


def _is_replaceable(
    reference: Reference, entry: Mapping[str, Any], module: Module, context: Context
) -> bool:
    target = module.settings.target
    since = entry.get("hashable-since", entry["since"]) if reference.is_hashed else entry["since"]
    if target is None or target < Version.parse(since):
        return False
    is_fallback = not reference.versions & target.and_later
    is_shadowed = not set(reference.shadowed).isdisjoint(entry["use"].split(" | "))
    if is_fallback or is_shadowed or reference.usage == "value":
        return False
    return not entry.get("operator") or _operands_are_types(reference, module, context)


def _operands_are_types(reference: Reference, module: Module, context: Context) -> bool:
    table = context.table("deprecated-types")
    return reference.operands is not None and all(
        _is_type(context.project.view(Symbols).trail(module, name)[-1], table)
        for name in reference.operands
    )


def _is_type(symbol: Symbol, table: Mapping[str, Any]) -> bool:
    """Whether `|` accepts the symbol. Unlike `Optional`, it takes no function or module."""
    if symbol.module:
        return len(symbol.attributes) == 1 and (not symbol.binding or symbol.binding.supports_union)
    module, _, name = symbol.name.rpartition(".")
    if name.lstrip("_")[:1].isupper():
        return bool(module) and symbol.name not in table["not-types"]
    return symbol.name in table["lower-case-types"]
