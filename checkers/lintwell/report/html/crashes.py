"""The page's list of what fails on import: the crashes of cycles, and names that are not there."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from lintwell.core.model.finding import Finding, Severity
from lintwell.core.model.rule import Rule
from lintwell.packs.python.crash.summary import ImportCrash
from lintwell.report.report import Report


class Step(NamedTuple):
    path: str
    line: int
    error: str = ""


class CrashEntry(NamedTuple):
    id: str
    """The id of its element on the page."""
    severity: Severity
    title: str
    steps: Sequence[Step]
    """The chain of imports that leads to the error, or each line at which one module fails."""
    remedy: str
    modules: Sequence[str]
    """The modules that crash when they are imported first, if those are known."""
    findings: Sequence[Finding]


def crash_entries(report: Report, rules: Mapping[str, Rule]) -> list[CrashEntry]:
    findings = report.all_findings
    entries: list[CrashEntry] = []
    for crash in report.crashes:
        own = [finding for finding in findings if finding.group == crash.group]
        entries.append(_cycle_entry(f"crash-{len(entries) + 1}", crash, own))
    failures_by_path = defaultdict(list)
    for finding in findings:
        if finding.data.get("stops_import"):
            failures_by_path[finding.path].append(finding)
    for failures in failures_by_path.values():
        entries.append(_failing_module_entry(f"crash-{len(entries) + 1}", failures, rules))
    return sorted(entries, key=lambda entry: entry.severity != "high")


def _cycle_entry(element_id: str, crash: ImportCrash, findings: Sequence[Finding]) -> CrashEntry:
    remedy = (
        "No single edit of an import is known to fix it. "
        f"Move `{crash.name}`, or what it needs, to a module outside the cycle."
    )
    if crash.remedy:
        remedy = f"To fix it, at `{crash.remedy.path}:{crash.remedy.line}`, {crash.remedy.text}."
    steps = [Step(site.unit.path, site.line) for site in crash.chain]
    steps[-1] = steps[-1]._replace(error=crash.error)
    return CrashEntry(
        id=element_id,
        severity=crash.severity,
        title=f"`{crash.command}`",
        steps=steps,
        remedy=remedy,
        modules=crash.entries,
        findings=findings,
    )


def _failing_module_entry(
    element_id: str, findings: Sequence[Finding], rules: Mapping[str, Rule]
) -> CrashEntry:
    remedies = dict.fromkeys(rules[finding.rule].remedy for finding in findings)
    return CrashEntry(
        id=element_id,
        severity=findings[0].severity,
        title=f"`{findings[0].path}` fails whenever it is imported",
        steps=[Step(finding.path, finding.line, finding.message) for finding in findings],
        remedy=" ".join(" ".join(remedies).split()),
        modules=(),
        findings=findings,
    )
