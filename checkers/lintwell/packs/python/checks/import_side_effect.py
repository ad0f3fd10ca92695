import re
from collections.abc import Iterator, Mapping
from typing import Any

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.packs.python.facts import ImportTimeCall
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.imports.symbols import Symbols
from lintwell.packs.python.modules import Module, Modules

_WRITING_MODE = re.compile(r"[bt]?([wax]|r[bt]?\+)[bt+]*(:\w+)?")


def check(module: Module, context: Context) -> Iterator[Hit]:
    pure = _is_pure(module, context)
    table = context.table("side-effects")
    effects: dict[int, Hit] = {}
    for action in module.facts(ImportTimeCall):
        name = context.project.view(Symbols).trail(module, action.name)[-1].name
        kind = _kind(name, action, table)
        if kind and (pure or not table["kinds"][kind].get("pure-only")):
            effects.setdefault(action.line, _hit(action, name, table["kinds"][kind], pure=pure))
    if effects and (pure or not context.project.view(ModuleImports).is_standalone_script(module)):
        yield from effects.values()


def _is_pure(module: Module, context: Context) -> bool:
    project = context.project
    places = [project.view(Modules).named(name, module, "pure") for name in context.options["pure"]]
    return any(module.location[: len(place)] == place for place in places)


def _kind(name: str, action: ImportTimeCall, table: Mapping[str, Any]) -> str | None:
    # Django asks for its variable to be set on import.
    if not {"DJANGO_SETTINGS_MODULE", ":memory:"}.isdisjoint(action.literals):
        return None
    kind: str | None = table["calls"].get(name)
    modes = action.literals if name == "pathlib.Path.open" else action.literals[1:]
    return "write" if kind == "read" and any(map(_WRITING_MODE.fullmatch, modes)) else kind


def _hit(action: ImportTimeCall, name: str, kind: Mapping[str, Any], *, pure: bool) -> Hit:
    shown = name.removeprefix("builtins.").replace(".__setitem__", "[...]")
    cause = f"`{action.through}` calls `{shown}`, which" if action.through else f"`{shown}`"
    where = " of a pure module" if pure else ""
    message = f"{cause} {kind['does']} on import{where}"
    return Hit(message, action.line, action.column, shown, severity=kind.get("severity"))
