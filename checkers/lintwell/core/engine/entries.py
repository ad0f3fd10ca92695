"""Findings, reduced to what tells an old one from a new one."""

import zlib
from collections.abc import Callable, Iterable
from functools import cache, cached_property, partial

from lintwell.core.model.finding import Finding
from lintwell.core.project.files import CodeFile
from lintwell.core.project.project import Project

_LAYOUT = b" \t,()'\""


class Entry:
    def __init__(
        self,
        rule: str,
        path: str,
        symbol: str | None,
        value: float | None,
        hint: Callable[[], str],
        finding: Finding | None = None,
        names: int = 1,
    ) -> None:
        self.rule = rule
        self.path = path
        self.symbol = symbol
        self.value = value
        self.finding = finding
        self.names = names
        """How many an import statement takes."""
        self._hint = hint

    @cached_property
    def hint(self) -> str:
        """For a module, a few of its names, by which it is known again after a rename.

        For anything else, a hash of its line. That never makes a finding old or new; of several
        that are alike, it says which is the new one.
        """
        return self._hint()


def entries_of(findings: Iterable[Finding], project: Project) -> list[Entry]:
    lines = cache(partial(_lines, project))

    def hint(finding: Finding) -> str:
        file = project.files[finding.path]
        if project.catalogue.rules[finding.rule].symbol_kind == "module" and isinstance(
            file, CodeFile
        ):
            return " ".join(file.main_definitions())
        line = b"".join(lines(finding.path)[finding.line - 1 : finding.line])
        return f"{zlib.crc32(line.translate(None, _LAYOUT)):08x}"

    return [
        Entry(f.rule, f.path, f.symbol, f.value, partial(hint, f), f, _names(f, project))
        for f in findings
    ]


def _names(finding: Finding, project: Project) -> int:
    file = project.files[finding.path]
    if project.catalogue.rules[finding.rule].symbol_kind != "import" or not isinstance(
        file, CodeFile
    ):
        return 1
    return file.count_imported_names(finding.line, finding.column)


def _lines(project: Project, path: str) -> list[bytes]:
    try:
        return project.source.read(path).splitlines()
    except OSError:
        return []
