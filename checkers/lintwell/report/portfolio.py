"""Many repositories in one table, in which the worst signal wins."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, TypeAlias

from lintwell.core.model.finding import SEVERITIES
from lintwell.core.model.wording import count, listing
from lintwell.report.saved_report import SavedReport

Signal: TypeAlias = Literal["red", "yellow", "grey", "green"]
SIGNALS: tuple[Signal, ...] = ("red", "yellow", "grey", "green")


class Standing(NamedTuple):
    name: str
    source: str
    """The folder or the saved report."""
    signal: Signal
    reason: str
    score: float | None = None
    light: str | None = None
    sloc: int | None = None
    findings: dict[str, int] | None = None
    """By severity."""
    advice: str | None = None
    model: int | None = None


def standing_of(name: str, source: str, report: SavedReport) -> Standing:
    found = Counter(finding.severity for finding in report.findings)
    signal, reason = min(_signals(report), key=lambda pair: SIGNALS.index(pair[0]))
    return Standing(
        name,
        source,
        signal,
        reason,
        report.score,
        report.light,
        report.source_lines,
        {severity: found[severity] for severity in reversed(SEVERITIES)},
        report.advice,
        report.model,
    )


def worst_first(standings: Iterable[Standing]) -> list[Standing]:
    return sorted(
        standings, key=lambda s: (SIGNALS.index(s.signal), s.score or 0, s.name, s.source)
    )


def signal_counts(standings: Iterable[Standing]) -> dict[str, int]:
    found = Counter(standing.signal for standing in standings)
    return {signal: found[signal] for signal in SIGNALS if found[signal]}


def mixed_models(standings: Iterable[Standing]) -> str:
    """A warning, if there is cause for one."""
    models = sorted({str(standing.model) for standing in standings if standing.model})
    return f"Scores of models {listing(models)} do not compare." if models[1:] else ""


def _signals(report: SavedReport) -> Iterator[tuple[Signal, str]]:
    """Of two with one colour, the earlier says more."""
    findings = [finding for finding in report.findings if not finding.is_tool_error]
    grave = [finding for finding in findings if finding.severity == "high"]
    if crashes := {finding.group for finding in grave if finding.rule == "import-crash"}:
        yield "red", count(len(crashes), "import crash", "import crashes")
    if report.light == "red":
        yield "red", "its score is red"
    if grave:
        yield "red", count(len(grave), "high finding")
    if not report.complete:
        yield ("grey" if report.score is None else "yellow"), "some files could not be checked"
    if report.light == "yellow":
        yield "yellow", "its score is yellow"
    if findings:
        yield "yellow", count(len(findings), "finding")
    yield ("grey", "nothing to score") if report.score is None else ("green", "no findings")
