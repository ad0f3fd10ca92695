"""Whether a baseline, a report or a plan still describes the project."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from lintwell.core.engine.analysis import Analysis
from lintwell.core.engine.baseline import Baseline
from lintwell.core.engine.entries import entries_of
from lintwell.core.engine.matching import Matching
from lintwell.core.formats.text import UnreadableError, decode_text
from lintwell.core.model.wording import count
from lintwell.core.project.project import Project
from lintwell.report.doctor.diagnosis import Diagnosis
from lintwell.report.saved_reader import read_report, read_stamp
from lintwell.report.saved_report import SavedReport, Stamp
from lintwell.report.stamp import differences, stamp_of

_SUFFIXES = (".json", ".md", ".html")
_TELLING_NAME = re.compile("lintwell|report|health|plan", re.IGNORECASE)
_OURS = re.compile(
    r'^<!-- lintwell-stamp:\S+ -->|\A\{\s*"format": 1,\s*("stamp"|"complete"(?s:.*)"scorecards")',
    re.MULTILINE,
)
_AGAIN = "Make it again."
_OR_ELSE = "If it is a report, make it again as JSON, Markdown or HTML."


def saved_documents(project: Project) -> Iterator[Path]:
    """In the root, ignored or not; elsewhere, under a name that suggests one."""
    nested = (project.root / p for p in project.paths if "/" in p and _TELLING_NAME.search(p))
    for path in [*sorted(project.root.iterdir()), *nested]:
        if path.suffix in _SUFFIXES and path.is_file() and _is_ours(path):
            yield path


def examine_baseline(baseline: Baseline, analysis: Analysis) -> Diagnosis:
    project = analysis.project
    running = analysis.switched_on | {"unreadable-file"}
    rules = project.catalogue.rules
    old = [e for e in baseline.entries if e.rule in running and not rules[e.rule].inferred]
    today = entries_of(analysis.check(project.files.values()).findings, project)
    matching = Matching(old, today, project).anywhere()
    shrunk = sum((new.value or 0) < (was.value or 0) for new, was in matching.pairs.items())
    unrecorded = len(matching.unmatched)
    new = f"; {count(unrecorded, 'finding')} new since" if unrecorded else ""
    if matching.fixed or shrunk:
        detail = f"stale: {len(matching.fixed):,} fixed and {shrunk:,} smaller than recorded{new}"
        remedy = "Run `lintwell baseline --prune`, so that they cannot come back unseen."
        return Diagnosis("baseline", "ready with gaps", detail, remedy, stale=True)
    return Diagnosis("baseline", "ready", f"fresh: {count(len(old), 'finding')}{new}", stale=False)


def examine_document(path: Path, name: str, analysis: Analysis) -> Diagnosis:
    try:
        content = path.read_bytes()
        stamp = read_stamp(content)
        if path.suffix != ".json" and not stamp:
            raise UnreadableError("it has no stamp, as whole JSON, Markdown and HTML reports do")
        if stamp and b'"scorecards"' in content and path.suffix == ".json":
            read_report(content)  # Or a damaged one would pass as fresh.
        reasons = _changes(stamp, analysis) if stamp else _unlike(read_report(content), analysis)
    except OSError as error:
        return Diagnosis(name, "not ready", f"cannot read it: {error.strerror}", _AGAIN)
    except UnreadableError as error:
        return Diagnosis(name, "not ready", f"cannot tell if it is stale: {error}", _OR_ELSE)
    if reasons:
        return Diagnosis(
            name, "ready with gaps", f"stale: {'; '.join(reasons)}", _AGAIN, stale=True
        )
    return Diagnosis(name, "ready", "fresh", stale=False)


def _changes(stamp: Stamp, analysis: Analysis) -> list[str]:
    today = stamp_of(analysis, stamp.place)
    if stamp.selected:
        today = today._replace(rules=stamp.rules)
    files = ["files have changed since it was made"] if stamp.content != today.content else []
    return [*files, *differences(stamp, today)]


def _unlike(report: SavedReport, analysis: Analysis) -> list[str]:
    """A report without a stamp goes by its findings."""
    today = analysis.check(analysis.project.files.values()).findings
    old, new = (Counter(f.order for f in findings) for findings in (report.findings, today))
    gone, come = (old - new).total(), (new - old).total()
    return [f"{gone:,} of its findings are gone or moved, and it lacks {come:,}"] * (old != new)


def _is_ours(path: Path) -> bool:
    try:
        return bool(_OURS.search(decode_text(path.read_bytes(), "replace")))
    except OSError:
        return False
