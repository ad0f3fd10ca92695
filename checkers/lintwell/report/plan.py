"""A plan of work in phases, in which imported code comes before the code that imports it.

A stage is a top-level package or module or, if there is only one package, a direct child of it.
A phase covers one stage, or the stages of one cycle. Phases of one wave are independent.
"""

import shlex
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Literal, NamedTuple, TypeAlias

from lintwell.core.engine.analysis import Analysis
from lintwell.core.graph.cycles import components
from lintwell.core.model.errors import LintwellError
from lintwell.core.model.finding import SEVERITIES, Finding
from lintwell.core.model.wording import join_words
from lintwell.core.project.cache_folder import short_hash
from lintwell.packs.python.imports.package_graph import PackageGraph, stage_graph
from lintwell.packs.python.imports.packages import CodePart
from lintwell.report.saved_report import Stamp
from lintwell.report.stamp import stamp_of

Decision: TypeAlias = Literal["split", "merge", "mend layering", "keep"]

_CYCLE_RULES = frozenset({"deferred-cycle", "import-cycle", "package-cycle"})
_LAYERING_RULES = frozenset({"forbidden-import", "imports-test-code", "layer-violation"})


class Question(NamedTuple):
    id: str
    text: str
    answer: str | None


class WorkItem(NamedTuple):
    rank: float
    """The finding's severity times its stage's complexity index. The highest comes first."""
    finding: Finding
    rule_has_fix: bool


class Phase(NamedTuple):
    number: int
    id: str
    """An id that, unlike the number, depends only on the stages."""
    wave: int
    stages: Sequence[str]
    earlier_phases: Sequence[int]
    """The numbers of the phases whose code this one imports."""
    decision: Decision
    questions: Sequence[Question]
    items: Sequence[WorkItem]
    entry_command: str
    """The command that must pass before the phase starts, as `exit_command` must at its end."""
    exit_command: str
    files: Collection[str]

    @property
    def is_empty(self) -> bool:
        return not self.items and not self.questions


class Plan(NamedTuple):
    name: str
    stamp: Stamp
    phases: Sequence[Phase]
    items_in_no_stage: Sequence[WorkItem]
    is_complete: bool

    @property
    def status(self) -> str:
        return "ready" if self.phases and self.is_complete else "ready with gaps"

    def phase(self, name: str) -> Phase:
        for phase in self.phases:
            if name in (str(phase.number), phase.id):
                return phase
        total = len(self.phases)
        raise LintwellError(f"the plan has no phase {name}; `lintwell plan` lists its {total}")


class _Proposal(NamedTuple):
    decision: Decision
    question_id: str
    question: str


def make_plan(analysis: Analysis) -> Plan:
    project = analysis.project
    result = analysis.check(project.files.values())
    planner = _Planner(analysis, result.findings)
    phases = list(planner.phases())
    planned = {path for phase in phases for path in phase.files}
    rest = planner.work_items((f for f in result.findings if f.path not in planned), complexity=1)
    return Plan(project.name_of(""), stamp_of(analysis, ""), phases, _ranked(rest), result.complete)


class _Planner:
    def __init__(self, analysis: Analysis, findings: Iterable[Finding]) -> None:
        self._project = analysis.project
        self._graph = analysis.project.view(stage_graph)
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
        waves = _waves(self._graph)
        order = sorted(waves, key=lambda names: (waves[names], names))
        numbers = {name: number for number, names in enumerate(order, 1) for name in names}
        return (self._phase(names, waves[names], numbers) for names in order)

    def _phase(self, names: Sequence[str], wave: int, numbers: Mapping[str, int]) -> Phase:
        graph, phase_id = self._graph, _phase_id(names)
        parts = [graph.parts[name] for name in names]
        needed = sorted(set().union(*(graph.imported[name] for name in names)) - set(names))
        items = _ranked(chain.from_iterable(map(self._items_in, parts)))
        proposals = list(_proposals(phase_id, names, [item.finding for item in items]))
        files = {module.path for part in parts for module in part.modules}
        questions = [(proposal.question_id, proposal.question) for proposal in proposals]
        for path in sorted(files):
            questions += self._pack_questions[path]
        return Phase(
            numbers[names[0]],
            phase_id,
            wave,
            names,
            sorted({numbers[name] for name in needed}),
            proposals[0].decision if proposals else "keep",
            [Question(name, text, self._answers.get(name)) for name, text in questions],
            items,
            _check_command(graph.parts[name] for name in needed) if needed else "lintwell doctor",
            _check_command(parts),
            files,
        )

    def work_items(self, findings: Iterable[Finding], complexity: float) -> Iterator[WorkItem]:
        rules = self._project.catalogue.rules
        for finding in findings:
            weight = SEVERITIES.index(finding.severity) + 1
            yield WorkItem(weight * complexity, finding, bool(rules[finding.rule].fix))

    def _items_in(self, part: CodePart) -> Iterator[WorkItem]:
        findings = (finding for module in part.modules for finding in self._findings[module.path])
        return self.work_items(findings, part.complexity_index or 1)


def _waves(graph: PackageGraph) -> dict[tuple[str, ...], int]:
    """Return the wave of each phase's stages: one more than the latest wave that they import."""
    waves: dict[tuple[str, ...], int] = {}
    stage_waves: dict[str, int] = {}
    for names in components(graph.parts, lambda name: graph.imported[name]):  # Imported first.
        earlier = (stage_waves.get(other, 0) for name in names for other in graph.imported[name])
        waves[tuple(sorted(names))] = wave = 1 + max(earlier, default=0)
        stage_waves |= dict.fromkeys(names, wave)
    return waves


def _proposals(phase_id: str, names: Sequence[str], findings: list[Finding]) -> Iterator[_Proposal]:
    """Yield the decisions that a phase's findings call for, the most disruptive first."""
    rules = {finding.rule for finding in findings}
    for name in sorted(f.symbol or "" for f in findings if f.rule == "god-module"):
        yield _Proposal("split", f"split:{name}", f"Along what boundary should {name} be split?")
    if len(names) > 1 and rules & _CYCLE_RULES:
        question = f"Should {join_words(names)} be merged, or their cycle broken?"
        yield _Proposal("merge", f"merge:{phase_id}", question)
    if rules & _LAYERING_RULES:
        question = "Where should the wrongly imported code live?"
        yield _Proposal("mend layering", f"layering:{phase_id}", question)


def _phase_id(names: Sequence[str]) -> str:
    return "+".join(names) if len(names) <= 3 else f"{names[0]}+{short_hash(repr(list(names)))[:6]}"


def _check_command(parts: Iterable[CodePart]) -> str:
    paths = [part.common_path or "." for part in parts]
    return shlex.join(["lintwell", "check", "--no-baseline", *paths])


def _ranked(items: Iterable[WorkItem]) -> list[WorkItem]:
    return sorted(items, key=lambda item: (-item.rank, -item.finding.excess, item.finding.order))
