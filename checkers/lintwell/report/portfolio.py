"""A table of many repositories, each with the colour (signal) of its worst problem."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, TypeAlias

from lintwell.core.model.finding import SEVERITIES
from lintwell.core.model.wording import count, join_words
from lintwell.report.saved_report import SavedReport

Signal: TypeAlias = Literal["red", "yellow", "grey", "green"]
SIGNALS: tuple[Signal, ...] = ("red", "yellow", "grey", "green")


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


def standing_of(name: str, source: str, report: SavedReport) -> Standing:
    counts = Counter(finding.severity for finding in report.findings)
    signal, reason = min(_signals_with_reasons(report), key=lambda pair: SIGNALS.index(pair[0]))
    return Standing(
        name,
        source,
        signal,
        reason,
        report.score,
        report.light,
        report.source_lines,
        {severity: counts[severity] for severity in reversed(SEVERITIES)},
        report.first_advice_title,
        report.model_version,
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


def _signals_with_reasons(report: SavedReport) -> Iterator[tuple[Signal, str]]:
    """Yield every signal that applies. Within a colour, the most telling reason is first."""
    findings = [finding for finding in report.findings if not finding.is_tool_error]
    severe = [finding for finding in findings if finding.severity == "high"]
    if crashes := {finding.group for finding in severe if finding.rule == "import-crash"}:
        yield "red", count(len(crashes), "import crash", "import crashes")
    if report.light == "red":
        yield "red", "its score is red"
    if severe:
        yield "red", count(len(severe), "high finding")
    if not report.complete:
        yield ("grey" if report.score is None else "yellow"), "some files could not be checked"
    if report.light == "yellow":
        yield "yellow", "its score is yellow"
    if findings:
        yield "yellow", count(len(findings), "finding")
    yield ("grey", "nothing to score") if report.score is None else ("green", "no findings")
