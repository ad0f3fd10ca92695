"""Checks edited files. An edit must compile, remove its findings, and cause no new one."""

import ast
import warnings
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from lintwell.core.catalogue import Catalogue
from lintwell.core.engine.analysis import Analysis
from lintwell.core.engine.entries import entries_of
from lintwell.core.engine.matching import Matching
from lintwell.core.engine.workspace import Workspace
from lintwell.core.model.finding import Finding
from lintwell.core.project.files import File
from lintwell.core.project.project import Project
from lintwell.core.project.settings import Selection
from lintwell.core.project.source import OverlaySource
from lintwell.core.project.writing import is_plain_file
from lintwell.packs.python.modules import Module


class CheckedState(NamedTuple):
    """The project with some files replaced, and what is found in it."""

    contents: Mapping[str, bytes]  # The new content of each edited file, by path.
    analysis: Analysis
    findings: list[Finding]
    suppressed: list[Finding]


def check_state(
    workspace: Workspace, contents: Mapping[str, bytes], rules: Collection[str], jobs: int | None
) -> CheckedState:
    source = OverlaySource(workspace.tree, contents)
    selection = Selection(with_guard_rules(rules, workspace.catalogue))
    analysis = workspace.analyse(source, selection, use_baseline=False, jobs=jobs)
    result = analysis.check(analysis.project.files.values())
    # No fix edits another language.
    findings = [f for f in result.findings if not analysis.project.is_in_other_language(f)]
    return CheckedState(contents, analysis, findings, result.suppressed)


def may_be_edited(file: File, project: Project) -> bool:
    return file.role not in ("generated", "notebook") and is_plain_file(project.root, file.path)


def with_guard_rules(rules: Collection[str], catalogue: Catalogue) -> list[str]:
    """Add the rules of which no fix may cause a finding."""
    return [*rules, *(rule.name for rule in catalogue.rules.values() if rule.guards_fixes)]


def objection_to_syntax(project: Project, contents: Mapping[str, bytes]) -> str | None:
    """Return the error, if the compiler refuses a module only once it has these contents."""
    for path, content in contents.items():
        if not isinstance(project.files[path], Module):
            continue
        error = _compile_error(content)
        if error and not _compile_error(project.source.read(path)):
            return f"the edited file would not compile: {error}"
    return None


def objection_to_findings(
    before: CheckedState, after: CheckedState, targets: Iterable[Finding]
) -> str | None:
    """Return what is wrong with the step from one state to the next, if anything is."""
    old = entries_of(before.findings, before.analysis.project)
    new = entries_of(after.findings, after.analysis.project)
    matching = Matching(old, new, after.analysis.project).match_anywhere()
    rules = after.analysis.project.catalogue.rules
    for entry in matching.unmatched:
        if not rules[entry.rule].uncovered_by_fixes:
            return f"the edit would cause a new {entry.rule} finding in {entry.path}"
    # A comment could hide a new crash.
    for path, rule in _counts(after.suppressed) - _counts(before.suppressed):
        return f"the edit would cause a new {rule} finding in {path}"
    if _counts(targets) - _counts(entry.finding for entry in matching.fixed if entry.finding):
        return "the edit would not remove the finding"
    return None


def _compile_error(content: bytes) -> str | None:
    """Return an error that only the compiler finds. It does not run the code."""
    with warnings.catch_warnings(action="ignore"):
        try:
            tree = ast.parse(content)
        except (SyntaxError, ValueError, RecursionError):
            return None  # It may be newer syntax. If it is not, the file is reported as unreadable.
        try:
            compile(tree, "<fix>", "exec", dont_inherit=True)
        except (SyntaxError, RecursionError) as error:
            return str(error.args[0])
    return None


def _counts(findings: Iterable[Finding]) -> Counter[tuple[str, str]]:
    return Counter((finding.path, finding.rule) for finding in findings)
