"""The health report, as data."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from lintwell.engine.analysis import Analysis, Result
from lintwell.graph.tangles import Tangle
from lintwell.health import coverage
from lintwell.health.advice import Recommendation, recommend, tangle_of
from lintwell.health.crashes import ImportCrash, crashes_behind
from lintwell.health.reconcile import Comparison
from lintwell.health.score import LINT, Light, Scorecard, Scoring, light_of
from lintwell.health.sizes import Band, Stage, rank_stages, size_bands
from lintwell.model.finding import Finding
from lintwell.model.versions import Version
from lintwell.project.discovery import is_within
from lintwell.project.files import Module
from lintwell.project.project import Project


class Report(NamedTuple):
    name: str
    target: Version | None
    model: int
    complete: bool
    findings: Sequence[Finding]
    scorecards: Sequence[Scorecard]
    bands: Sequence[Band]
    stages: Sequence[Stage]
    crashes: Sequence[ImportCrash]
    tangles: Sequence[Tangle]
    recommendations: Sequence[Recommendation]
    unscored: Mapping[str, int]
    """How many modules of each other role were left out of the score."""
    suppressed: Mapping[str, int]
    switched_off: Sequence[str]
    not_measured: Sequence[str]
    comparison: Comparison | None

    @property
    def score(self) -> float | None:
        return self.scorecards[0].score if self.scorecards else None

    @property
    def light(self) -> Light | None:
        return self.scorecards[0].light if self.scorecards else None


def make_report(
    analysis: Analysis, result: Result, place: str = "", comparison: Comparison | None = None
) -> Report:
    """`result` holds the findings within `place`, a file or folder of the project."""
    project = analysis.project
    modules = [module for module in project.modules if is_within(module.path, place)]
    sources = [module for module in modules if module.role == "source"]
    scored = _scored(result.findings, project)
    scoring = _scoring(analysis, sources, scored, comparison)
    complete = result.complete and (comparison is None or comparison.agrees)
    settings = project.settings_for(place)
    name = place or settings.name or project.root.name
    score = scoring.score
    crashes = crashes_behind(result.findings, analysis.views)
    light = _light(score, crashes, complete=complete)
    scorecard = Scorecard("python", name, score, light, scoring.categories)
    tangles = {tangle_of(finding, analysis): None for finding in result.findings}
    paths = [path for path in project.paths if is_within(path, place)]
    return Report(
        name=name,
        target=settings.target,
        model=project.catalogue.table("scores/python")["version"],
        complete=complete,
        findings=result.findings,
        scorecards=[] if score is None else [scorecard],
        bands=size_bands(sources, analysis),
        stages=rank_stages(sources, scored, analysis),
        crashes=crashes,
        tangles=sorted(filter(None, tangles), key=lambda tangle: -len(tangle.modules)),
        recommendations=recommend(scored, crashes, scoring, analysis),
        unscored=Counter(sorted(module.role for module in modules if module.role != "source")),
        suppressed=Counter(sorted(finding.rule for finding in result.suppressed)),
        switched_off=coverage.switched_off(sources, analysis),
        not_measured=[
            *(f"cycles through {path} (it cannot be read)" for path in result.unread),
            *coverage.not_measured(sources, paths, analysis),
        ],
        comparison=comparison,
    )


def _scored(findings: Sequence[Finding], project: Project) -> list[Finding]:
    return [f for f in findings if f.leaves_a_gap or project.files[f.path].role == "source"]


def _scoring(
    analysis: Analysis,
    sources: Sequence[Module],
    findings: Sequence[Finding],
    comparison: Comparison | None,
) -> Scoring:
    lines = coverage.measured_lines(sources, analysis)
    lines[LINT] = sum(module.summary.source_lines for module in sources)
    paths = {module.path for module in sources}
    lint = sum(message.path in paths for message in comparison.foreign) if comparison else 0
    project = analysis.project
    return Scoring(project.catalogue, findings, lines, project.settings.weights, lint)


def _light(score: float | None, crashes: Sequence[ImportCrash], *, complete: bool) -> Light | None:
    if score is None:
        return None
    if any(crash.packages for crash in crashes):
        return "red"
    light = light_of(score)
    return "yellow" if light == "green" and not complete else light
