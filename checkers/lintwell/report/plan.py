"""A plan of work in phases, leaves first."""

import shlex
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Literal, NamedTuple, TypeAlias

from lintwell.core.engine.analysis import Analysis
from lintwell.core.graph.cycles import components
from lintwell.core.model.errors import LintwellError
from lintwell.core.model.finding import SEVERITIES, Finding
from lintwell.core.model.wording import listing
from lintwell.core.project.cache_folder import digest
from lintwell.packs.python.imports.package_graph import PackageGraph, stage_graph
from lintwell.packs.python.imports.packages import CodePart
from lintwell.report.saved_report import Stamp
from lintwell.report.stamp import stamp_of

Decision: TypeAlias = Literal["split", "merge", "mend layering", "keep"]

_CYCLES = frozenset({"deferred-cycle", "import-cycle", "package-cycle"})
_LAYERING = frozenset({"forbidden-import", "imports-test-code", "layer-violation"})


class Question(NamedTuple):
    id: str
    text: str
    answer: str | None


class WorkItem(NamedTuple):
    rank: float
    finding: Finding
    fixable: bool
    """Its rule has a fix, which may still leave this one to a person."""


class Phase(NamedTuple):
    number: int
    id: str
    """It stays the same for the same stages."""
    wave: int
    stages: Sequence[str]
    after: Sequence[int]
    """The phases that it imports."""
    decision: Decision
    questions: Sequence[Question]
    items: Sequence[WorkItem]
    entry: str
    exit: str
    files: Collection[str]

    @property
    def is_idle(self) -> bool:
        return not self.items and not self.questions


class Plan(NamedTuple):
    name: str
    stamp: Stamp
    phases: Sequence[Phase]
    unattributed: Sequence[WorkItem]
    complete: bool

    @property
    def status(self) -> str:
        return "ready" if self.phases and self.complete else "ready with gaps"

    def phase(self, name: str) -> Phase:
        for phase in self.phases:
            if name in (str(phase.number), phase.id):
                return phase
        raise LintwellError(
            f"the plan has no phase {name}; `lintwell plan` lists its {len(self.phases)}"
        )


def make_plan(analysis: Analysis) -> Plan:
    project = analysis.project
    result = analysis.check(project.files.values())
    planner = _Planner(analysis, result.findings)
    phases = list(planner.phases())
    placed = {path for phase in phases for path in phase.files}
    rest = planner.items((f for f in result.findings if f.path not in placed), 1)
    return Plan(project.name_of(""), stamp_of(analysis, ""), phases, _ranked(rest), result.complete)


class _Planner:
    def __init__(self, analysis: Analysis, findings: Iterable[Finding]) -> None:
        self._project = analysis.project
        self._wiring = analysis.project.view(stage_graph)
        self._answers = analysis.project.settings.fix.get("answers", {})
        self._findings: defaultdict[str, list[Finding]] = defaultdict(list)
        for finding in findings:
            self._findings[finding.path].append(finding)
        self._pack_questions: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
        for pack in self._project.packs:
            if pack.plan_questions:
                for path, name, text in pack.load(pack.plan_questions)(self._project):
                    self._pack_questions[path].append((name, text))

    def phases(self) -> Iterator[Phase]:
        waves = _waves(self._wiring)
        order = sorted(waves, key=lambda names: (waves[names], names))
        numbers = {name: number for number, names in enumerate(order, 1) for name in names}
        return (self._phase(names, waves[names], numbers) for names in order)

    def _phase(self, names: Sequence[str], wave: int, numbers: Mapping[str, int]) -> Phase:
        wiring, key = self._wiring, _id_of(names)
        parts = [wiring.parts[name] for name in names]
        needed = sorted(set().union(*(wiring.imported[name] for name in names)) - set(names))
        items = _ranked(chain.from_iterable(map(self._work_in, parts)))
        decisions = list(_decisions(key, names, [item.finding for item in items]))
        files = {module.path for part in parts for module in part.modules}
        asked = [*(decision[1:] for decision in decisions), *self._questions_about(files)]
        return Phase(
            numbers[names[0]],
            key,
            wave,
            names,
            sorted({numbers[name] for name in needed}),
            decisions[0][0] if decisions else "keep",
            [Question(name, text, self._answers.get(name)) for name, text in asked],
            items,
            _check(wiring.parts[name] for name in needed) if needed else "lintwell doctor",
            _check(parts),
            files,
        )

    def items(self, findings: Iterable[Finding], index: float) -> Iterator[WorkItem]:
        rules = self._project.catalogue.rules
        for finding in findings:
            weight = SEVERITIES.index(finding.severity) + 1
            yield WorkItem(weight * index, finding, bool(rules[finding.rule].fix))

    def _work_in(self, part: CodePart) -> Iterator[WorkItem]:
        findings = (finding for module in part.modules for finding in self._findings[module.path])
        return self.items(findings, part.complexity_index or 1)

    def _questions_about(self, files: Collection[str]) -> Iterator[tuple[str, str]]:
        for path in sorted(files):
            yield from self._pack_questions[path]


def _waves(wiring: PackageGraph) -> dict[tuple[str, ...], int]:
    """A stage is ready once all that it imports is placed, and a cycle moves as one."""
    waves: dict[tuple[str, ...], int] = {}
    of_stage: dict[str, int] = {}
    for names in components(
        wiring.parts, wiring.imported.__getitem__
    ):  # What is imported comes first.
        below = (of_stage.get(other, 0) for name in names for other in wiring.imported[name])
        waves[tuple(sorted(names))] = wave = 1 + max(below, default=0)
        of_stage |= dict.fromkeys(names, wave)
    return waves


def _decisions(
    key: str, names: Sequence[str], findings: Sequence[Finding]
) -> Iterator[tuple[Decision, str, str]]:
    """The most disruptive first, each with its question's id and text."""
    rules = {finding.rule for finding in findings}
    for name in sorted(f.symbol or "" for f in findings if f.rule == "god-module"):
        yield "split", f"split:{name}", f"Along what boundary should {name} be split?"
    if names[1:] and rules & _CYCLES:
        yield "merge", f"merge:{key}", f"Should {listing(names)} be merged, or their cycle broken?"
    if rules & _LAYERING:
        yield "mend layering", f"layering:{key}", "Where should the wrongly imported code live?"


def _id_of(names: Sequence[str]) -> str:
    return "+".join(names) if len(names) <= 3 else f"{names[0]}+{digest(repr(list(names)))[:6]}"


def _check(parts: Iterable[CodePart]) -> str:
    return shlex.join(["lintwell", "check", "--no-baseline", *(part.home or "." for part in parts)])


def _ranked(items: Iterable[WorkItem]) -> list[WorkItem]:
    return sorted(items, key=lambda item: (-item.rank, -item.finding.excess, item.finding.order))
