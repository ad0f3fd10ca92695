"""Findings, reduced to what tells an old one from a new one."""

import zlib
from collections.abc import Callable, Iterable
from functools import cache, cached_property, partial

from lintwell.core.model.facts import Definition
from lintwell.core.model.finding import Finding
from lintwell.core.project.files import Module
from lintwell.core.project.paths import is_within
from lintwell.core.project.project import Project

_LANDMARKS = 3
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
        if project.catalogue.rules[finding.rule].about == "module" and isinstance(file, Module):
            return " ".join(_landmarks(file, project))
        line = b"".join(lines(finding.path)[finding.line - 1 : finding.line])
        return f"{zlib.crc32(line.translate(None, _LAYOUT)):08x}"

    return [
        Entry(f.rule, f.path, f.symbol, f.value, partial(hint, f), f, _names(f, project))
        for f in findings
    ]


def _names(finding: Finding, project: Project) -> int:
    file = project.files[finding.path]
    if project.catalogue.rules[finding.rule].about != "import" or not isinstance(file, Module):
        return 1
    here = (len(s.names) for s in file.imports if s.position == (finding.line, finding.column))
    return next(here, 1) or 1


def _lines(project: Project, path: str) -> list[bytes]:
    try:
        return project.source.read(path).splitlines()
    except OSError:
        return []


def _landmarks(module: Module, project: Project) -> list[str]:
    sizes = {definition.name: definition.source_lines for definition in module.facts(Definition)}
    if module.is_package:
        folder = module.path.rpartition("/")[0]
        inside = (m for m in project.sources if is_within(m.path, folder) and m is not module)
        sizes |= {m.location[-1]: m.summary.source_lines for m in inside}
    return sorted(sorted(sizes, key=lambda name: -sizes[name])[:_LANDMARKS])
