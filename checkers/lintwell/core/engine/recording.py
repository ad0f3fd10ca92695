"""Creates and updates the baseline, the list of findings that a project accepts for now."""

from collections.abc import Sequence

from lintwell.core.engine.analysis import Analysis
from lintwell.core.engine.baseline import Baseline
from lintwell.core.engine.entries import Entry, entries_of
from lintwell.core.engine.extras import is_installed
from lintwell.core.engine.matching import Matching
from lintwell.core.model.errors import LintwellError

_UNREADABLE = "unreadable-file"


def record(analysis: Analysis, old: Baseline | None) -> Baseline:
    """Return a new baseline. Old entries of rules that are not installed here are kept."""
    rules = analysis.project.catalogue.rules
    covered = frozenset(name for name in analysis.enabled_rules if not rules[name].inferred)
    uninstalled = uninstalled_rules(old, analysis) if old else set()
    kept = [entry for entry in old.entries if entry.rule in uninstalled] if old else []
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
    if off := sorted(n for n in names - analysis.enabled_rules if not catalogue.rules[n].always_on):
        raise LintwellError(f"{off[0]} is switched off; put it in `extend-select` first")
    kept = [entry for entry in baseline.entries if entry.rule not in names]
    current = _current_entries(analysis)
    if _UNREADABLE not in names:
        _refuse_unreadable(Matching(baseline.entries, current, analysis.project).match_anywhere())
    added = [entry for entry in current if entry.rule in names]
    return Baseline(baseline.rules | (names & analysis.enabled_rules), kept + added)


def prune(baseline: Baseline, analysis: Analysis) -> Baseline:
    """Drop fixed entries, update moved ones and lower values. Skipped rules keep their entries."""
    ran = {*analysis.enabled_rules, _UNREADABLE}
    matching = Matching(
        baseline.entries, _current_entries(analysis), analysis.project
    ).match_anywhere()
    _refuse_unreadable(matching)
    for new, old in matching.pairs.items():
        if old.value is not None and new.value is not None:
            new.value = min(old.value, new.value)
    unchecked = [entry for entry in matching.fixed if entry.rule not in ran]
    return baseline._replace(entries=[*matching.pairs, *unchecked])


def _refuse_unreadable(matching: Matching) -> None:
    for entry in matching.unmatched:
        if entry.rule == _UNREADABLE:
            raise LintwellError(f"{entry.path} cannot be read, so its findings would seem fixed")


def _current_entries(analysis: Analysis) -> list[Entry]:
    findings = analysis.check(analysis.project.files.values()).findings
    for finding in findings:
        if finding.rule == "internal-error":
            raise LintwellError(f"{finding.path}: {finding.message}")
    return entries_of(findings, analysis.project)
