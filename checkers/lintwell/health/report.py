"""The health report, as data."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from lintwell.engine.analysis import Analysis, Result
from lintwell.engine.gate import Change
from lintwell.graph.tangles import Tangle
from lintwell.health import coverage
from lintwell.health.advice import Recommendation, recommend, tangle_of
from lintwell.health.crashes import ImportCrash, crashes_behind
from lintwell.health.reconcile import Comparison
from lintwell.health.score import LINT, Category, Light, Scorecard, Scoring, light_of
from lintwell.health.sizes import Band, Stage, rank_stages, size_bands
from lintwell.model.finding import Finding
from lintwell.model.versions import Version
from lintwell.model.wording import count, printable, tally
from lintwell.project.discovery import is_within
from lintwell.project.files import Module
from lintwell.project.project import Project

_ROLES = {"test": "test module", "generated": "generated module", "stub": "stub"}


class Before(NamedTuple):
    commit: str
    score: float | None
    categories: Sequence[Category]
    fixed: Sequence[Finding]


class Report(NamedTuple):
    name: str
    target: Version | None
    model: int
    complete: bool
    findings: Sequence[Finding]
    old: Sequence[Finding]
    """Not listed by `check`, as the baseline or the commit compared with has them. They count."""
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
    before: Before | None

    @property
    def score(self) -> float | None:
        return self.scorecards[0].score if self.scorecards else None

    @property
    def light(self) -> Light | None:
        return self.scorecards[0].light if self.scorecards else None

    @property
    def notes(self) -> dict[str, str]:
        """What the score leaves out."""
        gaps = Counter(f.rule for f in (*self.findings, *self.old) if f.leaves_a_gap)
        notes = {
            "Incomplete": tally(gaps),
            "Not measured": ", ".join(self.not_measured),
            "Not scored": ", ".join(count(n, _ROLES[role]) for role, n in self.unscored.items()),
            "Suppressed": tally(self.suppressed),
            "Switched off": ", ".join(self.switched_off),
        }
        return {label: printable(text) for label, text in notes.items() if text}


def make_report(
    analysis: Analysis,
    result: Result,
    place: str = "",
    comparison: Comparison | None = None,
    change: Change | None = None,
) -> Report:
    """`result` holds the findings within `place`, a file or folder of the project."""
    project = analysis.project
    modules = [module for module in project.modules if is_within(module.path, place)]
    sources = _sources(project, place)
    findings = result.everything
    scored = _scored(findings, project)
    scoring = _scoring(analysis, sources, scored, comparison)
    complete = result.complete and (comparison is None or comparison.agrees)
    settings = project.settings_for(place)
    name = place or settings.name or project.root.name
    score = scoring.score
    crashes = crashes_behind(findings, analysis.views)
    light = _light(score, crashes, complete=complete)
    scorecard = Scorecard("python", name, score, light, scoring.categories)
    tangles = {tangle_of(finding, analysis): None for finding in findings}
    paths = [path for path in project.paths if is_within(path, place)]
    return Report(
        name=name,
        target=settings.target,
        model=project.catalogue.table("scores/python")["version"],
        complete=complete,
        findings=result.findings,
        old=result.old,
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
        before=change and _before(change, place),
    )


def _before(change: Change, place: str) -> Before:
    analysis = change.past.analysis
    sources = _sources(analysis.project, place)
    findings = [finding for finding in change.before.findings if is_within(finding.path, place)]
    scoring = _scoring(analysis, sources, _scored(findings, analysis.project), None)
    fixed = [finding for finding in change.fixed if is_within(finding.path, place)]
    return Before(change.past.commit, scoring.score, scoring.categories, fixed)


def _sources(project: Project, place: str) -> list[Module]:
    return [module for module in project.sources if is_within(module.path, place)]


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
