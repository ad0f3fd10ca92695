"""The health report, as data."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from lintwell.core.engine.analysis import Analysis, Result
from lintwell.core.engine.extras import unchecked_files
from lintwell.core.engine.gate import ChangeSinceBase
from lintwell.core.model.advice import Recommendation
from lintwell.core.model.finding import Finding
from lintwell.core.model.score import Category, Light, Scorecard, light_of
from lintwell.core.model.scorecard import PackScorecard
from lintwell.core.model.section import Section
from lintwell.core.model.versions import Version
from lintwell.core.model.wording import count, printable, tally
from lintwell.core.pack import all_packs
from lintwell.core.project.paths import is_within
from lintwell.packs.python.crash.summary import ImportCrash, crashes_behind
from lintwell.packs.python.imports.module_cycles import ModuleCycle
from lintwell.packs.python.modules import Modules
from lintwell.report import coverage
from lintwell.report.actions import tangle_of
from lintwell.report.advice import advice_for, ranked, recommend
from lintwell.report.assessment import Assessment
from lintwell.report.progress import Progress
from lintwell.report.reconcile import Comparison
from lintwell.report.saved_report import Stamp
from lintwell.report.sizes import Band, size_bands
from lintwell.report.stamp import stamp_of
from lintwell.report.table import Table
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
    advice_by_scorecard: Mapping[PackScorecard, Sequence[Recommendation]]
    """The packs' own scorecards, each with its recommendations."""
    sections: Sequence[Section]
    bands: Sequence[Band]
    table: Table
    crashes: Sequence[ImportCrash]
    tangles: Sequence[ModuleCycle]
    recommendations: Sequence[Recommendation]
    unscored: Mapping[str, int]
    """How many modules of each other role were left out of the score."""
    suppressed: Mapping[str, int]
    switched_off: Sequence[str]
    not_measured: Sequence[str]
    comparison: Comparison | None
    before: Before | None
    progress: Progress | None = None
    trend: Trend | None = None

    @property
    def everything(self) -> list[Finding]:
        return Result(list(self.findings), [], old=self.old).everything

    @property
    def unimportable(self) -> list[str]:
        """The top-level packages that crash on import."""
        return [package for crash in self.crashes for package in crash.packages]

    @property
    def facts(self) -> list[str]:
        facts = [phrase for section in self.sections for phrase in section.counts]
        modules = sum(band.modules for band in self.bands)
        if modules or not self.advice_by_scorecard:
            facts.append(count(modules, "module"))
            facts.append(count(sum(band.sloc for band in self.bands), "source line"))
        facts.append(count(len(self.findings) + len(self.old), "finding"))
        if self.target:
            facts.append(f"Python {self.target}+")
        return facts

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
        gaps = Counter(f.rule for f in (*self.findings, *self.old) if f.is_tool_error)
        of_packs: dict[str, str] = {}
        for section in self.sections:
            gaps.update(section.incomplete)
            of_packs.update(section.notes)
        notes = {
            "Incomplete": tally(gaps),
            **of_packs,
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
    change: ChangeSinceBase | None = None,
) -> Report:
    """`result` holds the findings within `place`, a file or folder of the project."""
    project = analysis.project
    modules = [module for module in project.view(Modules).all if is_within(module.path, place)]
    findings = result.everything
    assessment = Assessment(analysis, findings, place, comparison.foreign if comparison else ())
    ledger, name = assessment.python, project.name_of(place)
    sources = ledger.sources
    complete = (
        result.complete and assessment.is_complete and (comparison is None or comparison.agrees)
    )
    crashes = crashes_behind(findings, analysis.project)
    python, lead = _scorecards(assessment, name, crashes, complete=complete)
    tangles = {tangle_of(finding, analysis): None for finding in findings}
    advice = {card: advice_for(card, analysis) for card in assessment.pack_scorecards}
    sections = list(_sections(analysis, place, assessment, advice))
    return Report(
        name=name,
        target=project.configuration.settings_for(place).target,
        stamp=stamp_of(analysis, place),
        complete=complete,
        findings=result.findings,
        old=result.old,
        scorecards=[*python, *(card.scorecard for card in assessment.pack_scorecards)],
        lead=lead,
        advice_by_scorecard=advice,
        sections=sections,
        bands=size_bands(sources, project),
        table=Table(ledger, place),
        crashes=crashes,
        tangles=sorted(filter(None, tangles), key=lambda tangle: -len(tangle.modules)),
        recommendations=_advice(assessment, advice, crashes, analysis),
        unscored=Counter(sorted(module.role for module in modules if module.role != "source")),
        suppressed=Counter(sorted(finding.rule for finding in result.suppressed)),
        switched_off=coverage.switched_off(sources, analysis),
        not_measured=list(_not_measured(analysis, result, place, sections)),
        comparison=comparison,
        before=change and _before(change, place),
    )


def _sections(
    analysis: Analysis,
    place: str,
    assessment: Assessment,
    advice: Mapping[PackScorecard, list[Recommendation]],
) -> Iterator[Section]:
    """A pack that is switched off is asked too, so that its keys are always in the JSON."""
    for pack in all_packs():
        if pack.section:
            own = {card: advice[card] for card in assessment.by_pack.get(pack.name, ())}
            yield pack.load(pack.section)(analysis, place, own)


def _not_measured(
    analysis: Analysis, result: Result, place: str, sections: Sequence[Section]
) -> Iterator[str]:
    project = analysis.project
    for path in result.unread:
        yield f"cycles through {path} (it cannot be read)"
    yield from unchecked_files(project, [place], all_packs())
    paths = [path for path in project.paths if is_within(path, place)]
    yield from coverage.not_measured(project.view(Modules).sources_within(place), paths, analysis)
    for section in sections:
        yield from section.not_measured


def _scorecards(
    assessment: Assessment, name: str, crashes: Sequence[ImportCrash], *, complete: bool
) -> tuple[list[Scorecard], Scorecard | None]:
    """Python's, if it has one, and the one that leads."""
    scoring = assessment.python.whole
    light = _light(scoring.score, crashes, complete=complete)
    python = [Scorecard("python", name, scoring.score, light, scoring.categories)] if light else []
    if not assessment.lead:
        return python, next(iter(python), None)
    card = assessment.lead.scorecard
    is_complete = complete and card.light == "green"
    return python, card._replace(light=_light(card.score, crashes, complete=is_complete))


def _before(change: ChangeSinceBase, place: str) -> Before:
    earlier = Assessment(change.base.analysis, change.before.findings, place)
    fixed = [finding for finding in change.fixed if is_within(finding.path, place)]
    return Before(change.base.commit, earlier.score, earlier.categories, fixed)


def _advice(
    assessment: Assessment,
    advice_by_scorecard: Mapping[PackScorecard, list[Recommendation]],
    crashes: Sequence[ImportCrash],
    analysis: Analysis,
) -> list[Recommendation]:
    """Only what bears on the leading scorecard raises the report's score."""
    ledger = assessment.python
    own = dict(advice_by_scorecard)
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
