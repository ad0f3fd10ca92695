"""Splits findings into new ones and old ones, which a baseline or an earlier commit has too."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from lintwell.core.engine.analysis import Analysis, Result
from lintwell.core.engine.context import Inference
from lintwell.core.engine.diff import Affected, ProjectDiff
from lintwell.core.engine.entries import Entry, entries_of
from lintwell.core.engine.matching import Matching
from lintwell.core.model.finding import Finding
from lintwell.core.model.wording import join_words, number_text
from lintwell.core.project.files import CodeFile, File
from lintwell.core.project.project import Project


class BaseCommit(NamedTuple):
    commit: str
    analysis: Analysis


class ChangeSinceBase(NamedTuple):
    """The result of checking the base commit, and which of its findings have since been fixed."""

    base: BaseCommit
    before: Result
    fixed: Sequence[Finding]


def check_against_baseline(
    analysis: Analysis, files: Collection[File], infer: Inference | None = None
) -> Result:
    """Check these files, and move the findings that the baseline has to the result's `old`."""
    result = analysis.check(files, infer)
    if not analysis.baseline:
        return result
    project, recorded = analysis.project, analysis.baseline.entries
    entries = entries_of(result.findings, project)
    paths = {file.path for file in files}
    recorded_here = (entry for entry in recorded if entry.path in paths)
    matching = Matching(recorded_here, entries, project).match_in_same_file()
    # An unmatched finding may have moved here. Only the whole project shows if it left its file.
    if rules := {e.rule for e in matching.unmatched} & {e.rule for e in recorded}:
        others = entries_of(analysis.findings_outside(paths, rules), project)
        all_entries = sorted([*entries, *others], key=lambda entry: entry.path)
        matching = Matching(recorded, all_entries, project).match_anywhere()
    return _split_off_old(result, _still_new(_by_id(result.findings), entries, matching, project))


def check_affected_files(analysis: Analysis, files: Collection[File], base: BaseCommit) -> Result:
    """Check only the files that a change can affect. The result's `old` is left incomplete."""
    project = analysis.project
    diff = ProjectDiff(base.analysis.project, project)
    affected = {name: diff.affected_files(rule) for name, rule in project.catalogue.rules.items()}
    after = analysis.check_by_rule(affected)
    entries = entries_of(after.findings, project)
    # Most findings have their match in the same file, so the base is searched there first.
    rules = {entry.rule for entry in entries}
    searched: dict[str, Affected] = {r: {e.path for e in entries if e.rule == r} for r in rules}
    matching = _matching_with(base, searched, entries, project).match_in_same_file()
    if matching.unmatched:
        searched |= {entry.rule: affected[entry.rule] for entry in matching.unmatched}
        matching = _matching_with(base, searched, entries, project).match_anywhere()
    new = _still_new(_by_id(after.findings), entries, matching, project)
    if analysis.baseline and (new or _grown_entries(matching)):
        # The baseline's entry for such a finding can be in any file.
        return check_against_commits(analysis, files, [base])[0]
    return _split_off_old(after, new).within({file.path for file in files})


def _matching_with(
    base: BaseCommit, paths: Mapping[str, Affected], entries: list[Entry], project: Project
) -> Matching:
    earlier = base.analysis.project
    old_entries = entries_of(base.analysis.check_by_rule(paths).findings, earlier)
    return Matching(old_entries, entries, project, earlier.files)


def check_against_commits(
    analysis: Analysis, files: Collection[File], bases: Sequence[BaseCommit]
) -> tuple[Result, ChangeSinceBase | None]:
    """Check these files. A finding is old if the baseline or any of these commits has it.

    Also return the change since the first of the commits.
    """
    project, paths = analysis.project, {file.path for file in files}
    after = analysis.check(project.files.values())
    entries = entries_of(after.findings, project)
    new = _by_id(after.findings)
    changes = []
    grown = set(entries)
    for base in bases:
        earlier = base.analysis.project
        before = base.analysis.check(earlier.files.values())
        matching = Matching(entries_of(before.findings, earlier), entries, project, earlier.files)
        new = _still_new(new, entries, matching.match_anywhere(), project)
        grown &= _grown_entries(matching)
        changes.append(ChangeSinceBase(base, before, _fixed_findings(matching, after)))
    if analysis.baseline:
        # Steps that are each within the tolerance can add up to more than it.
        matching = Matching(analysis.baseline.entries, entries, project).match_anywhere()
        grown_findings = _by_id(e.finding for e in grown & matching.pairs.keys() if e.finding)
        new = _still_new(grown_findings | new, entries, matching, project)
    return _split_off_old(after, new).within(paths), next(iter(changes), None)


def _by_id(findings: Iterable[Finding]) -> dict[int, Finding]:
    return {id(finding): finding for finding in findings}


def _grown_entries(matching: Matching) -> set[Entry]:
    return {new for new, old in matching.pairs.items() if (new.value or 0) > (old.value or 0)}


def _fixed_findings(matching: Matching, after: Result) -> list[Finding]:
    unreadable = {finding.path for finding in after.findings if finding.is_tool_error}
    return [e.finding for e in matching.fixed if e.finding and e.path not in unreadable]


def _still_new(
    candidates: dict[int, Finding], entries: Iterable[Entry], matching: Matching, project: Project
) -> dict[int, Finding]:
    """Return the candidates that have no old match, or whose value has risen too much."""
    new = {}
    for entry in entries:
        key, old = id(entry.finding), matching.pairs.get(entry)
        if key not in candidates:
            continue
        if old is None or entry.rule == "internal-error":
            new[key] = candidates[key]
        elif entry.rule == "unreadable-file" and _was_edited(entry.path, project):
            new[key] = _with_note(candidates[key], "so the change to it was not checked")
        elif "newly_failing" in candidates[key].data:  # The baseline does not excuse that.
            new[key] = candidates[key]
        elif names := _newly_failing(old, entry, project):
            noted = _with_note(candidates[key], f"and that now stops {join_words(names)} too")
            new[key] = noted._replace(data={**noted.data, "newly_failing": names})
        elif _exceeds_tolerance(old, entry, project):
            new[key] = _with_old_value(old.value or 0, candidates[key])
    return new


def _was_edited(path: str, project: Project) -> bool:
    """Whether there are commits to compare with, and none has a file with this content."""
    key = project.files[path].key
    old_keys = (file.key for base in project.base_projects for file in base.files.values())
    return bool(project.base_projects) and key not in old_keys


def _newly_failing(old: Entry, new: Entry, project: Project) -> list[str]:
    """Return the modules that could be imported before, and that an old crash now stops."""
    if not old.finding or not new.finding:
        return []
    names = set(new.finding.data.get("entries", ())).difference(old.finding.data.get("entries", ()))
    if not names:
        return []
    earlier = (file for base in project.base_projects for file in base.code.values())
    return sorted(names.intersection(file.name for file in earlier if isinstance(file, CodeFile)))


def _with_note(finding: Finding, note: str) -> Finding:
    is_noted = finding.message.endswith(note)
    return finding if is_noted else finding._replace(message=f"{finding.message}, {note}")


def _exceeds_tolerance(old: Entry, new: Entry, project: Project) -> bool:
    if old.value is None or new.value is None or new.value <= old.value:
        return False
    options = project.files[new.path].settings.options[new.rule]
    if "tolerance" not in options:
        return True
    limits = options["limit"], project.catalogue.rules[new.rule].high_limit(options["limit"])
    has_crossed = any(old.value <= limit < new.value for limit in limits)
    return has_crossed or bool(100 * new.value > (100 + options["tolerance"]) * old.value)


def _with_old_value(value: float, finding: Finding) -> Finding:
    if "was" in finding.data:
        return finding
    text, _, measure = finding.message.rpartition(" (")
    message = f"{text}, up from {number_text(value)} ({measure}"
    return finding._replace(message=message, data={**finding.data, "was": value})


def _split_off_old(result: Result, new: dict[int, Finding]) -> Result:
    old = [finding for finding in result.findings if id(finding) not in new]
    return result._replace(findings=list(new.values()), old=old)
