"""The JSON for `static/data.js` in the HTML report. An area is a package or module on its map."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from lintwell.core.engine.analysis import Analysis
from lintwell.core.formats.text import UnreadableError, decode_text
from lintwell.core.model.masking import masked
from lintwell.core.model.project_map import STATUSES, Area, Map, Row
from lintwell.core.model.score import score_text
from lintwell.core.model.wording import printable
from lintwell.core.project.source import Source
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.imports.package_graph import package_graph
from lintwell.packs.python.imports.packages import Packages
from lintwell.packs.python.modules import Modules
from lintwell.packs.python.readers.encoding import decode_source
from lintwell.report.html.crashes import CrashEntry
from lintwell.report.project_map import build_map
from lintwell.report.render import phrases
from lintwell.report.report import Report

_LINES_BEFORE, _LINES_AFTER = 2, 3
_MAX_LINE_LENGTH = 200


class SourceExcerpts:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._lines = lru_cache(64)(self._read_lines)

    def line(self, path: str, number: int) -> str:
        lines = self._lines(path)
        text = masked(lines[number - 1]).expandtabs(4).rstrip() if 0 < number <= len(lines) else ""
        return printable(text if len(text) <= _MAX_LINE_LENGTH else f"{text[:_MAX_LINE_LENGTH]}…")

    def lines_around(self, path: str, number: int) -> dict[int, str]:
        first_line = max(number - _LINES_BEFORE, 1)
        last_line = min(number + _LINES_AFTER, len(self._lines(path)))
        return {n: self.line(path, n) for n in range(first_line, last_line + 1)}

    def _read_lines(self, path: str) -> list[str]:
        if path.startswith(".git/"):  # It can hold credentials in any form.
            return []
        try:
            content = self._source.read(path)
        except OSError:
            return []
        try:
            text = decode_source(content)
        except UnreadableError:
            text = decode_text(content, "replace")
        return text.removesuffix("\n").split("\n")


def page_data(
    report: Report,
    analysis: Analysis,
    excerpts: SourceExcerpts,
    crashes: Sequence[CrashEntry],
    messages: Mapping[str, str],
) -> dict[str, Any]:
    table, findings = report.table, report.all_findings
    lines: defaultdict[str, dict[int, str]] = defaultdict(dict)
    for finding in findings:
        lines[finding.path].update(excerpts.lines_around(finding.path, finding.line))
    other_files = {row.path: row for row in _pack_file_rows(report)}
    rules = analysis.project.catalogue.rules
    top, loose = _top_map(report, analysis)
    status_counts = Counter(area.row.status for area in top.areas)
    outside_names, imports = _import_indexes(report, analysis)
    return {
        "name": report.name,
        "partsLabel": "Parts" if report.advice_by_scorecard else phrases.parts_label(report),
        "partCounts": {status: status_counts[status] for status in STATUSES},
        "columns": [*Row._fields, "scoreText"],
        "map": _map_json(top),
        "looseFiles": loose,
        "modules": list(map(_row_json, table.module_rows)),
        "files": [_row_json(row) for row in other_files.values()],
        "outsideModules": outside_names,
        "imports": imports,
        "findings": list(_finding_rows(report, crashes, messages)),
        "crashRemedies": {crash.id: crash.remedy for crash in crashes},
        "lines": list(lines.items()),
        "rules": {
            name: {"code": rules[name].code, "remedy": " ".join(rules[name].remedy.split())}
            for name in sorted({finding.rule for finding in findings})
        },
    }


def _finding_rows(
    report: Report, crashes: Sequence[CrashEntry], messages: Mapping[str, str]
) -> Iterator[list[Any]]:
    new_ids: set[int] = set()
    if report.base or report.old:
        new_ids.update(map(id, report.findings))
    if report.progress:
        new_ids.update(map(id, report.progress.new))
    crash_ids = {finding.order: crash.id for crash in crashes for finding in crash.findings}
    for finding in report.all_findings:
        message = messages.get(finding.message, finding.message)
        is_new, crash_id = int(id(finding) in new_ids), crash_ids.get(finding.order, "")
        yield [
            finding.path,
            finding.line,
            finding.rule,
            finding.severity,
            message,
            is_new,
            crash_id,
        ]


def _top_map(report: Report, analysis: Analysis) -> tuple[Map, Sequence[str]]:
    """Return the top-level map, and the files that are in none of its areas."""
    table, project = report.table, analysis.project
    divide = project.view(Packages).divide
    python = build_map(
        table.part_graph, lambda part: package_graph(divide(part), project), table.row
    )
    packs = [area for section in report.sections for area in section.areas]
    loose = [row.path for row in table.rows_outside_parts]
    scored = [area for area in packs if area.row.score is not None] or packs
    main = scored[0] if len(scored) == 1 else None
    python_lines = sum(area.row.sloc for area in python.areas)
    if not main or not (inside := main.submap) or python_lines > main.row.sloc:
        return Map([*python.areas, *packs], python.import_counts), loose
    # One pack's area is most of the project, so the areas inside it take its place.
    areas = [*python.areas, *(area for area in packs if area is not main)]
    offset = len(areas)
    edges = {(a + offset, b + offset): weight for (a, b), weight in inside.import_counts.items()}
    return Map([*areas, *inside.areas], {**python.import_counts, **edges}), [*loose, *main.files]


def _pack_file_rows(report: Report) -> Iterator[Row]:
    for card in report.advice_by_scorecard:
        yield from (card.row(path, path, [path]) for path in card.lines_by_path)


def _map_json(level: Map) -> dict[str, Any]:
    edges = [[*ends, weight] for ends, weight in level.import_counts.items()]
    return {"areas": list(map(_area_json, level.areas)), "edges": edges}


def _area_json(area: Area) -> list[Any]:
    inside = _map_json(area.submap) if area.submap else None
    return [_row_json(area.row), area.marks, area.cycle, area.files, inside]


def _row_json(row: Row) -> list[Any]:
    cells = (round(cell, 4) if isinstance(cell, float) else cell for cell in row)
    return [*cells, score_text(row.score)]


def _import_indexes(report: Report, analysis: Analysis) -> tuple[list[str], list[list[int]]]:
    """Return the names of the modules outside the report's scope, and what each module imports.

    Modules are given by their index: the report's come first, and those outside follow.
    """
    sources = {module.path: module for module in analysis.project.view(Modules).sources}
    inside = [sources.pop(row.path) for row in report.table.module_rows]
    outside = list(sources.values())
    numbers = {module: number for number, module in enumerate([*inside, *outside])}
    graph = analysis.project.view(CachedImportGraph)
    imports = []
    for module in numbers:
        targets = graph.run_time_targets(module)
        imports.append([numbers[target] for target in targets if target in numbers])
    return [module.name or module.path for module in outside], imports
