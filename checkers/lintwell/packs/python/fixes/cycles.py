"""The fixes for import-crash and import-cycle, which choose the imports to move or rewrite."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from lintwell.core.model.edit import CannotFixError, ProposedFix, Reason
from lintwell.core.model.finding import Finding
from lintwell.core.project.project import Project
from lintwell.packs.python.crash.crashes import Cause, Crashes
from lintwell.packs.python.crash.remedies import Remedy, remedies_for
from lintwell.packs.python.fixes.moving import (
    MovedImports,
    import_at,
    postpone_imports,
    replace_import,
)
from lintwell.packs.python.fixes.uses import code_of
from lintwell.packs.python.imports.module_cycles import import_cycles
from lintwell.packs.python.modules import Module


def fix_crash(
    findings: Sequence[Finding], project: Project, editable: Collection[str]
) -> Iterator[ProposedFix]:
    """Carry out the remedy that the report names, and no other."""
    cause = project.view(_causes_by_group)[findings[0].group]
    remedy = next(remedies_for(cause, project), None)
    if not remedy:
        raise CannotFixError("no edit of one import ends the crash")
    paths = {finding.path for finding in findings if finding.path in editable}
    if remedy.kind == "reorder" or remedy.path not in paths:
        raise CannotFixError(f"in {remedy.path}, {remedy.text}")
    try:
        content, risk = _apply_remedy(remedy, project)
    except CannotFixError as error:
        raise CannotFixError(f"the remedy is in {remedy.path}, where {error.reason}") from error
    unsafe = _reasons(risk, findings, remedy.path, [remedy.line])
    yield ProposedFix({remedy.path: content}, findings, unsafe)


def fix_cycle(
    findings: Sequence[Finding], project: Project, editable: Collection[str]
) -> Iterator[ProposedFix]:
    """Move the imports that the report says to cut, and no others."""
    member = project.files[findings[0].path]
    assert isinstance(member, Module)
    cycle = project.view(import_cycles).containing(member)
    assert cycle
    editable_lines = {(f.path, f.line) for f in findings if f.path in editable}
    lines_by_module = defaultdict(set)
    for edge in cycle.cut:
        lines_by_module[edge.importer].add(edge.statement.line)
    contents, unsafe = {}, []
    for module, lines in lines_by_module.items():
        try:
            if not editable_lines.issuperset((module.path, line) for line in lines):
                raise CannotFixError("the file may not be edited, or the finding is suppressed")
            code = code_of(module, project)
            moved = postpone_imports(code, [import_at(code, line) for line in sorted(lines)])
        except CannotFixError as error:
            raise CannotFixError(f"the cut is in {module.path}, where {error.reason}") from error
        contents[module.path] = moved.content
        unsafe += _reasons(moved.risk, findings, module.path, lines)
    yield ProposedFix(contents, findings, unsafe)


def _causes_by_group(project: Project) -> dict[str | None, Cause]:
    return {cause.group: cause for cause in project.view(Crashes).causes}


def _apply_remedy(remedy: Remedy, project: Project) -> MovedImports:
    module = project.files[remedy.path]
    assert isinstance(module, Module)
    code = code_of(module, project)
    statement = import_at(code, remedy.line)
    if remedy.imports:
        return replace_import(code, statement, remedy.imports)
    return postpone_imports(code, [statement])


def _reasons(
    risk: str | None, findings: Sequence[Finding], path: str, lines: Collection[int]
) -> list[Reason]:
    """Attach a risk to the findings on the edited lines, or else to the others in that file."""
    if not risk:
        return []
    in_file = [finding for finding in findings if finding.path == path]
    on_lines = [finding for finding in in_file if finding.line in lines]
    return [Reason(finding, risk) for finding in on_lines or in_file]
