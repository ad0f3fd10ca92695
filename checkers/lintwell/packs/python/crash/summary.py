"""The import crashes behind a set of findings, each once and with its remedy."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lintwell.core.model.finding import Finding, Severity
from lintwell.core.project.project import Project
from lintwell.packs.python.crash.crashes import Crashes
from lintwell.packs.python.crash.remedies import Remedy, find_remedy
from lintwell.packs.python.crash.state import Site


class ImportCrash(NamedTuple):
    group: str
    severity: Severity
    command: str
    error: str
    name: str
    """What was needed before it existed."""
    entries: Sequence[str]
    packages: Sequence[str]
    """The top-level packages among the entries."""
    chain: Sequence[Site]
    remedy: Remedy | None


def crashes_behind(findings: Iterable[Finding], project: Project) -> list[ImportCrash]:
    severities = {f.group: f.severity for f in findings if f.rule == "import-crash"}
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
            find_remedy(cause, project),
        )
        for cause in (project.view(Crashes).causes if severities else ())
        if cause.group in severities
    ]
