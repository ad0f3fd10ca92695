"""The report's rows of figures for each stage, package and module.

A stage is a top-level package or module or, if there is only one package, a direct child of it.
The scope is the file or folder that the report covers, or "" for the whole project.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, cached_property

from lintwell.core.model.finding import Finding
from lintwell.core.model.project_map import STATUSES, Row, Status, status_of
from lintwell.packs.python.facts import Class
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.imports.package_graph import PackageGraph, stage_graph
from lintwell.packs.python.imports.packages import CodePart, Packages
from lintwell.packs.python.modules import Module, Modules
from lintwell.report.scored_findings import ScoredFindings
from lintwell.report.sizes import BANDS, band_of


class Table:
    def __init__(self, scored: ScoredFindings, scope: str) -> None:
        self._scored = scored
        self._project = scored.analysis.project
        self._scope = scope
        self._class_sizes = cache(_class_sizes)

    @cached_property
    def stages(self) -> list[Row]:
        """The rows of the stages, limited to their modules in the scope."""
        graph, in_scope = self._project.view(stage_graph), set(self._scored.sources)
        rows = []
        for stage in graph.parts.values():
            if modules := [module for module in stage.modules if module in in_scope]:
                rows.append(self.row(CodePart(stage.name, modules), graph))
        return _largest_first(rows)

    @cached_property
    def graph(self) -> PackageGraph:
        """The import graph of the scope's direct parts. Those of the project are its stages."""
        project = self._project
        if not self._scope:
            return project.view(stage_graph)
        parts = project.view(Packages).parts_at(self._scope)
        return PackageGraph(parts, project.view(CachedImportGraph))

    @cached_property
    def parts(self) -> list[Row]:
        if not self._scope:
            return self.stages
        if self._scope in self._project.files:
            return self.modules
        return _largest_first(self.row(part, self.graph) for part in self.graph.parts.values())

    @cached_property
    def modules(self) -> list[Row]:
        sources = self._project.view(Modules).sources
        parts = {module: CodePart(module.path, [module]) for module in sources}
        graph = PackageGraph(list(parts.values()), self._project.view(CachedImportGraph))
        uses = Counter(module.name for module in sources)
        rows = []
        for module in self._scored.sources:
            # Names repeat across a monorepo.
            name = module.name if module.name and uses[module.name] == 1 else module.path
            rows.append(self.row(parts[module], graph)._replace(name=name))
        return sorted(rows, key=lambda row: (-row.points_lost, -row.sloc, row.path))

    @cached_property
    def loose_modules(self) -> list[Row]:
        """The rows of the modules with code that are in no part, such as an `__init__.py`."""
        in_parts = {module.path for part in self.graph.parts.values() for module in part.modules}
        return [row for row in self.modules if row.sloc and row.path not in in_parts]

    @property
    def statuses(self) -> dict[str, dict[Status, int]]:
        return {"stages": _count_statuses(self.parts), "modules": _count_statuses(self.modules)}

    @cached_property
    def neighbours(self) -> tuple[list[str], list[str]]:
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
        members = [number for module in part.modules for number in self._class_sizes(module)]
        catalogue = self._project.catalogue
        return Row(
            name=part.name,
            path=part.common_path,
            sloc=part.source_lines,
            modules=len(paths),
            findings=len(findings),
            score=score,
            status=_status(score, findings),
            points_lost=sum(scored.overall.losses.get(path, 0) for path in paths),
            complexity_index=part.complexity_index,
            band=max((band_of(module, catalogue) for module in part.modules), key=BANDS.index),
            classes=len(members),
            members_per_class=sum(members) / len(members) if members else None,
            fan_in=len(graph.importers[part.name]),
            fan_out=len(graph.imported[part.name]),
        )


def _status(score: float | None, findings: Sequence[Finding]) -> Status:
    if score is not None and any(finding.rule == "import-crash" for finding in findings):
        return "critical"
    return status_of(score, findings)


def _class_sizes(module: Module) -> list[int]:
    return [counts.members for counts in module.facts(Class)]


def _largest_first(rows: Iterable[Row]) -> list[Row]:
    return sorted(rows, key=lambda row: (-row.sloc, row.name))


def _count_statuses(rows: Iterable[Row]) -> dict[Status, int]:
    counts = Counter(row.status for row in rows)
    return {status: counts[status] for status in STATUSES}
