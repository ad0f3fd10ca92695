"""Recommendations in a maintainer's order: defects, then hotspots, then the rest.

A *hotspot* is code that is both bad and often changed.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from lintwell.core.engine.analysis import Analysis
from lintwell.core.model.advice import OVERHEAD_MINUTES, WORKDAY_MINUTES, Recommendation, Urgency
from lintwell.core.model.finding import SEVERITIES, Finding
from lintwell.core.model.rule import Rule
from lintwell.core.model.scorecard import PackScorecard
from lintwell.core.model.wording import count, number_text
from lintwell.core.project.history import recent_edit_counts
from lintwell.core.project.project import Project
from lintwell.packs.python.crash.summary import ImportCrash
from lintwell.report.actions import Action, actions_for

_MAX_OF_A_KIND = {Urgency.DEFECT: 1, Urgency.PACKAGE_FAILS: math.inf}
_USUAL_MAX_OF_A_KIND = 2
_WORTH_OF_A_SPLIT_WITH_NO_PLAN = 0.25
_MIN_TIMES_THE_LIMIT = 1.5
_MIN_COMMITS_OF_A_HOTSPOT = 3


def recommend(
    findings: Sequence[Finding],
    crashes: Iterable[ImportCrash],
    gain_without: Callable[[Sequence[Finding]], float],
    analysis: Analysis,
) -> list[Recommendation]:
    actions = actions_for(findings, crashes, analysis)
    project = analysis.project
    return best_first(_recommendation(a, gain_without(a.findings), project) for a in actions)


def advice_for(scorecard: PackScorecard, analysis: Analysis) -> list[Recommendation]:
    fixes = recommend(scorecard.findings, (), scorecard.gain_without, analysis)
    return best_first([*fixes, *scorecard.improvements()])


def best_first(items: Iterable[Recommendation]) -> list[Recommendation]:
    def sort_key(item: Recommendation) -> tuple[object, ...]:
        priority = SEVERITIES.index(item.priority)
        first_priority = priority if item.urgency >= Urgency.DEFECT else 0
        return -item.urgency, -first_priority, -item.weight, -priority, item.evidence[0], item.title

    return sorted(items, key=sort_key)


def shortlist(items: Sequence[Recommendation], limit: int) -> list[Recommendation]:
    """Return the best `limit` items, in order. Avoid many of one kind, or about one file."""
    kinds: Counter[tuple[str, Urgency]] = Counter()
    paths: set[str] = set()
    preferred: list[int] = []
    repeats: list[int] = []
    for index, item in enumerate(items):
        kind, path = (item.title.partition(" ")[0], item.urgency), item.evidence[0].path
        is_full = kinds[kind] >= _MAX_OF_A_KIND.get(item.urgency, _USUAL_MAX_OF_A_KIND)
        if is_full or (path in paths and item.urgency < Urgency.DEFECT):
            repeats.append(index)
            continue
        preferred.append(index)
        kinds[kind] += 1
        paths.add(path)
    return [items[index] for index in sorted((preferred + repeats)[:limit])]


def _recommendation(action: Action, gain: float, project: Project) -> Recommendation:
    findings, rules = action.findings, project.catalogue.rules
    priority = max((finding.severity for finding in findings), key=SEVERITIES.index)
    commits = project.view(recent_edit_counts)[action.evidence[0].path]
    urgency = max(_urgency(finding, rules[finding.rule]) for finding in findings)
    if not urgency and commits >= _MIN_COMMITS_OF_A_HOTSPOT and any(map(_is_bad, findings)):
        urgency = Urgency.HOTSPOT
    minutes = round(OVERHEAD_MINUTES + action.minutes)
    if urgency >= Urgency.DEFECT:
        weight = len(findings) / minutes
    elif urgency == Urgency.HOTSPOT:
        weight = _worth(action, gain) * commits
    else:
        weight = _worth(action, gain) * (1 + math.log1p(commits))
    return Recommendation(
        action.title,
        priority,
        gain,
        minutes,
        action.evidence,
        action.steps,
        findings,
        reason=_reason(urgency, priority, commits),
        weight=weight,
        value_phrases=list(_value_phrases(findings, rules)),
        urgency=urgency,
    )


def _worth(action: Action, gain: float) -> float:
    """Return the gain, less for a chore that is spread over many files or a split with no plan."""
    paths = [finding.path for finding in action.findings]
    worth = gain * paths.count(action.evidence[0].path) / len(paths)
    if len(set(paths)) > 1:
        worth /= max(action.minutes / WORKDAY_MINUTES, 1)
    if any(finding.data.get("obstacle") for finding in action.findings):
        worth *= _WORTH_OF_A_SPLIT_WITH_NO_PLAN
    return worth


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


def _reason(urgency: Urgency, priority: str, commits: int) -> str:
    if urgency >= Urgency.IMPORT_FAILS:
        return "fails on import"
    if urgency >= Urgency.DEFECT:
        return "a defect"
    changes = f"changed in {count(commits, 'commit')} this year"
    if urgency == Urgency.HOTSPOT:
        return changes
    return f"{priority} severity, {changes}" if commits else f"{priority} severity"


def _value_phrases(findings: Iterable[Finding], rules: Mapping[str, Rule]) -> Iterator[str]:
    for finding in sorted(findings, key=_times_the_limit, reverse=True):
        measure = rules[finding.rule].measure
        if measure and finding.value is not None:
            yield measure.format(value=f"{float(number_text(finding.value)):,.12g}")
