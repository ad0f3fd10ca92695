"""A table of many repositories, each with the colour (signal) that its own report has."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from lintwell.core.model.finding import SEVERITIES, Finding
from lintwell.core.model.wording import count, join_words
from lintwell.report.saved_report import SavedAdvice, SavedReport, Stamp

Signal: TypeAlias = Literal["red", "yellow", "grey", "green"]
SIGNALS: tuple[Signal, ...] = ("red", "yellow", "grey", "green")
_MAX_ADVICE = 5


class Details(NamedTuple):
    """What the HTML page says about a repository below the table."""

    category_scores: Mapping[str, float | None]
    advice: Sequence[SavedAdvice]
    counts_by_rule: Sequence[tuple[str, int]]
    stamp: Stamp | None


class Standing(NamedTuple):
    """One repository's row. `light` is the colour of its score; `model`, the formula's version."""

    name: str
    source: str
    """The path of the repository or of its saved report."""
    signal: Signal
    reason: str
    score: float | None = None
    light: str | None = None
    sloc: int | None = None
    findings: dict[str, int] | None = None
    """The number of findings of each severity."""
    advice: str | None = None
    model: int | None = None
    details: Details | None = None

    def as_json(self) -> dict[str, Any]:
        row = self._asdict()
        del row["details"]
        return row


def standing_of(name: str, source: str, report: SavedReport) -> Standing:
    counts = Counter(finding.severity for finding in report.findings)
    by_rule = Counter(finding.rule for finding in report.findings).most_common()
    return Standing(
        name,
        source,
        report.light or "grey",
        ", ".join(_reasons(report)),
        report.score,
        report.light,
        report.source_lines,
        {severity: counts[severity] for severity in reversed(SEVERITIES)},
        report.advice[0].title if report.advice else None,
        report.model_version,
        Details(report.category_scores, report.advice[:_MAX_ADVICE], by_rule, report.stamp),
    )


def worst_first(standings: Iterable[Standing]) -> list[Standing]:
    return sorted(
        standings, key=lambda s: (SIGNALS.index(s.signal), s.score or 0, s.name, s.source)
    )


def signal_counts(standings: Iterable[Standing]) -> dict[str, int]:
    counts = Counter(standing.signal for standing in standings)
    return {signal: counts[signal] for signal in SIGNALS if counts[signal]}


def mixed_models_warning(standings: Iterable[Standing]) -> str:
    models = sorted({str(standing.model) for standing in standings if standing.model})
    return f"Scores of models {join_words(models)} do not compare." if len(models) > 1 else ""


def _reasons(report: SavedReport) -> list[str]:
    """Return what a reader should know besides the score, the most serious first."""
    findings = [finding for finding in report.findings if not finding.is_tool_error]
    reasons = []
    if report.unimportable_packages:
        reasons.append(f"{join_words(report.unimportable_packages)} cannot be imported")
    if not report.complete:
        reasons.append("some files could not be checked")
    elif report.score is None:
        reasons.append("nothing to score")
    if crash_count := _crash_count(findings):
        reasons.append(count(crash_count, "import crash", "import crashes"))
    if high_count := sum(finding.severity == "high" for finding in findings):
        reasons.append(count(high_count, "high finding"))
    elif findings:
        reasons.append(count(len(findings), "finding"))
    return reasons or ["no findings"]


def _crash_count(findings: Sequence[Finding]) -> int:
    cycles = {finding.group for finding in findings if finding.rule == "import-crash"}
    failing_paths = {finding.path for finding in findings if finding.data.get("stops_import")}
    return len(cycles) + len(failing_paths)
