"""An `Entry` is a finding reduced to the fields by which old and new findings are matched."""

import zlib
from collections.abc import Callable, Iterable
from functools import cache, cached_property, partial

from lintwell.core.model.finding import Finding
from lintwell.core.project.files import CodeFile, File
from lintwell.core.project.project import Project

_FORMATTING_BYTES = b" \t,()'\""


class Entry:
    def __init__(
        self,
        rule: str,
        path: str,
        symbol: str | None,
        value: float | None,
        compute_hint: Callable[[], str],
        finding: Finding | None = None,
        name_count: int = 1,
        file: File | None = None,
    ) -> None:
        self.rule = rule
        self.path = path
        self.symbol = symbol
        self.value = value
        self.finding = finding
        self.name_count = name_count
        """The number of names imported, if the finding is about an import statement."""
        self._compute_hint = compute_hint
        self._file = file

    @cached_property
    def definitions(self) -> set[str]:
        """The main definitions of its file, as far as they are known."""
        return set(self._file.main_definitions() if isinstance(self._file, CodeFile) else ())

    @cached_property
    def hint(self) -> str:
        """A few of a module's names, to recognize it after a rename, or else a hash of the line.

        The hash never makes a finding old or new. It only says which of several equals is new.
        """
        return self._compute_hint()


def entries_of(findings: Iterable[Finding], project: Project) -> list[Entry]:
    rules = project.catalogue.rules
    lines_of = cache(partial(_read_lines, project))

    def hint(finding: Finding) -> str:
        file = project.file_of(finding)
        if rules[finding.rule].symbol_kind == "module" and isinstance(file, CodeFile):
            return " ".join(file.main_definitions())
        line = b"".join(lines_of(finding.path)[finding.line - 1 : finding.line])
        return f"{zlib.crc32(line.translate(None, _FORMATTING_BYTES)):08x}"

    def name_count(finding: Finding) -> int:
        file = project.file_of(finding)
        if rules[finding.rule].symbol_kind == "import" and isinstance(file, CodeFile):
            return file.count_imported_names(finding.line, finding.column)
        return 1

    return [
        Entry(
            f.rule,
            f.path,
            f.symbol,
            f.value,
            partial(hint, f),
            f,
            name_count(f),
            project.file_of(f),
        )
        for f in findings
    ]


def _read_lines(project: Project, path: str) -> list[bytes]:
    try:
        return project.source.read(path).splitlines()
    except OSError:
        return []
