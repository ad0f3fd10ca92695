"""The report's rows of figures for each stage, package and module.

The scope is the file or folder that the report covers, or "" for the whole project.
Its parts are the packages and modules directly inside it. The whole project's parts are its stages.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, cached_property

from lintwell.core.model.finding import Finding
from lintwell.core.model.project_map import STATUSES, Row, Status, status_of
from lintwell.core.model.section import Section
from lintwell.packs.python.facts import Class
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.imports.package_graph import PackageGraph, package_graph, stage_graph
from lintwell.packs.python.imports.packages import CodePart
from lintwell.packs.python.imports.stages import Stages
from lintwell.packs.python.modules import Module, Modules
from lintwell.report.scored_findings import ScoredFindings
from lintwell.report.sizes import BAND_NAMES, band_of


class Table:
    def __init__(self, scored: ScoredFindings, scope: str, sections: Sequence[Section]) -> None:
        self._other_rows = [row for section in sections for row in section.stage_rows]
        self._scored = scored
        self._project = scored.analysis.project
        self._scope = scope
        self._member_counts = cache(_member_counts)

    @cached_property
    def stage_rows(self) -> list[Row]:
        graph, in_scope = self._project.view(stage_graph), set(self._scored.sources)
        rows = []
        for stage in graph.parts.values():
            if modules := [module for module in stage.modules if module in in_scope]:
                rows.append(self.row(CodePart(stage.name, modules), graph))
        return _largest_first([*rows, *self._other_rows])

    @cached_property
    def part_graph(self) -> PackageGraph:
        project = self._project
        if not self._scope:
            return project.view(stage_graph)
        parts = project.view(Stages).parts_at(self._scope)
        return package_graph(parts, project)

    @cached_property
    def part_rows(self) -> list[Row]:
        if not self._scope:
            return self.stage_rows
        if self._scope in self._project.files:
            return self.module_rows
        graph = self.part_graph
        rows = [self.row(part, graph) for part in graph.parts.values()]
        return _largest_first([*rows, *self._other_rows])

    @cached_property
    def module_rows(self) -> list[Row]:
        sources = self._project.view(Modules).sources
        parts = {module: CodePart(module.path, [module]) for module in sources}
        graph = package_graph(list(parts.values()), self._project)
        name_counts = Counter(module.name for module in sources)
        rows = []
        for module in self._scored.sources:
            # Names repeat across a monorepo.
            name = module.name if module.name and name_counts[module.name] == 1 else module.path
            rows.append(self.row(parts[module], graph)._replace(name=name))
        return sorted(rows, key=lambda row: (-row.points_lost, -row.sloc, row.path))

    @cached_property
    def rows_outside_parts(self) -> list[Row]:
        """The rows of the modules with code that are in no part, such as an `__init__.py`."""
        in_parts = {m.path for part in self.part_graph.parts.values() for m in part.modules}
        return [row for row in self.module_rows if row.sloc and row.path not in in_parts]

    @property
    def status_counts(self) -> dict[str, dict[Status, int]]:
        return {"stages": _by_status(self.part_rows), "modules": _by_status(self.module_rows)}

    @cached_property
    def importers_and_imports(self) -> tuple[list[str], list[str]]:
        """The modules outside the scope that import it, and those that it imports."""
        inside = set(self._scored.sources)
        imports_of = self._project.view(CachedImportGraph).run_time_targets
        outside = [module for module in self._project.view(Modules).sources if module not in inside]
        used = {other for module in inside for other in imports_of(module)}
        importers = [module.name for module in outside if inside.intersection(imports_of(module))]
        imported = [module.name for module in outside if module in used]
        return sorted(importers), sorted(imported)

    def row(self, part: CodePart, graph: PackageGraph) -> Row:
        scored, paths = self._scored, [module.path for module in part.modules]
        findings, score = scored.findings_in(paths), scored.scoring_of(part.modules).score
        members = [number for module in part.modules for number in self._member_counts(module)]
        catalogue = self._project.catalogue
        return Row(
            name=part.name,
            path=part.common_path,
            sloc=part.source_lines,
            modules=len(paths),
            findings=len(findings),
            score=score,
            status=_status(score, findings),
            points_lost=sum(scored.overall.points_lost_by_path.get(path, 0) for path in paths),
            complexity_index=part.complexity_index,
            band=max((band_of(module, catalogue) for module in part.modules), key=BAND_NAMES.index),
            classes=len(members),
            members_per_class=sum(members) / len(members) if members else None,
            fan_in=len(graph.importers[part.name]),
            fan_out=len(graph.imported[part.name]),
        )


def _status(score: float | None, findings: Sequence[Finding]) -> Status:
    fails = any(f.rule == "import-crash" or f.data.get("stops_import") for f in findings)
    if score is not None and fails:
        return "critical"
    return status_of(score, findings)


def _member_counts(module: Module) -> list[int]:
    return [counts.member_count for counts in module.facts(Class)]


def _largest_first(rows: Iterable[Row]) -> list[Row]:
    return sorted(rows, key=lambda row: (-row.sloc, row.name))


def _by_status(rows: Iterable[Row]) -> dict[Status, int]:
    counts = Counter(row.status for row in rows)
    return {status: counts[status] for status in STATUSES}
