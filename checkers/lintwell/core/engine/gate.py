"""Findings, parted into the new ones and those that a baseline or an earlier commit has too."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from lintwell.core.engine.analysis import Analysis, Result
from lintwell.core.engine.context import Inference
from lintwell.core.engine.diff import ProjectDiff
from lintwell.core.engine.entries import Entry, entries_of
from lintwell.core.engine.matching import Matching
from lintwell.core.model.finding import Finding
from lintwell.core.model.wording import figure
from lintwell.core.project.files import File
from lintwell.core.project.project import Project


class BaseCommit(NamedTuple):
    """A commit to compare with."""

    commit: str
    analysis: Analysis


class ChangeSinceBase(NamedTuple):
    """How the project differs from a commit; for a merge, from its first parent."""

    base: BaseCommit
    before: Result
    fixed: Sequence[Finding]


def check_against_baseline(
    analysis: Analysis, files: Collection[File], infer: Inference | None = None
) -> Result:
    """Check these files, and set aside what the baseline has."""
    result = analysis.check(files, infer)
    if not analysis.baseline:
        return result
    project, known = analysis.project, analysis.baseline.entries
    entries = entries_of(result.findings, project)
    paths = {file.path for file in files}
    matching = Matching((old for old in known if old.path in paths), entries, project).in_place()
    # What is left may have moved here. Only the whole project shows whether it left its old place.
    if rules := {e.rule for e in matching.unmatched} & {old.rule for old in known}:
        others = entries_of(analysis.elsewhere(rules, paths), project)
        everything = sorted([*entries, *others], key=lambda entry: entry.path)
        matching = Matching(known, everything, project).anywhere()
    findings = {id(finding): finding for finding in result.findings}
    return _parted(result, _still_new(findings, entries, matching, project))


def check_affected_files(analysis: Analysis, files: Collection[File], base: BaseCommit) -> Result:
    """Check only the files that a change can affect. The result's `old` is left incomplete."""
    project = analysis.project
    diff = ProjectDiff(base.analysis.project, project)
    places = {name: diff.affected_files(rule) for name, rule in project.catalogue.rules.items()}
    before, now = (side.check_where(places) for side in (base.analysis, analysis))
    entries = entries_of(now.findings, project)
    old = entries_of(before.findings, base.analysis.project)
    matching = Matching(old, entries, project, base.analysis.project.files).anywhere()
    worse = _still_new({id(f): f for f in now.findings}, entries, matching, project)
    has_grown = any((new.value or 0) > (old.value or 0) for new, old in matching.pairs.items())
    if analysis.baseline and (worse or has_grown):  # Its entries can be anywhere.
        return check_against_commits(analysis, files, [base])[0]
    return _parted(now, worse).within({file.path for file in files})


def check_against_commits(
    analysis: Analysis, files: Collection[File], bases: Sequence[BaseCommit]
) -> tuple[Result, ChangeSinceBase | None]:
    """Check these files, and set aside what the baseline or any of these commits has."""
    project, paths = analysis.project, {file.path for file in files}
    whole = analysis.check(project.files.values())
    entries = entries_of(whole.findings, project)
    worse = {id(finding): finding for finding in whole.findings}
    changes = []
    bigger = set(entries)
    for base in bases:
        earlier = base.analysis.project
        before = base.analysis.check(earlier.files.values())
        matching = Matching(entries_of(before.findings, earlier), entries, project, earlier.files)
        worse = _still_new(worse, entries, matching.anywhere(), project)
        bigger &= {
            new for new, old in matching.pairs.items() if (new.value or 0) > (old.value or 0)
        }
        changes.append(ChangeSinceBase(base, before, _fixed(matching, whole)))
    if analysis.baseline:
        # Steps that are each within the tolerance can add up to more than it.
        matching = Matching(analysis.baseline.entries, entries, project).anywhere()
        crept = {id(e.finding): e.finding for e in bigger & matching.pairs.keys() if e.finding}
        worse = _still_new(crept | worse, entries, matching, project)
    return _parted(whole, worse).within(paths), next(iter(changes), None)


def _fixed(matching: Matching, now: Result) -> list[Finding]:
    unreadable = {finding.path for finding in now.findings if finding.is_tool_error}
    return [
        entry.finding for entry in matching.fixed if entry.finding and entry.path not in unreadable
    ]


def _still_new(
    candidates: dict[int, Finding], entries: Iterable[Entry], matching: Matching, project: Project
) -> dict[int, Finding]:
    """Of findings by their identity, those that this matching calls new as well."""
    new = {}
    for entry in entries:
        key, old = id(entry.finding), matching.pairs.get(entry)
        if key in candidates and (old is None or entry.rule == "internal-error"):
            new[key] = candidates[key]
        elif key in candidates and old and _has_grown(old, entry, project):
            new[key] = _saying_from(old.value or 0, candidates[key])
    return new


def _has_grown(old: Entry, new: Entry, project: Project) -> bool:
    if old.value is None or new.value is None or new.value <= old.value:
        return False
    options = project.files[new.path].settings.options[new.rule]
    if "tolerance" not in options:
        return True
    limits = options["limit"], project.catalogue.rules[new.rule].high_limit(options["limit"])
    has_crossed = any(old.value <= limit < new.value for limit in limits)
    return has_crossed or bool(100 * new.value > (100 + options["tolerance"]) * old.value)


def _saying_from(value: float, finding: Finding) -> Finding:
    if "was" in finding.data:
        return finding
    text, _, measure = finding.message.rpartition(" (")
    message = f"{text}, up from {figure(value)} ({measure}"
    return finding._replace(message=message, data={**finding.data, "was": value})


def _parted(result: Result, new: dict[int, Finding]) -> Result:
    old = [finding for finding in result.findings if id(finding) not in new]
    return result._replace(findings=list(new.values()), old=old)
