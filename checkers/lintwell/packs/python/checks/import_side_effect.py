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
    is_pure = _is_declared_pure(module, context)
    table = context.table("side-effects")
    hits: dict[int, Hit] = {}
    for call in module.facts(ImportTimeCall):
        name = context.project.view(Symbols).trail(module, call.name)[-1].name
        kind = _effect_kind(name, call, table)
        if kind and (is_pure or not table["kinds"][kind].get("pure-only")):
            hits.setdefault(call.line, _hit(call, name, table["kinds"][kind], is_pure=is_pure))
    if hits and (is_pure or not context.project.view(ModuleImports).is_standalone_script(module)):
        yield from hits.values()


def _is_declared_pure(module: Module, context: Context) -> bool:
    modules = context.project.view(Modules)
    packages = [modules.locate_named(name, module, "pure") for name in context.options["pure"]]
    return any(module.location[: len(package)] == package for package in packages)


def _effect_kind(name: str, call: ImportTimeCall, table: Mapping[str, Any]) -> str | None:
    # Django asks for its variable to be set on import, and an in-memory database is no file.
    if not {"DJANGO_SETTINGS_MODULE", ":memory:"}.isdisjoint(call.literals):
        return None
    kind: str | None = table["calls"].get(name)
    modes = call.literals if name == "pathlib.Path.open" else call.literals[1:]
    return "write" if kind == "read" and any(map(_WRITING_MODE.fullmatch, modes)) else kind


def _hit(call: ImportTimeCall, name: str, kind: Mapping[str, Any], *, is_pure: bool) -> Hit:
    shown = name.removeprefix("builtins.").replace(".__setitem__", "[...]")
    cause = f"`{call.via_function}` calls `{shown}`, which" if call.via_function else f"`{shown}`"
    where = " of a pure module" if is_pure else ""
    message = f"{cause} {kind['does']} on import{where}"
    return Hit(message, call.line, call.column, shown, severity=kind.get("severity"))
