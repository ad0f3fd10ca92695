"""Creates and updates the baseline, the list of findings that a project accepts for now."""

from collections.abc import Sequence

from lintwell.core.engine.analysis import Analysis
from lintwell.core.engine.baseline import Baseline
from lintwell.core.engine.entries import Entry, entries_of
from lintwell.core.engine.extras import is_installed
from lintwell.core.engine.matching import Matching
from lintwell.core.model.errors import LintwellError

_UNREADABLE_RULE = "unreadable-file"


def record(analysis: Analysis, old: Baseline | None) -> Baseline:
    """Return a new baseline. Old entries of rules that are not installed here are kept."""
    rules = analysis.project.catalogue.rules
    covered = frozenset(name for name in analysis.enabled_rules if not rules[name].inferred)
    uninstalled = uninstalled_rules(old, analysis) if old else set()
    kept = [entry for entry in old.entries if entry.rule in uninstalled] if old else []
    kept += entries_in_unread_code(old.entries, analysis) if old else []
    return Baseline(covered | uninstalled, [*_current_entries(analysis), *kept])


def uninstalled_rules(baseline: Baseline, analysis: Analysis) -> set[str]:
    rules = analysis.project.catalogue.rules
    return {
        name
        for name in baseline.rules
        if name not in rules or not is_installed(rules[name], analysis.project)
    }


def add_rules(baseline: Baseline, selectors: Sequence[str], analysis: Analysis) -> Baseline:
    catalogue = analysis.project.catalogue
    names = catalogue.selected_by(selectors)
    for name in sorted(names - analysis.enabled_rules):
        if not catalogue.rules[name].always_on:
            raise LintwellError(f"{name} is switched off; put it in `extend-select` first")
    kept = [entry for entry in baseline.entries if entry.rule not in names]
    current = _current_entries(analysis)
    if _UNREADABLE_RULE not in names:
        _require_readable(Matching(baseline.entries, current, analysis.project).match_anywhere())
    kept += [e for e in entries_in_unread_code(baseline.entries, analysis) if e.rule in names]
    added = [entry for entry in current if entry.rule in names]
    return Baseline(baseline.rules | (names & analysis.enabled_rules), kept + added)


def prune(baseline: Baseline, analysis: Analysis) -> Baseline:
    """Drop fixed entries, update moved ones and lower values. Skipped rules keep their entries."""
    checked_rules = {*analysis.enabled_rules, _UNREADABLE_RULE}
    current = _current_entries(analysis)
    matching = Matching(baseline.entries, current, analysis.project).match_anywhere()
    _require_readable(matching)
    for new, old in matching.pairs.items():
        if old.value is not None and new.value is not None:
            new.value = min(old.value, new.value)
    unchecked = [entry for entry in matching.fixed if entry.rule not in checked_rules]
    unchecked += entries_in_unread_code(matching.fixed, analysis)
    return baseline._replace(entries=[*matching.pairs, *dict.fromkeys(unchecked)])


def entries_in_unread_code(entries: Sequence[Entry], analysis: Analysis) -> list[Entry]:
    """Return the entries for other languages whose pack is on, but not installed here."""
    project, unread = analysis.project, []
    for pack in project.packs:
        if pack.codebase and not pack.is_installed:
            paths = project.found_by(pack)
            unread += [e for e in entries if e.path in paths and e.rule in pack.shared_rules]
    return unread


def _require_readable(matching: Matching) -> None:
    for entry in matching.unmatched:
        if entry.rule == _UNREADABLE_RULE:
            raise LintwellError(f"{entry.path} cannot be read, so its findings would seem fixed")


def _current_entries(analysis: Analysis) -> list[Entry]:
    findings = analysis.check(analysis.project.files.values()).findings
    for finding in findings:
        if finding.rule == "internal-error":
            raise LintwellError(f"{finding.path}: {finding.message}")
    return entries_of(findings, analysis.project)
