"""A plan of work in phases, in which imported code comes before the code that imports it.

A phase covers one stage, or the stages of a small cycle. Phases of one wave are independent.
"""

import shlex
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Literal, NamedTuple, TypeAlias

from lintwell.core.engine.analysis import Analysis
from lintwell.core.graph.cycles import cheapest_cut, components
from lintwell.core.model.errors import LintwellError
from lintwell.core.model.finding import SEVERITIES, Finding
from lintwell.core.model.wording import join_words
from lintwell.core.project.cache_folder import short_hash
from lintwell.core.project.files import CodeFile
from lintwell.core.project.parts import Part, PartGraph
from lintwell.core.project.project import Project
from lintwell.packs.python.imports.package_graph import all_languages_graph
from lintwell.packs.python.notebooks import NOTEBOOK_SUFFIX
from lintwell.report.saved_report import Stamp
from lintwell.report.stamp import stamp_of

Decision: TypeAlias = Literal["split", "merge", "mend layering", "keep"]
_QuestionsByPath: TypeAlias = Mapping[str, Sequence[tuple[str, str]]]

_MAX_LINES_OF_A_JOINT_PHASE = 5000
_CYCLE_RULES = frozenset({"deferred-cycle", "import-cycle", "package-cycle"})
_LAYERING_RULES = frozenset({"forbidden-import", "imports-test-code", "layer-violation"})


class Question(NamedTuple):
    id: str
    text: str
    answer: str | None


class WorkItem(NamedTuple):
    rank: float
    """The finding's severity times its stage's complexity index."""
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


def make_plan(analysis: Analysis, *, with_business_rules: bool = False) -> Plan:
    project = analysis.project
    result = analysis.check(project.files.values())
    questions = _pack_questions(project) if with_business_rules else {}
    planner = _Planner(analysis, result.findings, questions)
    phases = list(planner.phases())
    planned = {path for phase in phases for path in phase.files}
    rest = planner.work_items((f for f in result.findings if f.path not in planned), complexity=1)
    return Plan(project.name_of(""), stamp_of(analysis, ""), phases, _ranked(rest), result.complete)


def _pack_questions(project: Project) -> _QuestionsByPath:
    questions = defaultdict(list)
    for pack in project.packs:
        if pack.plan_questions:
            for path, name, text in pack.load(pack.plan_questions)(project):
                questions[path].append((name, text))
    return questions


class _Planner:
    def __init__(
        self, analysis: Analysis, findings: Iterable[Finding], questions: _QuestionsByPath
    ) -> None:
        self._project = analysis.project
        self._graph = all_languages_graph(analysis.project)
        self._answers = analysis.project.settings.fix.get("answers", {})
        self._findings: defaultdict[str, list[Finding]] = defaultdict(list)
        for finding in findings:
            self._findings[finding.path].append(finding)
        self._pack_questions = questions
        self._back_edges = set(_edges_to_cut(self._graph))

    def _earlier_stages(self, name: str) -> list[str]:
        imported = self._graph.imported[name]
        return [other for other in imported if (name, other) not in self._back_edges]

    def phases(self) -> Iterator[Phase]:
        waves = _waves(self._graph.parts, self._earlier_stages)
        order = sorted(waves, key=lambda names: (waves[names], names))
        numbers = {name: number for number, names in enumerate(order, 1) for name in names}
        return (self._phase(names, waves[names], numbers) for names in order)

    def _phase(self, names: Sequence[str], wave: int, numbers: Mapping[str, int]) -> Phase:
        graph, phase_id = self._graph, _phase_id(names)
        parts = [graph.parts[name] for name in names]
        needed = sorted(set().union(*map(self._earlier_stages, names)) - set(names))
        items = _ranked(chain.from_iterable(map(self._items_in, parts)))
        proposals = list(_proposals(phase_id, names, [item.finding for item in items]))
        proposals += self._untangling(names[0])
        files = {module.path for part in parts for module in part.modules}
        questions = [(proposal.question_id, proposal.question) for proposal in proposals]
        for path in sorted(files):
            questions += self._pack_questions.get(path, ())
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

    def _untangling(self, name: str) -> Iterator[_Proposal]:
        if later := sorted(imported for importer, imported in self._back_edges if importer == name):
            question = f"How should {name} stop importing {join_words(later)}?"
            yield _Proposal("mend layering", f"untangle:{name}", question)

    def work_items(self, findings: Iterable[Finding], complexity: float) -> Iterator[WorkItem]:
        for finding in findings:
            weight = SEVERITIES.index(finding.severity) + 1
            is_editable = not finding.path.endswith(NOTEBOOK_SUFFIX)
            yield WorkItem(
                weight * complexity, finding, is_editable and self._project.has_fix(finding)
            )

    def _items_in(self, part: Part[CodeFile]) -> Iterator[WorkItem]:
        findings = (finding for module in part.modules for finding in self._findings[module.path])
        return self.work_items(findings, part.complexity_index or 1)


def _edges_to_cut(graph: PartGraph[CodeFile]) -> Iterator[tuple[str, str]]:
    """Yield the imports that point backwards, in each cycle that is too large for one phase."""
    for cycle in graph.cycles:
        if sum(graph.parts[name].source_lines for name in cycle) > _MAX_LINES_OF_A_JOINT_PHASE:
            inside = {edge: n for edge, n in graph.weights.items() if set(edge).issubset(cycle)}
            yield from cheapest_cut(inside)


def _waves(
    stages: Iterable[str], imports_of: Callable[[str], list[str]]
) -> dict[tuple[str, ...], int]:
    """Return the wave of each phase's stages: one more than the latest wave that they import."""
    waves: dict[tuple[str, ...], int] = {}
    stage_waves: dict[str, int] = {}
    for names in components(stages, imports_of):  # Imported first.
        earlier = (stage_waves.get(other, 0) for name in names for other in imports_of(name))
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


def _check_command(parts: Iterable[Part[CodeFile]]) -> str:
    paths = [part.common_path or "." for part in parts]
    return shlex.join(["lintwell", "check", "--no-baseline", *paths])


def _ranked(items: Iterable[WorkItem]) -> list[WorkItem]:
    def sort_key(item: WorkItem) -> tuple[object, ...]:
        finding = item.finding
        return finding.kind != "defect", -item.rank, -finding.excess, finding.order

    return sorted(items, key=sort_key)
