"""The import crashes behind a set of findings, each once and with an edit that would fix it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lintwell.core.model.finding import Finding, Severity
from lintwell.core.project.project import Project
from lintwell.packs.python.crash.crashes import Crashes
from lintwell.packs.python.crash.remedies import Remedy, remedies_for
from lintwell.packs.python.crash.state import Site


class ImportCrash(NamedTuple):
    """One crash: `group` is its id, `command` causes it, and `chain` is its traceback."""

    group: str
    severity: Severity
    command: str
    error: str
    name: str
    """The name that was read before it was bound."""
    entries: Sequence[str]
    """The modules that crash when they are imported first."""
    packages: Sequence[str]
    """The top-level packages among the entries."""
    chain: Sequence[Site]
    remedy: Remedy | None


def crashes_behind(findings: Iterable[Finding], project: Project) -> list[ImportCrash]:
    severities = {f.group: f.severity for f in findings if f.rule == "import-crash"}
    if not severities:
        return []
    return [
        ImportCrash(
            cause.group,
            severities[cause.group],
            cause.failures[0].command,
            cause.failures[0].crash.description,
            cause.failures[0].crash.name,
            cause.entries,
            cause.packages,
            cause.failures[0].crash.chain,
            next(remedies_for(cause, project), None),
        )
        for cause in project.view(Crashes).causes
        if cause.group in severities
    ]
