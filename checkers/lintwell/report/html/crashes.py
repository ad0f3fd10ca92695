"""The page's list of what fails on import: the crashes of cycles, and names that are not there."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from lintwell.core.model.finding import Finding, Severity
from lintwell.core.model.rule import Rule
from lintwell.packs.python.crash.summary import ImportCrash
from lintwell.report.report import Report


class CrashEntry(NamedTuple):
    id: str
    """The id of its element on the page."""
    severity: Severity
    title: str
    chain: Sequence[tuple[str, int]]
    """The path and line of each step that leads to the error."""
    error: str
    remedy: str
    modules: Sequence[str]
    """The modules that crash when they are imported first, if those are known."""
    findings: Sequence[Finding]


def crash_entries(report: Report, rules: Mapping[str, Rule]) -> list[CrashEntry]:
    findings = report.all_findings
    entries = []
    for crash in report.crashes:
        own = [finding for finding in findings if finding.group == crash.group]
        entries.append(_cycle_entry(f"crash-{len(entries) + 1}", crash, own))
    for finding in findings:
        if finding.data.get("stops_import"):
            entry = _missing_name_entry(f"crash-{len(entries) + 1}", finding, rules[finding.rule])
            entries.append(entry)
    return sorted(entries, key=lambda entry: entry.severity != "high")


def _cycle_entry(element_id: str, crash: ImportCrash, findings: Sequence[Finding]) -> CrashEntry:
    remedy = (
        "No single edit of an import is known to fix it. "
        f"Move `{crash.name}`, or what it needs, to a module outside the cycle."
    )
    if crash.remedy:
        remedy = f"To fix it, at `{crash.remedy.path}:{crash.remedy.line}`, {crash.remedy.text}."
    return CrashEntry(
        id=element_id,
        severity=crash.severity,
        title=f"`{crash.command}`",
        chain=[(site.unit.path, site.line) for site in crash.chain],
        error=crash.error,
        remedy=remedy,
        modules=crash.entries,
        findings=findings,
    )


def _missing_name_entry(element_id: str, finding: Finding, rule: Rule) -> CrashEntry:
    return CrashEntry(
        id=element_id,
        severity=finding.severity,
        title=f"`{finding.path}` fails whenever it is imported",
        chain=[(finding.path, finding.line)],
        error=finding.message,
        remedy=" ".join(rule.remedy.split()),
        modules=(),
        findings=[finding],
    )
