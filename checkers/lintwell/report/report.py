"""The health report, as data. Its scope is the file or folder that it covers, or "" for all."""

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
from lintwell.core.model.wording import count, counts_text, printable
from lintwell.core.pack import all_packs
from lintwell.core.project.paths import is_within
from lintwell.packs.python.crash.summary import ImportCrash, crashes_behind
from lintwell.packs.python.imports.module_cycles import ModuleCycle
from lintwell.packs.python.lookup.unimportable import packages_stopped_by
from lintwell.packs.python.modules import Modules
from lintwell.report import coverage
from lintwell.report.actions import reported_cycle
from lintwell.report.advice import advice_for, best_first, recommend
from lintwell.report.assessment import Assessment
from lintwell.report.change import Change, change_within
from lintwell.report.language_section import language_section
from lintwell.report.progress import Progress
from lintwell.report.reconcile import Comparison
from lintwell.report.saved_report import Stamp
from lintwell.report.sizes import Band, size_bands
from lintwell.report.stamp import stamp_of
from lintwell.report.table import Table
from lintwell.report.trend import Trend

_NOUN_BY_ROLE = {"test": "test module", "generated": "generated module"}


class Report(NamedTuple):
    name: str
    oldest_python: Version | None
    stamp: Stamp
    complete: bool
    findings: Sequence[Finding]
    old: Sequence[Finding]
    """The findings that the baseline or the base commit has too. They still lower the score."""
    scorecards: Sequence[Scorecard]
    lead: Scorecard | None
    """The scorecard that gives the report its score."""
    advice_by_scorecard: Mapping[PackScorecard, Sequence[Recommendation]]
    sections: Sequence[Section]
    size_bands: Sequence[Band]
    table: Table
    crashes: Sequence[ImportCrash]
    unimportable_packages: Sequence[str]
    """The top-level packages whose import is certain to fail."""
    cycles: Sequence[ModuleCycle]
    recommendations: Sequence[Recommendation]
    unscored_modules_by_role: Mapping[str, int]
    suppressed_by_rule: Mapping[str, int]
    rules_switched_off: Sequence[str]
    not_measured: Sequence[str]
    input_comparison: Comparison | None
    base: Change | None
    progress: Progress | None = None
    trend: Trend | None = None

    @property
    def scope(self) -> str:
        return self.stamp.place

    @property
    def all_findings(self) -> list[Finding]:
        return Result(list(self.findings), [], old=self.old).all_findings

    @property
    def headline_phrases(self) -> list[str]:
        phrases = [phrase for section in self.sections for phrase in section.counts]
        module_count = sum(band.modules for band in self.size_bands)
        if module_count or not self.advice_by_scorecard:
            phrases.append(count(module_count, "module"))
        lines = sum(band.sloc for band in self.size_bands)
        lines += sum(card.line_count for card in self.advice_by_scorecard)
        phrases.append(count(lines, "source line"))
        phrases.append(count(len(self.findings) + len(self.old), "finding"))
        if self.oldest_python and (module_count or not self.advice_by_scorecard):
            phrases.append(f"Python {self.oldest_python}+")
        return phrases

    @property
    def score(self) -> float | None:
        return self.lead.score if self.lead else None

    @property
    def light(self) -> Light | None:
        return self.lead.light if self.lead else None

    @property
    def categories(self) -> Sequence[Category]:
        return self.lead.categories if self.lead else ()

    @property
    def notes(self) -> dict[str, str]:
        """Notes on what the score leaves out, by label."""
        gaps = Counter(f.rule for f in (*self.findings, *self.old) if f.is_tool_error)
        pack_notes: dict[str, str] = {}
        for section in self.sections:
            gaps.update(section.incomplete)
            pack_notes.update(section.notes)
        roles = self.unscored_modules_by_role.items()
        unscored = [count(number, _NOUN_BY_ROLE.get(role, role)) for role, number in roles]
        notes = {
            "Incomplete": counts_text(gaps),
            **pack_notes,
            "Not measured": ", ".join(self.not_measured),
            "Not scored": ", ".join(unscored),
            "Suppressed": counts_text(self.suppressed_by_rule),
            "Switched off": ", ".join(self.rules_switched_off),
        }
        return {label: printable(text) for label, text in notes.items() if text}


def make_report(
    analysis: Analysis,
    result: Result,
    scope: str = "",
    comparison: Comparison | None = None,
    change: ChangeSinceBase | None = None,
) -> Report:
    """Return the report on `scope`. `result` must hold only the findings within it."""
    project = analysis.project
    modules = [module for module in project.view(Modules).all if is_within(module.path, scope)]
    findings = result.all_findings
    lint_messages = comparison.from_other_linters if comparison else ()
    assessment = Assessment(analysis, findings, scope, lint_messages)
    sources, name = assessment.python.sources, project.name_of(scope)
    complete = (
        result.complete and assessment.is_complete and (comparison is None or comparison.agrees)
    )
    crashes = crashes_behind(findings, project)
    unimportable = {package for crash in crashes for package in crash.packages}
    unimportable.update(packages_stopped_by(findings, project))
    python, lead = _scorecards(assessment, name, broken=bool(unimportable), complete=complete)
    cycles = dict.fromkeys(reported_cycle(finding, analysis) for finding in findings)
    advice = {card: advice_for(card, analysis) for card in assessment.pack_scorecards}
    sections = list(_pack_sections(analysis, scope, assessment, advice))
    return Report(
        name=name,
        oldest_python=project.configuration.settings_for(scope).target,
        stamp=stamp_of(analysis, scope),
        complete=complete,
        findings=result.findings,
        old=result.old,
        scorecards=[*python, *(card.scorecard for card in assessment.pack_scorecards)],
        lead=lead,
        advice_by_scorecard=advice,
        sections=sections,
        size_bands=size_bands(sources, project),
        table=Table(assessment.python, scope, sections),
        crashes=crashes,
        unimportable_packages=sorted(unimportable),
        cycles=sorted(filter(None, cycles), key=lambda cycle: -len(cycle.modules)),
        recommendations=_all_advice(assessment, advice, crashes, analysis),
        unscored_modules_by_role=Counter(sorted(m.role for m in modules if m.role != "source")),
        suppressed_by_rule=Counter(sorted(finding.rule for finding in result.suppressed)),
        rules_switched_off=coverage.default_rules_switched_off(sources, analysis),
        not_measured=list(_unmeasured_phrases(analysis, result, scope, sections)),
        input_comparison=comparison,
        base=change_within(scope, change, result.findings, analysis) if change else None,
    )


def _pack_sections(
    analysis: Analysis,
    scope: str,
    assessment: Assessment,
    advice: Mapping[PackScorecard, list[Recommendation]],
) -> Iterator[Section]:
    for pack in all_packs():
        cards = assessment.cards_by_pack.get(pack.name, ())
        if pack.section and (cards or not pack.scorecards):
            yield pack.load(pack.section)(analysis, scope, {card: advice[card] for card in cards})
        else:
            yield Section(json=pack.empty_json)
    for codebase, language_cards in assessment.cards_by_codebase.items():
        yield language_section(codebase, language_cards, analysis, scope)


def _unmeasured_phrases(
    analysis: Analysis, result: Result, scope: str, sections: Sequence[Section]
) -> Iterator[str]:
    project = analysis.project
    for path in result.unreadable_paths:
        yield f"cycles through {path} (it cannot be read)"
    yield from unchecked_files(project, [scope], all_packs())
    paths = [path for path in project.paths if is_within(path, scope)]
    sources = project.view(Modules).sources_within(scope)
    yield from coverage.unmeasured_phrases(sources, paths, analysis)
    yield from coverage.unread_notebook_phrases(project, scope)
    for section in sections:
        yield from section.not_measured


def _scorecards(
    assessment: Assessment, name: str, *, broken: bool, complete: bool
) -> tuple[list[Scorecard], Scorecard | None]:
    """Return Python's scorecard, if any, in a list, and the leading scorecard."""
    scoring = assessment.python.overall
    light = _light(scoring.score, broken=broken, complete=complete)
    python = [Scorecard("python", name, scoring.score, light, scoring.categories)] if light else []
    if not assessment.lead:
        return python, next(iter(python), None)
    card = assessment.lead.scorecard
    is_complete = complete and card.light == "green"
    return python, card._replace(light=_light(card.score, broken=broken, complete=is_complete))


def _all_advice(
    assessment: Assessment,
    advice_by_scorecard: Mapping[PackScorecard, list[Recommendation]],
    crashes: Sequence[ImportCrash],
    analysis: Analysis,
) -> list[Recommendation]:
    """Rank all advice. Only advice for the leading scorecard raises the report's score."""
    python = assessment.python
    python_advice = recommend(python.findings, crashes, python.overall, analysis)
    leading, others = python_advice, []
    if assessment.lead:
        leading, others = advice_by_scorecard[assessment.lead], python_advice
    for card, advice in advice_by_scorecard.items():
        if card is not assessment.lead:
            others += advice
    return best_first([*leading, *(item._replace(gain=0) for item in others if item.findings)])


def _light(score: float | None, *, broken: bool, complete: bool) -> Light | None:
    """Return the score's colour, made worse by a broken package or an incomplete run."""
    if score is None:
        return None
    if broken:
        return "red"
    light = light_of(score)
    return "yellow" if light == "green" and not complete else light
