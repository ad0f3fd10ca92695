"""Whether anything but its own module depends on when an import runs."""

import ast
from collections.abc import Iterator, Sequence

from lintwell.core.graph.cycles import reachable
from lintwell.core.project.project import Project
from lintwell.packs.python.facts import Reference
from lintwell.packs.python.fixes.code import Code
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.modules import Module, Modules
from lintwell.packs.python.readers.parse import parse
from lintwell.packs.python.readers.type_positions import BLIND_DECORATORS
from lintwell.packs.python.readers.walk import DEFS, blocks_of, decorator_name

_INERT_DECORATORS = BLIND_DECORATORS | {
    "dataclass",
    "runtime_checkable",
    "total_ordering",
    "unique",
}


def can_wait(code: Code, line: int) -> bool:
    importer, project = code.module, code.project
    edges = [
        edge
        for edge in project.view(ModuleImports).written_in(importer)
        if edge.statement.line == line
    ]
    targets = {edge.imported for edge in edges}
    names = {name for edge in edges for name in edge.statement.names}
    return not any(_is_leaned_on(target, importer, project) for target in targets) and all(
        module.is_read and _is_inert(parse(project.source.read(module.path)).tree, names)
        for module in targets | _loaded_only_through(targets, importer, project)
    )


def _loaded_only_through(targets: set[Module], importer: Module, project: Project) -> set[Module]:
    loaded_by = project.view(CachedImportGraph).import_time_targets

    def otherwise(module: Module) -> list[Module]:
        return [m for m in loaded_by(module) if module is not importer or m not in targets]

    above = (importer.location[:end] for end in range(len(importer.location)))
    starts = [importer, *filter(None, map(project.view(Modules).at, above))]
    return set(reachable(targets, loaded_by)) - set(reachable(starts, otherwise))


def _is_leaned_on(target: Module, importer: Module, project: Project) -> bool:
    """Whether a user of the importer reads `package.target` without importing it."""
    users = {edge.importer for edge in project.view(ModuleImports).into(importer)} - {target}
    return any(
        f"{reference.name}.".startswith(f"{target.name}.")
        for user in users
        if target not in project.view(CachedImportGraph).import_time_targets(user)
        for reference in user.facts(Reference)
    )


def _is_inert(tree: ast.Module, names: set[str]) -> bool:
    """It only defines things, and never binds these names anew."""
    rebound = (node.names for node in ast.walk(tree) if isinstance(node, ast.Global))
    return all(map(names.isdisjoint, rebound)) and not any(map(_acts, _run_on_import(tree.body)))


def _run_on_import(block: Sequence[ast.AST]) -> Iterator[ast.AST]:
    for statement in block:
        yield statement
        is_main = isinstance(statement, ast.If) and "__main__" in ast.unparse(statement.test)
        for inner in () if is_main or isinstance(statement, DEFS) else blocks_of(statement):
            yield from _run_on_import(inner)


def _acts(statement: ast.AST) -> bool:
    match statement:
        case ast.Expr(value):
            return not isinstance(value, ast.Constant)
        case ast.Assign(targets):
            return any(isinstance(target, ast.Attribute | ast.Subscript) for target in targets)
    decorators = getattr(statement, "decorator_list", ())
    return isinstance(statement, ast.AugAssign) or not _INERT_DECORATORS.issuperset(
        map(decorator_name, decorators)
    )
