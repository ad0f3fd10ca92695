from collections.abc import Iterator, Mapping
from typing import Any

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.model.versions import Version
from lintwell.packs.python import standard
from lintwell.packs.python.facts import OWN_MODULE, Reference, UsedName
from lintwell.packs.python.imports.symbols import Symbols
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.operands import Operands

_PART_BY_NAME = {"typing.Optional": "optional", "typing.Text": "text", "typing.Union": "union"}


def check(module: Module, context: Context) -> Iterator[Hit]:
    configured = context.options["types"]
    table = context.table("deprecated-types")["types"]
    symbols = context.project.view(Symbols)
    context.project.view(Modules).check_names(configured, module, "deprecated-type: types")
    for reference in module.references_to(_suspect_names(module, context)):
        if reference.usage == "value" and not configured:
            continue
        aliases = [symbol.name for symbol in symbols.trail(module, reference.name)]
        origin = standard.as_typing_name(aliases[-1])
        if name := next((alias for alias in aliases if alias in configured), None):
            yield _hit(reference, name, configured[name])
        elif origin in table and _is_replaceable(reference, table[origin], module, context):
            yield _hit(reference, origin, table[origin]["use"], table[origin]["since"])


def _suspect_names(module: Module, context: Context) -> set[str]:
    table, symbols = context.table("deprecated-types")["types"], context.project.view(Symbols)
    suspects = set()
    for name, is_used_as_type in module.facts(UsedName):
        is_standard = is_used_as_type and _origin(name, module, symbols) in table
        if is_standard or context.options["types"]:
            suspects.add(name)
    return suspects


def _origin(name: str, module: Module, symbols: Symbols) -> str:
    return standard.as_typing_name(symbols.trail(module, name)[-1].name)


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
    if entry.get("operator") and not reference.is_union:
        return False
    if _star_import_binds(entry["use"], module, context):
        return False
    return context.project.view(Operands).may_be_types(module, reference.operands)


def _star_import_binds(name: str, module: Module, context: Context) -> bool:
    if not name.isidentifier() or not any("*" in s.names for s in module.imports):
        return False
    binding = context.project.view(Symbols).trail(module, OWN_MODULE + name)[0].binding
    return bool(binding)
