"""Deletes lines of a module together with the imports that only they use."""

import ast
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from lintwell.core.graph.cycles import reachable
from lintwell.core.model.edit import Edit
from lintwell.core.project.paths import folder_of, join
from lintwell.core.project.project import Project
from lintwell.packs.python.facts import qualify
from lintwell.packs.python.fixes.code import ModuleCode
from lintwell.packs.python.fixes.deleting import delete_lines, lines_of
from lintwell.packs.python.fixes.effects import actions_on_import, is_package_around
from lintwell.packs.python.fixes.imports import ImportNode, bound_name, rewrite_import
from lintwell.packs.python.fixes.uses import code_of
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.imports.symbols import Symbols
from lintwell.packs.python.modules import Module
from lintwell.packs.python.readers.walk import dotted

_NamesByImport = dict[ImportNode, set[str]]


def delete_with_imports(code: ModuleCode, deleted: Collection[int]) -> Iterator[Edit]:
    lines, body = set(deleted), code.parsed.tree.body
    unused: _NamesByImport = {}
    # The block of type checkers' imports comes first, since `TYPE_CHECKING` may go with it.
    for guard in filter(_is_for_type_checkers, body):
        assert isinstance(guard, ast.If)
        unused |= _used_only_in(lines, guard.body, code)
        emptied = {statement for statement, names in unused.items() if _is_whole(statement, names)}
        if all(statement in emptied or statement.lineno in lines for statement in guard.body):
            lines.update(lines_of(code, guard))
    unused |= _droppable(_used_only_in(lines, body, code), code)
    for statement, names in unused.items():
        if _is_whole(statement, names):
            lines.update(lines_of(code, statement))
        else:
            yield from rewrite_import(code, statement, names, [])
    yield from delete_lines(code, lines)


def _is_for_type_checkers(statement: ast.stmt) -> bool:
    match statement:
        case ast.If(test, _, []):
            return (dotted(test) or "").endswith("TYPE_CHECKING")
    return False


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


def _droppable(unused: _NamesByImport, code: ModuleCode) -> _NamesByImport:
    """Leave out the imports that are needed for what they load, though their names are not."""
    graph, importer = code.project.view(CachedImportGraph), code.module
    edges = code.project.view(ModuleImports).at_import_time(importer)
    unused_lines = {statement.lineno for statement in unused}
    staying = [e for e in edges if e.statement.line not in unused_lines and not e.statement.guarded]
    droppable = {}
    for statement, names in unused.items():
        earlier = [edge.imported for edge in staying if edge.statement.line < statement.lineno]
        loaded = _loaded_from(earlier, importer, graph.import_time_targets)
        if not _is_needed(statement, names, loaded, code):
            droppable[statement] = names
    return droppable


def _is_needed(
    statement: ImportNode, names: set[str], loaded: set[Module], code: ModuleCode
) -> bool:
    """Whether it loads a submodule that stays in use, or one with effects that is not `loaded`."""
    project, importer = code.project, code.module
    targets = []
    for name in _asked_for(statement, names):
        module, rest = project.view(Symbols).split_at_module(importer, name)
        if _is_read_through_package(name, names, code) or _is_excluded(module, rest, project):
            return True
        if module and not rest:
            targets.append(module)
    loaded_by = project.view(CachedImportGraph).directly_loaded_by
    lost = _loaded_from(targets, importer, loaded_by) - loaded
    return any(not m.is_read or any(actions_on_import(code_of(m, project))) for m in lost)


def _is_excluded(package: Module | None, rest: Sequence[str], project: Project) -> bool:
    """Whether a package has a submodule of this name that is not read, and so may do anything."""
    if not (package and package.is_package and rest):
        return False
    path = join(folder_of(package.path), rest[0])
    return project.tree.has_file(f"{path}.py") or project.tree.has_file(f"{path}/__init__.py")


def _asked_for(statement: ImportNode, names: set[str]) -> list[str]:
    """Return the dotted names that an import no longer asks for, once it loses these names."""
    dropped = [alias.name for alias in statement.names if bound_name(alias) in names]
    if isinstance(statement, ast.Import):
        return dropped
    module = "." * statement.level + (statement.module or "")
    members = [qualify(module, name) for name in dropped]
    return [module, *members] if _is_whole(statement, names) else members


def _is_read_through_package(name: str, dropped: set[str], code: ModuleCode) -> bool:
    """Whether code reads it as an attribute of another import, as `logging.handlers` may be."""
    for node, site, _ in code.walk.find(ast.Attribute):
        head = (dotted(node) or "").partition(".")[0]
        if head not in dropped and code.names.origin(node, site) == name:
            return True
    return False


def _loaded_from(
    starts: Iterable[Module], importer: Module, loaded_by: Callable[[Module], list[Module]]
) -> set[Module]:
    """Return these modules and what they load, without those that load before `importer` anyway."""

    def not_yet_loaded(modules: Iterable[Module]) -> list[Module]:
        return [m for m in modules if not (is_package_around(m, importer) or _is_django_models(m))]

    return reachable(not_yet_loaded(starts), lambda module: not_yet_loaded(loaded_by(module)))


def _is_django_models(module: Module) -> bool:
    """Whether it holds an app's models, which Django loads when it starts."""
    uses_django = any(statement.module.startswith("django.db") for statement in module.imports)
    return module.location[-1] == "models" and uses_django
