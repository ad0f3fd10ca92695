"""The fix for dead-code: it deletes definitions, with the imports that only they used."""

import ast
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from lintwell.core.formats.editing import FileFix
from lintwell.core.model.edit import CannotFixError, ProposedFix
from lintwell.core.model.finding import Finding
from lintwell.core.project.project import Project
from lintwell.packs.python.fixes.code import ModuleCode
from lintwell.packs.python.fixes.deleting import lines_of
from lintwell.packs.python.fixes.effects import actions_on_import
from lintwell.packs.python.fixes.unused_imports import delete_with_imports
from lintwell.packs.python.fixes.uses import code_of, is_standard
from lintwell.packs.python.modules import Module
from lintwell.packs.python.readers.usage.declarations import top_level_definitions
from lintwell.packs.python.readers.usage.reflection import Reflections
from lintwell.packs.python.readers.walk import DEFS, Def
from lintwell.packs.python.usage.lookups import Lookups
from lintwell.packs.python.usage.methods import family_modules, subclasses_of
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
        fix.add([], finding_by_name[name], unsafe=_risk(name, nodes, code))
    fix.add(delete_with_imports(code, _lines(chain(*doomed.values()), code)))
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


def _risk(name: str, nodes: _Definitions, code: ModuleCode) -> str | None:
    if not nodes[0].name.startswith("_"):
        return f"`{name}` has a public name, so code outside the project may use it"
    if any(node.decorator_list for node in nodes):
        return f"`{name}` has a decorator, which would no longer run"
    lines = _lines(nodes, code)
    for action in actions_on_import(code):
        if action.line in lines:
            return f"`{action.text}` would no longer run when the module loads"
    owner, _, method = name.partition(".")
    if method:
        return _risk_to_method(Member(code.module, owner), method, code.project)
    return None


def _risk_to_method(owner: Member, method: str, project: Project) -> str | None:
    """Return how something could call a private method, though nothing shows that it does."""
    outside = project.view(Registrations).outside_ancestors_of(owner)
    if bases := [name for name in outside if not is_standard(name)]:
        return f"`{method}` may override a method of `{min(bases)}`"
    nearby = family_modules(owner, subclasses_of(owner, project), project)
    nearby.update(user.module for user in project.view(References).all_users_of(owner))
    for module in sorted(nearby, key=lambda module: module.path):
        if module.role == "test":
            continue
        code = code_of(module, project)
        if Reflections(code.walk, code.names).may_look_up_anything:
            return f"{module.name} looks up attributes by computed names, and one may be `{method}`"
    askers = project.view(Lookups).with_any_pattern(method)
    if names := [asker.name for asker in askers if asker.role != "test"]:
        return f"{min(names)} looks up names that `{method}` fits"
    return None


def _lines(nodes: Iterable[Def | ast.ClassDef], code: ModuleCode) -> set[int]:
    return {line for node in nodes for line in lines_of(code, node)}
