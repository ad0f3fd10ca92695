"""The figures of each stage, package and module."""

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
    def __init__(self, ledger: ScoredFindings, place: str) -> None:
        self._ledger = ledger
        self._project = ledger.analysis.project
        self._place = place
        self._members = cache(_members)

    @cached_property
    def stages(self) -> list[Row]:
        """The project's, as far as they lie in the place. The largest comes first."""
        wiring, covered = self._project.view(stage_graph), set(self._ledger.sources)
        parts = (
            CodePart(stage.name, inside)
            for stage in wiring.parts.values()
            if (inside := [module for module in stage.modules if module in covered])
        )
        return _largest_first(self.row(part, wiring) for part in parts)

    @cached_property
    def wiring(self) -> PackageGraph:
        """Of what the place is made of."""
        project = self._project
        if not self._place:
            return project.view(stage_graph)
        return PackageGraph(
            project.view(Packages).parts_at(self._place), project.view(CachedImportGraph)
        )

    @cached_property
    def parts(self) -> list[Row]:
        if not self._place:
            return self.stages
        if self._place in self._project.files:
            return self.modules
        return _largest_first(self.row(part, self.wiring) for part in self.wiring.parts.values())

    @cached_property
    def modules(self) -> list[Row]:
        """Those that cost the most points come first."""
        sources = self._project.view(Modules).sources
        wiring = PackageGraph(
            [CodePart(module.path, [module]) for module in sources],
            self._project.view(CachedImportGraph),
        )
        uses = Counter(module.name for module in sources)
        rows = (
            self.row(CodePart(module.path, [module]), wiring)._replace(name=_name(module, uses))
            for module in self._ledger.sources
        )
        return sorted(rows, key=lambda row: (-row.points_lost, -row.sloc, row.path))

    @cached_property
    def strays(self) -> list[Row]:
        """The modules with code that are in none of the parts, such as a package's own."""
        placed = {module.path for part in self.wiring.parts.values() for module in part.modules}
        return [row for row in self.modules if row.sloc and row.path not in placed]

    @property
    def statuses(self) -> dict[str, dict[Status, int]]:
        return {"stages": _statuses(self.parts), "modules": _statuses(self.modules)}

    @cached_property
    def neighbours(self) -> tuple[list[str], list[str]]:
        """The modules outside the place that import it, and those that it imports."""
        inside, run_time_targets = (
            set(self._ledger.sources),
            self._project.view(CachedImportGraph).run_time_targets,
        )
        outside = [module for module in self._project.view(Modules).sources if module not in inside]
        used = {other for module in inside for other in run_time_targets(module)}
        return (
            sorted(
                module.name for module in outside if not inside.isdisjoint(run_time_targets(module))
            ),
            sorted(module.name for module in outside if module in used),
        )

    def row(self, part: CodePart, wiring: PackageGraph) -> Row:
        ledger, paths = self._ledger, [module.path for module in part.modules]
        findings, score = ledger.findings_in(paths), ledger.scoring_of(part.modules).score
        members = [number for module in part.modules for number in self._members(module)]
        catalogue = self._project.catalogue
        return Row(
            name=part.name,
            path=part.home,
            sloc=part.source_lines,
            modules=len(paths),
            findings=len(findings),
            score=score,
            status=_status(score, findings),
            points_lost=sum(ledger.whole.losses.get(path, 0) for path in paths),
            complexity_index=part.complexity_index,
            band=max((band_of(module, catalogue) for module in part.modules), key=BANDS.index),
            classes=len(members),
            members_per_class=sum(members) / len(members) if members else None,
            fan_in=len(wiring.importers[part.name]),
            fan_out=len(wiring.imported[part.name]),
        )


def _status(score: float | None, findings: Sequence[Finding]) -> Status:
    if score is not None and any(finding.rule == "import-crash" for finding in findings):
        return "critical"
    return status_of(score, findings)


def _name(module: Module, uses: Counter[str]) -> str:
    """Names repeat across a monorepo."""
    return module.name if module.name and uses[module.name] == 1 else module.path


def _members(module: Module) -> list[int]:
    return [found.members for found in module.facts(Class)]


def _largest_first(rows: Iterable[Row]) -> list[Row]:
    return sorted(rows, key=lambda row: (-row.sloc, row.name))


def _statuses(rows: Iterable[Row]) -> dict[Status, int]:
    found = Counter(row.status for row in rows)
    return {status: found[status] for status in STATUSES}
