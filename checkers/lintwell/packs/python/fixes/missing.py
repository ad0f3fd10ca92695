"""The fix for missing-import, which imports a name from the one module that has it now."""

import ast
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from lintwell.core.formats.editing import FileFix
from lintwell.core.model.edit import CannotFixError, Edit, ProposedFix
from lintwell.core.model.finding import Finding
from lintwell.core.project.project import Project
from lintwell.packs.python.fixes.code import ModuleCode
from lintwell.packs.python.fixes.imports import bound_name, lazy_prefix, rewrite_import
from lintwell.packs.python.modules import Module

_USES_WOULD_CHANGE = "the import has several names or no `as`, so its uses may have to change too"


def fix_imports(module: Module, findings: Sequence[Finding], project: Project) -> ProposedFix:
    code = ModuleCode(module, project)
    fix = FileFix(module.path, code.document)
    statements = {}
    for statement, _, _ in code.walk.find(ast.Import, ast.ImportFrom):
        statements[statement.lineno, code.parsed.column(statement)] = statement
    by_statement = defaultdict(list)
    for finding in findings:
        with fix.attempt(finding):
            if (finding.line, finding.column) not in statements:
                raise CannotFixError("only import statements are rewritten")
            if not finding.data["module_home"] and not finding.data["homes"]:
                raise CannotFixError("no module of the project has it, or several do")
            by_statement[statements[finding.line, finding.column]].append(finding)
    for statement, moved in by_statement.items():
        with fix.attempt(*moved):
            fix.add(_edits(code, statement, moved), *moved)
    return fix.proposed()


def _edits(code: ModuleCode, statement: ast.stmt, findings: Sequence[Finding]) -> list[Edit]:
    if home := findings[0].data["module_home"]:
        return [_module_edit(code, statement, home)]
    homes = {name: home for finding in findings for name, home in finding.data["homes"].items()}
    return _name_edits(code, statement, homes)


def _module_edit(code: ModuleCode, statement: ast.stmt, home: str) -> Edit:
    match statement:
        case ast.ImportFrom():
            return _replace_module(code, statement, home)
        case ast.Import([alias]) if alias.asname or "." not in alias.name:
            package, _, name = home.rpartition(".")
            text = f"from {package} import {name}" if package else f"import {name}"
            suffix = "" if name == bound_name(alias) else f" as {bound_name(alias)}"
            return code.replace_node(statement, lazy_prefix(statement) + text + suffix)
    raise CannotFixError(_USES_WOULD_CHANGE)


def _name_edits(code: ModuleCode, statement: ast.stmt, homes: Mapping[str, str]) -> list[Edit]:
    if not isinstance(statement, ast.ImportFrom):
        raise CannotFixError(_USES_WOULD_CHANGE)
    moved = [alias for alias in statement.names if alias.name in homes]
    lines = list(_import_lines(code, statement, moved, homes))
    return list(rewrite_import(code, statement, set(map(bound_name, moved)), lines))


def _replace_module(code: ModuleCode, statement: ast.ImportFrom, home: str) -> Edit:
    head, keyword, _ = code.text(statement).partition(" import")
    if not keyword:
        raise CannotFixError("the import is laid out in an unusual way")
    start = code.start(statement)
    text = f"{lazy_prefix(statement)}from {_spelling(code.module, statement, home)}"
    return Edit(start, start + len(head), text)


def _import_lines(
    code: ModuleCode,
    statement: ast.ImportFrom,
    moved: Collection[ast.alias],
    homes: Mapping[str, str],
) -> Iterator[str]:
    by_home = defaultdict(list)
    for alias in moved:
        by_home[homes[alias.name]].append(code.text(alias))
    for home, names in by_home.items():
        yield f"from {_spelling(code.module, statement, home)} import {', '.join(names)}"


def _spelling(module: Module, statement: ast.ImportFrom, home: str) -> str:
    """Return the home's name, relative if the statement is and both are in one package."""
    package = module.name.split(".")[: None if module.is_package else -1]
    target = home.split(".")
    shared = 0
    while shared < min(len(package), len(target)) and package[shared] == target[shared]:
        shared += 1
    if not statement.level or not shared:
        return home
    return "." * (len(package) - shared + 1) + ".".join(target[shared:])
