"""The health report, as data."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from lintwell.engine.analysis import Analysis, Result
from lintwell.engine.gate import Change
from lintwell.graph.tangles import Tangle
from lintwell.health import coverage
from lintwell.health.actions import tangle_of
from lintwell.health.advice import Recommendation, recommend
from lintwell.health.crashes import ImportCrash, crashes_behind
from lintwell.health.ledger import Ledger
from lintwell.health.reconcile import Comparison
from lintwell.health.score import Category, Light, Scorecard, light_of
from lintwell.health.sizes import Band, size_bands
from lintwell.health.stamp import stamp_of
from lintwell.health.table import Table
from lintwell.model.finding import Finding
from lintwell.model.saved import Stamp
from lintwell.model.versions import Version
from lintwell.model.wording import count, printable, tally
from lintwell.project.discovery import is_within

if TYPE_CHECKING:
    from lintwell.health.progress import Progress
    from lintwell.health.trend import Trend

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
    comparison: Comparison | None
    before: Before | None
    progress: "Progress | None" = None
    trend: "Trend | None" = None

    @property
    def everything(self) -> list[Finding]:
        return Result(list(self.findings), [], old=self.old).everything

    @property
    def unimportable(self) -> list[str]:
        """The top-level packages that crash on import."""
        return [package for crash in self.crashes for package in crash.packages]

    @property
    def facts(self) -> list[str]:
        return [
            count(sum(band.modules for band in self.bands), "module"),
            count(sum(band.sloc for band in self.bands), "source line"),
            count(len(self.findings) + len(self.old), "finding"),
            *([f"Python {self.target}+"] if self.target else []),
        ]

    @property
    def score(self) -> float | None:
        return self.scorecards[0].score if self.scorecards else None

    @property
    def light(self) -> Light | None:
        return self.scorecards[0].light if self.scorecards else None

    @property
    def categories(self) -> Sequence[Category]:
        return self.scorecards[0].categories if self.scorecards else ()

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
    findings = result.everything
    ledger = Ledger(analysis, findings, place, comparison.foreign if comparison else ())
    sources, scoring = ledger.sources, ledger.whole
    complete = result.complete and (comparison is None or comparison.agrees)
    name = project.name_of(place)
    score = scoring.score
    crashes = crashes_behind(findings, analysis.views)
    light = _light(score, crashes, complete=complete)
    scorecard = Scorecard("python", name, score, light, scoring.categories)
    tangles = {tangle_of(finding, analysis): None for finding in findings}
    paths = [path for path in project.paths if is_within(path, place)]
    return Report(
        name=name,
        target=project.settings_for(place).target,
        stamp=stamp_of(analysis, place),
        complete=complete,
        findings=result.findings,
        old=result.old,
        scorecards=[] if score is None else [scorecard],
        bands=size_bands(sources, project),
        table=Table(ledger, place),
        crashes=crashes,
        tangles=sorted(filter(None, tangles), key=lambda tangle: -len(tangle.modules)),
        recommendations=recommend(ledger.findings, crashes, scoring.gain, analysis),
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
    scoring = Ledger(change.past.analysis, change.before.findings, place).whole
    fixed = [finding for finding in change.fixed if is_within(finding.path, place)]
    return Before(change.past.commit, scoring.score, scoring.categories, fixed)


def _light(score: float | None, crashes: Sequence[ImportCrash], *, complete: bool) -> Light | None:
    if score is None:
        return None
    if any(crash.packages for crash in crashes):
        return "red"
    light = light_of(score)
    return "yellow" if light == "green" and not complete else light
