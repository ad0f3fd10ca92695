"""The health report, as data."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from lintwell.core.engine.analysis import Analysis, Result
from lintwell.core.engine.gate import Change
from lintwell.core.model.finding import Finding
from lintwell.core.model.scorecard import RubricHealth
from lintwell.core.model.versions import Version
from lintwell.core.model.wording import count, listing, printable, tally
from lintwell.core.project.paths import is_within
from lintwell.packs.consistency import report as consistency
from lintwell.packs.python.crash.summary import ImportCrash, crashes_behind
from lintwell.packs.python.imports.module_cycles import Tangle
from lintwell.report import coverage
from lintwell.report.actions import tangle_of
from lintwell.report.advice import Recommendation, ranked, recommend
from lintwell.report.assessment import Assessment
from lintwell.report.reconcile import Comparison
from lintwell.report.saved_report import Stamp
from lintwell.report.score import Category, Light, Scorecard, light_of
from lintwell.report.sizes import Band, size_bands
from lintwell.report.stamp import stamp_of
from lintwell.report.table import Table

if TYPE_CHECKING:
    from lintwell.packs.agent_plugins.scorecard.scorecard import PluginHealth
    from lintwell.packs.logseq.scorecard import TemplateHealth
    from lintwell.report.progress import Progress
    from lintwell.report.trend import Trend

_ROLES = {"test": "test module", "generated": "generated module", "stub": "stub"}


class Before(NamedTuple):
    commit: str
    score: float | None
    categories: Sequence[Category]
    fixed: Sequence[Finding]


class Report(NamedTuple):
    name: str
    target: Version | None
    stamp: Stamp
    complete: bool
    findings: Sequence[Finding]
    old: Sequence[Finding]
    """Not listed by `check`, as the baseline or the commit compared with has them. They count."""
    scorecards: Sequence[Scorecard]
    lead: Scorecard | None
    """The one that gives the report its score."""
    plugins: Sequence["PluginHealth"]
    templates: Sequence["TemplateHealth"]
    bands: Sequence[Band]
    table: Table
    crashes: Sequence[ImportCrash]
    tangles: Sequence[Tangle]
    recommendations: Sequence[Recommendation]
    unscored: Mapping[str, int]
    """How many modules of each other role were left out of the score."""
    suppressed: Mapping[str, int]
    switched_off: Sequence[str]
    not_measured: Sequence[str]
    claims: Mapping[str, int]
    unchecked_rules: Sequence[tuple[str, int, str]]
    comparison: Comparison | None
    before: Before | None
    progress: "Progress | None" = None
    trend: "Trend | None" = None

    @property
    def everything(self) -> list[Finding]:
        return Result(list(self.findings), [], old=self.old).everything

    @property
    def rubrics(self) -> list[RubricHealth]:
        return [*self.plugins, *self.templates]

    @property
    def unimportable(self) -> list[str]:
        """The top-level packages that crash on import."""
        return [package for crash in self.crashes for package in crash.packages]

    @property
    def facts(self) -> list[str]:
        modules = sum(band.modules for band in self.bands)
        python = [count(modules, "module"), count(sum(b.sloc for b in self.bands), "source line")]
        skills = sum(len(health.plugin.skills) for health in self.plugins)
        templates = sum(len(health.library.modules) for health in self.templates)
        return [
            *([count(len(self.plugins), "plugin"), count(skills, "skill")] if self.plugins else []),
            *([count(templates, "template module")] if templates else []),
            *(python if modules or not self.rubrics else []),
            count(len(self.findings) + len(self.old), "finding"),
            *([f"Python {self.target}+"] if self.target else []),
        ]

    @property
    def score(self) -> float | None:
        return self.lead and self.lead.score

    @property
    def light(self) -> Light | None:
        return self.lead and self.lead.light

    @property
    def categories(self) -> Sequence[Category]:
        return self.lead.categories if self.lead else ()

    @property
    def notes(self) -> dict[str, str]:
        """What the score leaves out."""
        gaps = Counter(f.rule for f in (*self.findings, *self.old) if f.leaves_a_gap)
        gaps.update("broken plugin" for health in self.plugins if health.is_broken)
        prose = [f"{path}:{line}" for path, line, _ in self.unchecked_rules]
        notes = {
            "Incomplete": tally(gaps),
            "Claims in the docs": tally(self.claims) if any(self.claims.values()) else "",
            "House rules in prose, unchecked": listing(prose, 3) if prose else "",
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
    findings = result.everything
    assessment = Assessment(analysis, findings, place, comparison.foreign if comparison else ())
    ledger, name = assessment.ledger, project.name_of(place)
    sources = ledger.sources
    complete = result.complete and assessment.is_whole and (comparison is None or comparison.agrees)
    crashes = crashes_behind(findings, analysis.views)
    python, lead = _scorecards(assessment, name, crashes, complete=complete)
    tangles = {tangle_of(finding, analysis): None for finding in findings}
    paths = [path for path in project.paths if is_within(path, place)]
    return Report(
        name=name,
        target=project.settings_for(place).target,
        stamp=stamp_of(analysis, place),
        complete=complete,
        findings=result.findings,
        old=result.old,
        scorecards=[*python, *(health.scorecard for health in assessment.rubrics)],
        lead=lead,
        plugins=assessment.plugins,
        templates=assessment.templates,
        bands=size_bands(sources, project),
        table=Table(ledger, place),
        crashes=crashes,
        tangles=sorted(filter(None, tangles), key=lambda tangle: -len(tangle.modules)),
        recommendations=_advice(assessment, crashes, analysis),
        unscored=Counter(sorted(module.role for module in modules if module.role != "source")),
        suppressed=Counter(sorted(finding.rule for finding in result.suppressed)),
        switched_off=coverage.switched_off(sources, analysis),
        not_measured=[
            *(f"cycles through {path} (it cannot be read)" for path in result.unread),
            *project.extras.gaps([place]),
            *coverage.not_measured(sources, paths, analysis),
            *consistency.unmeasured_dependencies(sources, analysis),
        ],
        claims=consistency.count_claims(analysis, place),
        unchecked_rules=consistency.unchecked_rules(analysis),
        comparison=comparison,
        before=change and _before(change, place),
    )


def _scorecards(
    assessment: Assessment, name: str, crashes: Sequence[ImportCrash], *, complete: bool
) -> tuple[list[Scorecard], Scorecard | None]:
    """Python's, if it has one, and the one that leads."""
    scoring = assessment.ledger.whole
    light = _light(scoring.score, crashes, complete=complete)
    python = [Scorecard("python", name, scoring.score, light, scoring.categories)] if light else []
    if not assessment.lead:
        return python, next(iter(python), None)
    card = assessment.lead.scorecard
    is_complete = complete and card.light == "green"
    return python, card._replace(light=_light(card.score, crashes, complete=is_complete))


def _before(change: Change, place: str) -> Before:
    earlier = Assessment(change.past.analysis, change.before.findings, place)
    fixed = [finding for finding in change.fixed if is_within(finding.path, place)]
    return Before(change.past.commit, earlier.score, earlier.categories, fixed)


def _advice(
    assessment: Assessment, crashes: Sequence[ImportCrash], analysis: Analysis
) -> list[Recommendation]:
    """Only what bears on the leading scorecard raises the report's score."""
    ledger = assessment.ledger
    own = {health: health.recommendations for health in assessment.rubrics}
    python = recommend(ledger.findings, crashes, ledger.whole.gain, analysis)
    leading = own.pop(assessment.lead) if assessment.lead else python
    others = (item for items in (python * bool(assessment.lead), *own.values()) for item in items)
    return ranked([*leading, *(item._replace(gain=0) for item in others if item.findings)])


def _light(score: float | None, crashes: Sequence[ImportCrash], *, complete: bool) -> Light | None:
    if score is None:
        return None
    if any(crash.packages for crash in crashes):
        return "red"
    light = light_of(score)
    return "yellow" if light == "green" and not complete else light
