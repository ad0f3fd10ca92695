"""Whether a module can load later, or not at all, without any other module noticing.

It can if all that it does on import is to define names from constants.
"""

import ast
from collections.abc import Collection, Iterator
from itertools import chain
from typing import NamedTuple

from lintwell.core.graph.cycles import reachable
from lintwell.core.model.edit import CannotFixError
from lintwell.core.project.project import Project
from lintwell.packs.python import standard
from lintwell.packs.python.facts import Reference
from lintwell.packs.python.fixes.code import ModuleCode
from lintwell.packs.python.fixes.inspections import Inspections
from lintwell.packs.python.fixes.move_risks import rebinder_of
from lintwell.packs.python.fixes.uses import (
    ProjectClass,
    code_of,
    definition_of,
    is_standard,
    is_target,
    lineage,
    uses_in,
)
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.imports.symbols import Symbol, Symbols
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.readers.names import BUILTIN_TYPES
from lintwell.packs.python.readers.walk import DEFS, NodeSite, dotted

_ONLY_IN_A_SCRIPT = (("__name__ == '__main__'", True), ("__name__ != '__main__'", False))


class Action(NamedTuple):
    """A step of loading a module that other modules may notice."""

    line: int
    text: str


def actions_on_import(code: ModuleCode) -> Iterator[Action]:
    for find_actions in (_changes, _decorators, _class_definitions):
        yield from find_actions(code)


def risk_of_postponing(importer: Module, lines: Collection[int], project: Project) -> str | None:
    """Return how running these imports later may change behaviour. Raise if it surely does."""
    edges = project.view(ModuleImports).edges_out_of(importer)
    targets = {edge.imported for edge in edges if edge.statement.line in lines}
    for target in sorted(targets, key=lambda module: module.path):
        if not is_package_around(target, importer) and _is_used_without_import(
            target, importer, project
        ):
            raise CannotFixError(f"another module relies on this import to load {target.name}")
    loaded = _loaded_without(targets, importer, project)
    reached = reachable(targets, project.view(CachedImportGraph).import_time_targets)
    for module in sorted(targets | (reached - loaded), key=lambda module: module.path):
        if effect := _first_effect(module, loaded, project):
            return f"{module.name} would load later, and {effect}"
    return None


def risk_of_bypassing(importer: Module, line: int, project: Project) -> str | None:
    """Return what may be lost if an import no longer goes through the module that re-exports."""
    for edge in project.view(ModuleImports).edges_out_of(importer):
        if edge.statement.line != line or is_package_around(edge.imported, importer):
            continue
        if effect := _first_effect(edge.imported, {importer}, project):
            return f"{edge.imported.name} may no longer be loaded, and {effect}"
    return None


def is_package_around(package: Module, module: Module) -> bool:
    """Whether it is a package around the module, and so is loaded before it in any case."""
    return module.location[: len(package.location)] == package.location


def _loaded_without(targets: set[Module], importer: Module, project: Project) -> set[Module]:
    """Return the modules that `importer` would still load if it did not import `targets`."""
    imports_of = project.view(CachedImportGraph).import_time_targets

    def remaining_imports_of(module: Module) -> list[Module]:
        return [m for m in imports_of(module) if module is not importer or m not in targets]

    packages = (importer.location[:end] for end in range(len(importer.location)))
    starts = [importer, *filter(None, map(project.view(Modules).at, packages))]
    return reachable(starts, remaining_imports_of)


def _is_used_without_import(target: Module, importer: Module, project: Project) -> bool:
    """Whether a user of the importer reads `package.target` without importing it."""
    users = {edge.importer for edge in project.view(ModuleImports).edges_into(importer)} - {target}
    return any(
        f"{reference.name}.".startswith(f"{target.name}.")
        for user in users
        if target not in project.view(CachedImportGraph).import_time_targets(user)
        for reference in user.facts(Reference)
    )


def _first_effect(module: Module, loaded: set[Module], project: Project) -> str | None:
    """Describe a step of loading the module whose time may matter. `loaded` load in any case."""
    if not module.is_read:
        return "it cannot be read"
    if library := _new_library(module, loaded, project):
        return f"so would `{library}`, which it imports"
    code = code_of(module, project)
    steps = chain((action.text for action in actions_on_import(code)), _reads_of_state(code))
    if step := next(steps, None):
        return f"the time at which it evaluates `{step}` may matter"
    return None


def _new_library(module: Module, loaded: set[Module], project: Project) -> str | None:
    """Return an import from outside the project, unless it is common or runs in any case."""
    known = {s.module for other in loaded for s in other.imports if s.timing == "import"}
    for statement in module.imports:
        name = statement.module
        if statement.timing != "import" or name in known or standard.is_portable(name):
            continue
        if (
            not _is_pure(name, project)
            and not project.view(Symbols).split_at_module(module, name)[0]
        ):
            return name
    return None


def _changes(code: ModuleCode) -> Iterator[Action]:
    """Yield the assignments into objects, and the calls that may do anything."""
    for target, site, _ in code.walk.find(ast.Attribute, ast.Subscript):
        if _runs_on_import(site) and is_target(target):
            yield Action(target.lineno, f"{ast.unparse(target)} = ...")
    for statement, site, _ in code.walk.find(ast.AugAssign):
        if _runs_on_import(site) and dotted(statement.target) in code.names.imported:
            yield Action(statement.lineno, ast.unparse(statement))
    for call, site, _ in code.walk.find(ast.Call):
        if not _runs_on_import(site):
            continue
        if not _is_pure(definition_of(call.func, site, code).name, code.project):
            yield Action(call.lineno, f"{ast.unparse(call.func)}()")


def _decorators(code: ModuleCode) -> Iterator[Action]:
    for definition, site, _ in code.walk.find(*DEFS, ast.ClassDef):
        for decorator in getattr(definition, "decorator_list", ()):
            function = decorator.func if isinstance(decorator, ast.Call) else decorator
            if not _runs_on_import(site) or getattr(function, "attr", None) == "setter":
                continue
            if not _is_pure(definition_of(function, site, code).name, code.project):
                yield Action(decorator.lineno, f"@{ast.unparse(function)}")


def _class_definitions(code: ModuleCode) -> Iterator[Action]:
    for definition, site, _ in code.walk.find(ast.ClassDef):
        if _runs_on_import(site) and not _has_plain_ancestors(definition, site, code):
            bases = ", ".join(map(ast.unparse, [*definition.bases, *definition.keywords]))
            yield Action(definition.lineno, f"class {definition.name}({bases})")


def _reads_of_state(code: ModuleCode) -> Iterator[str]:
    """Yield the imported values that may change, or be changed through the name."""
    for name in sorted(code.reads):
        for use in uses_in(code, name):
            if not _runs_on_import(use.site) or not code.names.origin(use.node, use.site):
                continue
            is_value = code.types.usage.get(use.node, "value") == "value"
            if is_value and not _is_constant(definition_of(use.node, use.site, code), code.project):
                yield ast.unparse(use.node)


def _runs_on_import(site: NodeSite) -> bool:
    if site.scope.deferred:
        return False
    guard = site.guard
    while guard:
        if guard.test and (ast.unparse(guard.test), guard.outcome) in _ONLY_IN_A_SCRIPT:
            return False
        guard = guard.outer
    return True


def _is_pure(name: str, project: Project) -> bool:
    table = project.catalogue.table("data/pure-names")
    module, _, word = name.rpartition(".")
    if module == "builtins" and word in BUILTIN_TYPES:
        return word not in ("filter", "map")  # These call a function that may do anything.
    return name in table["names"] or name in table["modules"] or module in table["modules"]


def _is_constant(symbol: Symbol, project: Project) -> bool:
    """Whether an imported name gives the same at any time: a module, a definition or a literal."""
    if not symbol.module:
        return _is_pure(symbol.name, project) or bool(standard.is_type(symbol.name))
    if not symbol.attributes or symbol.attributes[0] in standard.MODULE_ATTRIBUTES:
        return True
    if not symbol.module.is_read or rebinder_of(symbol.module, symbol.attributes[0], project):
        return False
    match code_of(symbol.module, project).names.globals.get(".".join(symbol.attributes)):
        case [single]:
            is_definition = isinstance(single.node, (*DEFS, ast.ClassDef))
            return is_definition or isinstance(single.value, ast.Constant)
    return False


def _has_plain_ancestors(node: ast.ClassDef, site: NodeSite, code: ModuleCode) -> bool:
    """Whether no base or metaclass can learn that this class has been defined."""
    if node.bases and code.project.view(Inspections).lists_subclasses:
        return False
    ancestors = [ProjectClass(code, node)]
    for base in node.bases:
        classes, others = lineage(definition_of(base, site, code), code.project)
        if any(found.defines("__init_subclass__") for found in classes):
            return False
        if not all(map(is_standard, others)):
            return False
        ancestors += classes
    metaclasses = filter(None, (found.metaclass for found in ancestors))
    return all(_is_pure(metaclass.name, code.project) for metaclass in metaclasses)
