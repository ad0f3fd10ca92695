import re
from collections.abc import Iterator, Mapping
from typing import Any

from lintwell.core.engine.context import Context
from lintwell.core.graph.cycles import reachable
from lintwell.core.model.finding import Hit
from lintwell.core.project.paths import folders_above, join
from lintwell.core.project.project import Project
from lintwell.packs.python.facts import ImportTimeCall
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.imports.scripts import is_among_scripts
from lintwell.packs.python.imports.symbols import Symbols
from lintwell.packs.python.modules import Module, Modules

_WRITING_MODE = re.compile(r"[bt]?([wax]|r[bt]?\+)[bt+]*(:\w+)?")
_DJANGO_SETTINGS = frozenset({"INSTALLED_APPS", "ROOT_URLCONF"})


def check(module: Module, context: Context) -> Iterator[Hit]:
    is_pure = _is_declared_pure(module, context)
    table = context.table("side-effects")
    hits: dict[int, Hit] = {}
    for call in module.facts(ImportTimeCall):
        name = context.project.view(Symbols).trail(module, call.name)[-1].name
        kind = _effect_kind(name, call, table)
        if kind and (is_pure or not table["kinds"][kind].get("pure-only")):
            hits.setdefault(call.line, _hit(call, name, table["kinds"][kind], is_pure=is_pure))
    if hits and (is_pure or not _is_meant_to_run(module, context.project)):
        yield from hits.values()


def _is_meant_to_run(module: Module, project: Project) -> bool:
    imports = project.view(ModuleImports)
    if imports.is_standalone_script(module) or _is_django_settings(module, project):
        return True
    calls = module.facts(ImportTimeCall)
    parses_arguments = any(call.name == "argparse.ArgumentParser.parse_args" for call in calls)
    # A `__main__` guard in a package is no excuse: it shows that the module is imported too.
    runs_itself = parses_arguments and not module.is_package
    if not runs_itself and not is_among_scripts(module, project):
        return False
    importers = (edge.importer for edge in imports.edges_into(module))
    return all(m.role != "source" or is_among_scripts(m, project) for m in importers)


def _is_django_settings(module: Module, project: Project) -> bool:
    """Whether it holds Django's settings, extends them, or has their usual place."""
    has_manage_py = any(join(f, "manage.py") in project.code for f in folders_above(module.path))
    if has_manage_py and any(part.endswith("settings") for part in module.name.split(".")[:2]):
        return True

    def star_imported(importer: Module) -> list[Module]:
        edges = project.view(ModuleImports).edges_out_of(importer)
        return [edge.imported for edge in edges if "*" in edge.statement.names]

    sources = reachable([module], star_imported)
    bindings = (b for source in sources for b in project.view(Symbols).globals(source).values())
    return any(binding.name in _DJANGO_SETTINGS and not binding.origin for binding in bindings)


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
