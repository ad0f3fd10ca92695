"""Checks whether a saved baseline, report or plan is stale. A stamp records what it came from."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from lintwell.core.engine.analysis import Analysis
from lintwell.core.engine.baseline import Baseline
from lintwell.core.engine.entries import entries_of
from lintwell.core.engine.matching import Matching
from lintwell.core.engine.recording import entries_in_unread_code
from lintwell.core.formats.text import UnreadableError, decode_text
from lintwell.core.model.wording import count
from lintwell.core.project.project import Project
from lintwell.report.doctor.diagnosis import Diagnosis
from lintwell.report.saved_reader import read_report, read_stamp
from lintwell.report.saved_report import SavedReport, Stamp
from lintwell.report.stamp import differences, stamp_of

_DOCUMENT_SUFFIXES = (".json", ".md", ".html")
_LIKELY_NAME = re.compile("lintwell|report|health|plan", re.IGNORECASE)
_DOCUMENT_SIGNATURE = re.compile(
    r'^<!-- lintwell-stamp:\S+ -->|\A\{\s*"format": 1,\s*("stamp"|"complete"(?s:.*)"scorecards")',
    re.MULTILINE,
)
_REMEDY = "Make it again."
_REMEDY_IF_REPORT = "If it is a report, make it again as JSON, Markdown or HTML."


def saved_documents(project: Project) -> Iterator[Path]:
    """Yield saved reports and plans: any in the root, even if ignored, and others by their name."""
    nested = (project.root / p for p in project.paths if "/" in p and _LIKELY_NAME.search(p))
    for path in [*sorted(project.root.iterdir()), *nested]:
        if path.suffix in _DOCUMENT_SUFFIXES and path.is_file() and _is_lintwell_document(path):
            yield path


def examine_baseline(baseline: Baseline, analysis: Analysis) -> Diagnosis:
    project = analysis.project
    enabled = analysis.enabled_rules | {"unreadable-file"}
    rules = project.catalogue.rules
    old = [e for e in baseline.entries if e.rule in enabled and not rules[e.rule].inferred]
    current = entries_of(analysis.check(project.files.values()).findings, project)
    unread = set(entries_in_unread_code(old, analysis))
    matching = Matching(
        [entry for entry in old if entry not in unread], current, project
    ).match_anywhere()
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
        if stamp:
            reasons = _stamp_changes(stamp, analysis)
        else:
            reasons = _finding_changes(read_report(content), analysis)
    except OSError as error:
        return Diagnosis(name, "not ready", f"cannot read it: {error.strerror}", _REMEDY)
    except UnreadableError as error:
        detail = f"cannot tell if it is stale: {error}"
        return Diagnosis(name, "not ready", detail, _REMEDY_IF_REPORT)
    if reasons:
        detail = f"stale: {'; '.join(reasons)}"
        return Diagnosis(name, "ready with gaps", detail, _REMEDY, stale=True)
    return Diagnosis(name, "ready", "fresh", stale=False)


def _stamp_changes(stamp: Stamp, analysis: Analysis) -> list[str]:
    current = stamp_of(analysis, stamp.place)
    if stamp.selected:
        current = current._replace(rules=stamp.rules)
    files = ["files have changed since it was made"] if stamp.content != current.content else []
    return [*files, *differences(stamp, current)]


def _finding_changes(report: SavedReport, analysis: Analysis) -> list[str]:
    current = analysis.check(analysis.project.files.values()).findings
    old, new = (Counter(f.order for f in findings) for findings in (report.findings, current))
    if old == new:
        return []
    gone, added = (old - new).total(), (new - old).total()
    return [f"{gone:,} of its findings are gone or moved, and it lacks {added:,}"]


def _is_lintwell_document(path: Path) -> bool:
    try:
        return bool(_DOCUMENT_SIGNATURE.search(decode_text(path.read_bytes(), "replace")))
    except OSError:
        return False
