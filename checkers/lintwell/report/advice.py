"""Recommendations in a maintainer's order: defects, then hotspots, then the rest.

A *hotspot* is code that is both bad and often changed.
"""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence

from lintwell.core.engine.analysis import Analysis
from lintwell.core.model.advice import (
    OVERHEAD_MINUTES,
    WORKDAY_MINUTES,
    Evidence,
    Recommendation,
    Urgency,
)
from lintwell.core.model.finding import SEVERITIES, Finding
from lintwell.core.model.rule import Rule
from lintwell.core.model.scorecard import PackScorecard
from lintwell.core.model.wording import count, number_text
from lintwell.core.project.history import recent_edit_counts
from lintwell.core.project.project import Project
from lintwell.packs.python.crash.summary import ImportCrash
from lintwell.packs.python.imports.scripts import is_auxiliary
from lintwell.packs.python.modules import Module
from lintwell.report.actions import Action, actions_for
from lintwell.report.score import Scoring

_MIN_TIMES_THE_LIMIT = 1.5
_MIN_COMMITS_OF_A_HOTSPOT = 3
_DISCOUNT = 0.25
_DISCOUNT_FOR_A_REPEAT = 0.5


def recommend(
    findings: Sequence[Finding],
    crashes: Iterable[ImportCrash],
    scoring: Scoring | PackScorecard,
    analysis: Analysis,
) -> list[Recommendation]:
    actions = actions_for(findings, crashes, analysis)
    return best_first(_recommendation(action, scoring, analysis.project) for action in actions)


def advice_for(scorecard: PackScorecard, analysis: Analysis) -> list[Recommendation]:
    fixes = recommend(scorecard.findings, (), scorecard, analysis)
    return best_first([*fixes, *scorecard.improvements()])


def best_first(items: Iterable[Recommendation]) -> list[Recommendation]:
    return sorted(items, key=_rank)


def shortlist(items: Sequence[Recommendation], limit: int) -> list[Recommendation]:
    """Return the best `limit` items, in order. One that is like an earlier one counts for less."""
    chosen: list[Recommendation] = []
    left = list(items)
    while left and len(chosen) < limit:
        best = min(left, key=lambda item: _rank(_after(chosen, item)))
        chosen.append(best)
        left.remove(best)
    return best_first(chosen)


def _rank(item: Recommendation) -> tuple[float, int, float, Evidence, str]:
    priority = SEVERITIES.index(item.priority) if item.urgency >= Urgency.DEFECT else 0
    return -item.urgency, -priority, -item.weight, item.evidence[0], item.title


def _after(chosen: Sequence[Recommendation], item: Recommendation) -> Recommendation:
    """Lower an item for each chosen one that starts with the same verb or is in the same file."""
    verb, path = item.title.split()[0], item.evidence[0].path
    repeats = sum(other.title.split()[0] == verb for other in chosen)
    if repeats and item.urgency == Urgency.DEFECT:  # Or cycles alone would hide every hotspot.
        return item._replace(urgency=Urgency.HOTSPOT, weight=0)
    repeats += sum(other.evidence[0].path == path for other in chosen)
    return item._replace(weight=item.weight * _DISCOUNT_FOR_A_REPEAT**repeats)


def _recommendation(
    action: Action, scoring: Scoring | PackScorecard, project: Project
) -> Recommendation:
    findings, rules = action.findings, project.catalogue.rules
    priority = max((finding.severity for finding in findings), key=SEVERITIES.index)
    commits = project.view(recent_edit_counts)[action.evidence[0].path]
    urgency = max(_urgency(finding, rules[finding.rule]) for finding in findings)
    if not urgency and commits >= _MIN_COMMITS_OF_A_HOTSPOT and any(map(_is_bad, findings)):
        urgency = Urgency.HOTSPOT
    minutes = round(OVERHEAD_MINUTES + action.minutes)
    worth = scoring.burden_of(findings) * _share_that_counts(action, project)
    if urgency >= Urgency.DEFECT:
        weight = len(findings) / minutes
    elif urgency == Urgency.HOTSPOT:
        weight = worth * commits
    else:
        weight = worth * (1 + math.log1p(commits))
    return Recommendation(
        action.title,
        priority,
        scoring.gain_without(findings),
        minutes,
        action.evidence,
        action.steps,
        findings,
        reason=_reason(urgency, findings[0].rule, priority, commits),
        weight=weight,
        value_phrases=list(_value_phrases(findings, rules)),
        urgency=urgency,
    )


def _share_that_counts(action: Action, project: Project) -> float:
    """A chore in many files counts only for its main one. Scripts and mere length count less."""
    paths, main_path = [finding.path for finding in action.findings], action.evidence[0].path
    share = paths.count(main_path) / len(paths)
    if len(set(paths)) > 1:
        share /= max(action.minutes / WORKDAY_MINUTES, 1)
    file = project.code.get(main_path)
    if isinstance(file, Module) and is_auxiliary(file, project):
        share *= _DISCOUNT
    rules = project.catalogue.rules
    if all(_is_merely_long(finding, rules[finding.rule]) for finding in action.findings):
        share *= _DISCOUNT
    return share


def _is_merely_long(finding: Finding, rule: Rule) -> bool:
    """Whether it says that something is too long, and not how to divide it."""
    measures_length = rule.category == "size" or rule.symbol_kind == "module"
    return measures_length and finding.value is not None and not finding.data.get("split")


def _is_bad(finding: Finding) -> bool:
    if finding.value is None:
        return finding.severity == "high"
    return _times_the_limit(finding) >= _MIN_TIMES_THE_LIMIT


def _times_the_limit(finding: Finding) -> float:
    return (finding.value or 0) / (finding.limit or 1)


def _urgency(finding: Finding, rule: Rule) -> Urgency:
    if finding.kind != "defect" or (finding.severity == "low" and not rule.urgent):
        return Urgency.NONE
    if finding.rule == "import-crash" and finding.severity == "high":
        return Urgency.PACKAGE_FAILS
    if finding.rule == "import-crash" or finding.data.get("stops_import"):
        return Urgency.IMPORT_FAILS
    return Urgency.FAILURE if rule.urgent else Urgency.DEFECT


def _reason(urgency: Urgency, rule: str, priority: str, commits: int) -> str:
    if urgency >= Urgency.IMPORT_FAILS:
        return "fails on import"
    if urgency >= Urgency.DEFECT:
        return f"a defect ({rule})"
    changes = f"changed in {count(commits, 'commit')} this year"
    if urgency == Urgency.HOTSPOT:
        return changes
    return f"{priority} severity, {changes}" if commits else f"{priority} severity"


def _value_phrases(findings: Iterable[Finding], rules: Mapping[str, Rule]) -> Iterator[str]:
    for finding in sorted(findings, key=_times_the_limit, reverse=True):
        measure = rules[finding.rule].measure
        if measure and finding.value is not None:
            yield measure.format(value=f"{float(number_text(finding.value)):,.12g}")
