"""Deletes lines of a module together with the imports that only they use."""

import ast
from collections.abc import Collection, Iterator, Sequence

from lintwell.core.graph.cycles import reachable
from lintwell.core.model.edit import Edit
from lintwell.core.project.project import Project
from lintwell.packs.python.fixes.code import ModuleCode
from lintwell.packs.python.fixes.deleting import delete_lines, lines_of
from lintwell.packs.python.fixes.effects import actions_on_import
from lintwell.packs.python.fixes.imports import ImportNode, bound_name, rewrite_import
from lintwell.packs.python.fixes.uses import code_of
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.modules import Module
from lintwell.packs.python.readers.walk import dotted
from lintwell.packs.python.usage.facts import Declaration
from lintwell.packs.python.usage.loading import Loading
from lintwell.packs.python.usage.reach import Reach

_NamesByImport = dict[ImportNode, set[str]]


def delete_with_imports(code: ModuleCode, deleted: Collection[int]) -> Iterator[Edit]:
    lines, body = set(deleted), code.parsed.tree.body
    partly_dropped: _NamesByImport = {}
    # The block of type checkers' imports comes first, since `TYPE_CHECKING` may go with it.
    for guard in filter(_is_for_type_checkers, body):
        assert isinstance(guard, ast.If)
        partly_dropped |= _drop(_used_only_in(lines, guard.body, code), lines, code)
        if all(statement.lineno in lines for statement in guard.body):
            lines.update(lines_of(code, guard))
    partly_dropped |= _drop(_without_effects(_used_only_in(lines, body, code), code), lines, code)
    yield from delete_lines(code, lines)
    for statement, names in partly_dropped.items():
        yield from rewrite_import(code, statement, names, [])


def _is_for_type_checkers(statement: ast.stmt) -> bool:
    match statement:
        case ast.If(test, _, []):
            return (dotted(test) or "").endswith("TYPE_CHECKING")
    return False


def _drop(unused: _NamesByImport, lines: set[int], code: ModuleCode) -> _NamesByImport:
    """Add the imports that lose all their names to `lines`. Return those that lose only some."""
    partly_dropped = {}
    for statement, names in unused.items():
        if _is_whole(statement, names):
            lines.update(lines_of(code, statement))
        else:
            partly_dropped[statement] = names
    return partly_dropped


def _is_whole(statement: ImportNode, names: set[str]) -> bool:
    return names.issuperset(map(bound_name, statement.names))


def _used_only_in(lines: set[int], block: Sequence[ast.stmt], code: ModuleCode) -> _NamesByImport:
    unused = {}
    for statement in block:
        if isinstance(statement, ImportNode):
            bound = map(bound_name, statement.names)
            if names := {name for name in bound if _is_used_only_in(lines, name, code)}:
                unused[statement] = names
    return unused


def _is_used_only_in(lines: Collection[int], name: str, code: ModuleCode) -> bool:
    reads = code.reads.get(name, ())
    if not reads or any(node.lineno not in lines for node, _, _ in reads):
        return False
    return not code.has_hidden_uses(name) and not _is_offered(name, code)


def _is_offered(name: str, code: ModuleCode) -> bool:
    """Whether a package takes this name from its own modules, as it does to export one."""
    origins = [binding.origin or "" for binding in code.names.globals.get(name, ())]
    is_own = any(origin.startswith((".", f"{code.module.name}.")) for origin in origins)
    return code.module.is_package and is_own and not name.startswith("_")


def _without_effects(unused: _NamesByImport, code: ModuleCode) -> _NamesByImport:
    """Leave out each import without which a module that acts as it loads might not be loaded."""
    project, importer = code.project, code.module
    targets = {statement: _targets(statement, names, code) for statement, names in unused.items()}
    lost = _no_longer_loaded(set().union(*targets.values()), importer, project)
    acting = {m for m in lost if not m.is_read or any(actions_on_import(code_of(m, project)))}
    loaded_by = project.view(CachedImportGraph).directly_loaded_by
    return {
        statement: names
        for statement, names in unused.items()
        if acting.isdisjoint(reachable(targets[statement], loaded_by))
    }


def _targets(statement: ImportNode, names: set[str], code: ModuleCode) -> set[Module]:
    """Return the modules of the project that an import no longer asks for without these names."""
    edges = code.project.view(ModuleImports).edges_out_of(code.module)
    targets = {edge.imported for edge in edges if edge.statement.line == statement.lineno}
    if _is_whole(statement, names):
        return targets
    words = {a.name.rpartition(".")[2] for a in statement.names if bound_name(a) in names}
    return {target for target in targets if target.location[-1] in words}


def _no_longer_loaded(targets: set[Module], importer: Module, project: Project) -> set[Module]:
    """Return what `targets` load, and neither `importer` without them nor a framework does."""
    loaded_by, reach = project.view(CachedImportGraph).directly_loaded_by, project.view(Reach)

    def still_loaded_by(module: Module) -> list[Module]:
        if module is importer:
            return [other for other in loaded_by(module) if other not in targets]
        # A module with dead code may lose its imports in the same run.
        is_alive = all(reach.includes_declaration(module, d) for d in module.facts(Declaration))
        return loaded_by(module) if is_alive else []

    at_risk = reachable(targets, loaded_by)
    found_anyway = filter(project.view(Loading).is_found_by_framework, at_risk)
    return at_risk - reachable([importer, *found_anyway], still_loaded_by)
