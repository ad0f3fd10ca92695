"""The safe fix for one finding. It is verified as the gate would, only where it can matter."""

from collections.abc import Iterator, Mapping

from lintwell.core.engine.analysis import Analysis
from lintwell.core.engine.gate import BaseCommit, check_affected_files
from lintwell.core.engine.workspace import Workspace
from lintwell.core.model.edit import CannotFixError, ProposedFix
from lintwell.core.model.finding import Finding
from lintwell.core.pack import pack_named
from lintwell.core.project.settings import Selection
from lintwell.core.project.source import OverlaySource
from lintwell.fix.verification import may_be_edited, objection_to_syntax, with_guard_rules


def safe_fix(finding: Finding, analysis: Analysis, workspace: Workspace) -> Mapping[str, bytes]:
    """Return the new content of each file that the fix edits, which is none if there is no fix."""
    project = analysis.project
    if not project.has_fix(finding) or not may_be_edited(project.files[finding.path], project):
        return {}
    try:
        for fix in _proposals(finding, analysis):
            if fix.findings and not fix.unsafe and _works(fix, finding, analysis, workspace):
                return fix.contents
    except CannotFixError:
        pass
    return {}


def _proposals(finding: Finding, analysis: Analysis) -> Iterator[ProposedFix]:
    project = analysis.project
    pack = pack_named(project.catalogue.rules[finding.rule].pack or "")
    fix = pack.fixes[finding.rule]
    if not fix.across_files:
        yield pack.load(fix.function)(project.files[finding.path], [finding], project)
        return
    everywhere = analysis.check_by_rule({finding.rule: None}).findings
    group = [f for f in everywhere if (f.rule, f.group) == (finding.rule, finding.group)]
    editable = {path for path, file in project.code.items() if may_be_edited(file, project)}
    yield from pack.load(fix.function)(group, project, editable)


def _works(fix: ProposedFix, finding: Finding, before: Analysis, workspace: Workspace) -> bool:
    old, rules = before.project, before.project.catalogue.rules
    if objection_to_syntax(old, fix.contents):
        return False
    selection = Selection(with_guard_rules([finding.rule], old.catalogue))
    source = OverlaySource(old.source, fix.contents)
    after = workspace.analyse(source, selection, use_baseline=False, base_sources=[old.source])
    base = BaseCommit("before the fix", Analysis(old, selection, None))
    new = check_affected_files(after, after.project.files.values(), base).findings
    if any(not rules[other.rule].uncovered_by_fixes for other in new):
        return False
    here = {finding.rule: [finding.path]}
    return len(after.check_by_rule(here).findings) < len(base.analysis.check_by_rule(here).findings)
