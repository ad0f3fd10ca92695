"""The fix for dead-code: it deletes definitions, with the imports that only they used."""

import ast
from collections.abc import Collection, Iterator, Mapping, Sequence

from lintwell.core.formats.editing import FileFix
from lintwell.core.model.edit import CannotFixError, Edit, ProposedFix
from lintwell.core.model.finding import Finding
from lintwell.core.project.project import Project
from lintwell.packs.python.fixes.code import ModuleCode
from lintwell.packs.python.fixes.deleting import delete_lines, lines_of
from lintwell.packs.python.fixes.imports import ImportNode, bound_name, rewrite_import
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.modules import Module
from lintwell.packs.python.readers.usage.declarations import top_level_definitions
from lintwell.packs.python.readers.walk import DEFS, Def, dotted
from lintwell.packs.python.usage.facts import Declaration, OwnUses
from lintwell.packs.python.usage.references import Member, References
from lintwell.packs.python.usage.registration import Registrations

_Definitions = Sequence[Def | ast.ClassDef]


def delete_dead_code(module: Module, findings: Sequence[Finding], project: Project) -> ProposedFix:
    code = ModuleCode(module, project)
    fix = FileFix(module.path, code.document)
    finding_by_name = {finding.symbol or "": finding for finding in findings}
    doomed = {name: _definitions_named(name, code) for name in finding_by_name}
    # A definition that must stay keeps those that it uses, so go on until none has to.
    remaining = None
    while remaining != len(doomed):
        remaining = len(doomed)
        for name in list(doomed):
            with fix.attempt(finding_by_name[name]):
                nodes = doomed.pop(name)
                _refuse_if_needed(finding_by_name[name], nodes, doomed, code)
                doomed[name] = nodes
    for name, nodes in doomed.items():
        fix.add([], finding_by_name[name], unsafe=_risk(name, nodes))
    fix.add(_edits([node for nodes in doomed.values() for node in nodes], code))
    return fix.proposed()


def _definitions_named(name: str, code: ModuleCode) -> _Definitions:
    top_name, _, method = name.partition(".")
    nodes = [node for node in top_level_definitions(code.walk) if node.name == top_name]
    if not method:
        return nodes
    members = (statement for node in nodes for statement in node.body)
    return [member for member in members if isinstance(member, DEFS) and member.name == method]


def _refuse_if_needed(
    finding: Finding, nodes: _Definitions, others: Mapping[str, _Definitions], code: ModuleCode
) -> None:
    if finding.data["test_only"]:
        raise CannotFixError("its tests would have to go too")
    users = code.project.view(References).all_users_of(Member(code.module, finding.symbol or ""))
    for user in sorted(users, key=lambda user: (user.module.path, user.name)):
        if user.module is not code.module or user.name not in others:
            raise CannotFixError(f"`{user.name}` in {user.module.path} has to go first")
    deleted = {*nodes, *(node for found in others.values() for node in found)}
    for node in nodes:
        block = code.block_of(node)
        if block is not code.parsed.tree.body and deleted.issuperset(block):
            raise CannotFixError("its block would be left empty")


def _risk(name: str, nodes: _Definitions) -> str | None:
    if not nodes[0].name.startswith("_"):
        return f"`{name}` is public, so code outside the project may use it"
    if any(node.decorator_list for node in nodes):
        return f"`{name}` has a decorator, which would no longer run"
    return None


def _edits(nodes: _Definitions, code: ModuleCode) -> Iterator[Edit]:
    lines = {line for node in nodes for line in lines_of(code, node)}
    body = code.parsed.tree.body
    partly_dropped: dict[ImportNode, set[str]] = {}
    # The block of type checkers' imports comes first, since `TYPE_CHECKING` may go with it.
    for guard in filter(_is_for_type_checkers, body):
        assert isinstance(guard, ast.If)
        partly_dropped |= _drop_imports(guard.body, lines, code)
        if all(statement.lineno in lines for statement in guard.body):
            lines.update(lines_of(code, guard))
    partly_dropped |= _drop_imports(body, lines, code)
    yield from delete_lines(code, lines)
    for statement, names in partly_dropped.items():
        yield from rewrite_import(code, statement, names, [])


def _is_for_type_checkers(statement: ast.stmt) -> bool:
    match statement:
        case ast.If(test, _, []):
            return (dotted(test) or "").endswith("TYPE_CHECKING")
    return False


def _drop_imports(
    block: Sequence[ast.stmt], lines: set[int], code: ModuleCode
) -> dict[ImportNode, set[str]]:
    """Add the imports that only `lines` use to them. Return those that lose only some names."""
    partly_dropped = {}
    for statement in block:
        if not isinstance(statement, ImportNode):
            continue
        names = set(map(bound_name, statement.names))
        dropped = {name for name in names if _is_used_only_in(lines, name, code)}
        if dropped == names and not _is_needed_for_effects(statement, code):
            lines.update(lines_of(code, statement))
        elif dropped and dropped != names:
            partly_dropped[statement] = dropped
    return partly_dropped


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


def _is_needed_for_effects(statement: ImportNode, code: ModuleCode) -> bool:
    """Whether it imports a module of the project that registers something or works as it loads."""
    imports = code.project.view(ModuleImports)
    for edge in imports.edges_out_of(code.module):
        if edge.statement.line == statement.lineno and _has_effects(edge.imported, code.project):
            others = (other for other in imports.edges_into(edge.imported) if other != edge)
            if all(other.importer.role != "source" for other in others):
                return True
    return False


def _has_effects(module: Module, project: Project) -> bool:
    registrations = project.view(Registrations)
    if any(uses.has_commands for uses in module.facts(OwnUses)):
        return True
    return any(registrations.may_be_registered(module, d) for d in module.facts(Declaration))
