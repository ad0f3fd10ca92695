"""Whether a top-level import can run later without any other module noticing."""

import ast
from collections.abc import Collection, Iterator, Sequence

from lintwell.core.graph.cycles import reachable
from lintwell.core.model.edit import CannotFixError
from lintwell.core.project.project import Project
from lintwell.packs.python.facts import Reference
from lintwell.packs.python.fixes.registrations import possible_registration
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.readers.parse import parse
from lintwell.packs.python.readers.type_positions import TRANSPARENT_DECORATORS
from lintwell.packs.python.readers.walk import (
    DEFS,
    blocks_of,
    decorator_name,
)

_PURE_CLASS_DECORATORS = {"dataclass", "runtime_checkable", "total_ordering", "unique"}
_PURE_DECORATORS = TRANSPARENT_DECORATORS | _PURE_CLASS_DECORATORS


def risk_of_postponing(importer: Module, lines: Collection[int], project: Project) -> str | None:
    """Return how running these imports later may change behaviour. Raise if it surely does."""
    all_edges = project.view(ModuleImports).edges_out_of(importer)
    edges = [edge for edge in all_edges if edge.statement.line in lines]
    targets = {edge.imported for edge in edges}
    names = {name for edge in edges for name in edge.statement.names}
    for target in sorted(targets, key=lambda module: module.path):
        if not _contains(target, importer) and _is_used_without_import(target, importer, project):
            raise CannotFixError(f"another module relies on this import to load {target.name}")
    postponed = targets | _loaded_only_through(targets, importer, project)
    risk = None
    for module in sorted(postponed, key=lambda module: module.path):
        risk = _risk_of_loading_later(module, names, project) or risk
    return risk


def _risk_of_loading_later(module: Module, names: set[str], project: Project) -> str | None:
    if not module.is_read:
        raise CannotFixError(f"the import loads {module.name}, which cannot be read")
    tree = parse(project.source.read(module.path)).tree
    if not _only_defines(tree, names):
        raise CannotFixError(f"the import loads {module.name}, which does more than define names")
    if step := possible_registration(module, project):
        return f"{module.name} would load later, and `{step}` may register something as it does"
    return None


def risk_of_bypassing(importer: Module, line: int, project: Project) -> str | None:
    """Return what may be lost if an import no longer goes through the module that re-exports."""
    edges = project.view(ModuleImports).edges_out_of(importer)
    for edge in edges:
        bypassed = edge.imported
        if edge.statement.line == line and not _contains(bypassed, importer):
            tree = parse(project.source.read(bypassed.path)).tree
            if not _only_defines(tree, set(edge.statement.names)) or possible_registration(
                bypassed, project
            ):
                return (
                    f"{bypassed.name} may no longer be loaded, and it does more than define names"
                )
    return None


def _contains(package: Module, module: Module) -> bool:
    """Whether it is a package around the module, and so is loaded before it in any case."""
    return module.location[: len(package.location)] == package.location


def _loaded_only_through(targets: set[Module], importer: Module, project: Project) -> set[Module]:
    """Return the modules that `importer` would no longer load if it did not import `targets`."""
    imports_of = project.view(CachedImportGraph).import_time_targets

    def remaining_imports_of(module: Module) -> list[Module]:
        return [m for m in imports_of(module) if module is not importer or m not in targets]

    packages = (importer.location[:end] for end in range(len(importer.location)))
    starts = [importer, *filter(None, map(project.view(Modules).at, packages))]
    return set(reachable(targets, imports_of)) - set(reachable(starts, remaining_imports_of))


def _is_used_without_import(target: Module, importer: Module, project: Project) -> bool:
    """Whether a user of the importer reads `package.target` without importing it."""
    users = {edge.importer for edge in project.view(ModuleImports).edges_into(importer)} - {target}
    return any(
        f"{reference.name}.".startswith(f"{target.name}.")
        for user in users
        if target not in project.view(CachedImportGraph).import_time_targets(user)
        for reference in user.facts(Reference)
    )


def _only_defines(tree: ast.Module, names: set[str]) -> bool:
    """Whether importing a module has no side effects, and it never rebinds these globals."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Global) and not names.isdisjoint(node.names):
            return False
    return not any(map(_has_side_effect, _import_time_statements(tree.body)))


def _import_time_statements(block: Sequence[ast.AST]) -> Iterator[ast.AST]:
    for statement in block:
        yield statement
        is_main = isinstance(statement, ast.If) and "__main__" in ast.unparse(statement.test)
        if not is_main and not isinstance(statement, DEFS):
            for inner in blocks_of(statement):
                yield from _import_time_statements(inner)


def _has_side_effect(statement: ast.AST) -> bool:
    match statement:
        case ast.Expr(value):
            return not isinstance(value, ast.Constant)
        case ast.Assign(targets):
            return any(isinstance(target, ast.Attribute | ast.Subscript) for target in targets)
        case ast.AugAssign():
            return True
    decorators = getattr(statement, "decorator_list", ())
    return any(decorator_name(decorator) not in _PURE_DECORATORS for decorator in decorators)
