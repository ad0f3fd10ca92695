"""The report's section on other languages: their scorecards, stages and areas on the map."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from lintwell.core.engine.analysis import Analysis
from lintwell.core.model.finding import Finding
from lintwell.core.model.project_map import Area, Row, status_of
from lintwell.core.model.section import Chapter, Section
from lintwell.core.model.wording import count
from lintwell.core.project.codebase import Codebase
from lintwell.core.project.files import CodeFile
from lintwell.core.project.parts import Part, PartGraph, main_language
from lintwell.report.language_scorecard import LanguageScorecard, scoring_of
from lintwell.report.project_map import build_map, paths_outside


def language_section(
    codebase: Codebase, cards: Sequence[LanguageScorecard], analysis: Analysis, scope: str
) -> Section:
    rows = _Rows(cards, analysis)
    areas, stage_rows = [], []
    for files, graph in codebase.stage_graphs(scope):
        whole = Part(main_language(files), files)
        inside = build_map(graph, codebase.graph_inside, rows.row)
        areas.append(Area(rows.row(whole, graph), (), None, paths_outside(graph, whole), inside))
        stage_rows += [stage.row for stage in inside.areas]
    return Section(
        counts=[count(len(card.lines_by_path), f"{card.name} file") for card in cards],
        chapters=[Chapter(card.name, (), card) for card in cards],
        areas=areas,
        stage_rows=stage_rows,
        not_measured=list(codebase.not_measured(scope)),
    )


class _Rows:
    def __init__(self, cards: Sequence[LanguageScorecard], analysis: Analysis) -> None:
        self._analysis = analysis
        self._findings: Mapping[str, list[Finding]] = defaultdict(list)
        self._losses: Counter[str] = Counter()
        for card in cards:
            self._losses.update(card.losses)
            for finding in card.findings:
                self._findings[finding.path].append(finding)

    def row(self, part: Part[CodeFile], graph: PartGraph[CodeFile]) -> Row:
        findings = [finding for file in part.modules for finding in self._findings[file.path]]
        score = scoring_of(part.modules, findings, self._analysis).score
        return Row(
            name=part.name,
            path=part.common_path,
            sloc=part.source_lines,
            modules=len(part.modules),
            findings=len(findings),
            score=score,
            status=status_of(score, findings),
            points_lost=sum(self._losses[file.path] for file in part.modules),
            complexity_index=part.complexity_index,
            fan_in=len(graph.importers[part.name]),
            fan_out=len(graph.imported[part.name]),
        )
