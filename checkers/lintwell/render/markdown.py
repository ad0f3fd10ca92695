"""The report in Markdown, as for a job's summary. What comes from files stays text."""

import re
from collections.abc import Iterator, Sequence

from lintwell.health.report import Report
from lintwell.health.score import shown_score
from lintwell.model.finding import SEVERITIES, Finding
from lintwell.model.wording import count, printable

# With these, it stays well under the 1 MiB that GitHub takes for a step's summary.
_MOST_LISTED = 200
_LONGEST_TEXT = 400
_MOST_ADVICE = 5


def report_markdown(report: Report) -> str:
    blocks = [
        _heading(report),
        _table(report),
        *_findings(report),
        *_advice(report),
        "  \n".join(f"{label}: {_text(text)}" for label, text in report.notes.items()),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _heading(report: Report) -> str:
    verdict = (
        "no score" if report.score is None else f"{shown_score(report.score)}/100, {report.light}"
    )
    heading = f"## {_code(report.name)}: {verdict}{'' if report.complete else ', incomplete'}"
    if not (before := report.before):
        return heading
    return (
        f"{heading}\n\nSince {before.commit[:10]}: score {_score(before.score)} before and "
        f"{_score(report.score)} after, {count(len(report.findings), 'new finding')}, "
        f"{len(before.fixed):,} fixed."
    )


def _table(report: Report) -> str:
    earlier = {c.name: c.score for c in report.before.categories} if report.before else {}
    measured = [c for card in report.scorecards for c in card.categories if c.score is not None]
    rows = [
        ["Category", "Before", "After" if earlier else "Score", "Findings"],
        ["---", *["---:"] * 3],
        *(
            [c.name, _score(earlier.get(c.name)), _score(c.score), f"{c.findings:,}"]
            for c in measured
        ),
    ]
    shown = rows if earlier else [row[:1] + row[2:] for row in rows]
    return "\n".join(f"| {' | '.join(row)} |" for row in shown if measured)


def _findings(report: Report) -> Iterator[str]:
    if report.findings and (report.before or report.old):
        yield from ("### New findings", _listed(report.findings))
    if report.before and report.before.fixed:
        yield from ("### Fixed findings", _listed(report.before.fixed))


def _listed(findings: Sequence[Finding]) -> str:
    gravest = sorted(findings, key=lambda finding: -SEVERITIES.index(finding.severity))
    lines = [
        f"- {_code(f'{f.path}:{f.line}')} {f.code} {f.rule}: {_text(f.message)}"
        for f in gravest[:_MOST_LISTED]
    ]
    hidden = len(findings) - len(lines)
    return "\n".join([*lines, *([f"- and {hidden:,} more"] if hidden else [])])


def _advice(report: Report) -> Iterator[str]:
    if report.recommendations:
        yield "### Fix first"
    yield "\n".join(
        f"{number}. {_text(item.title)} (+{item.gain:.1f}): {_code(f'{item.path}:{item.line}')}"
        for number, item in enumerate(report.recommendations[:_MOST_ADVICE], 1)
    )


def _score(score: float | None) -> str:
    return "none" if score is None else f"{score:.1f}"


def _text(text: str) -> str:
    """Quoted parts become code, and so does each word that Markdown or GitHub could act on."""
    parts = re.split(r"(`[^`]+`)", _shortened(text))
    pieces = [
        piece for n, part in enumerate(parts) for piece in ([part] if n % 2 else part.split())
    ]
    joined = " ".join(
        piece if _is_inert(piece) else _code(piece.strip("`") or piece) for piece in pieces
    )
    return re.sub(r"` ([,.:;)])(?= |$)", r"`\1", joined)


def _is_inert(word: str) -> bool:
    return bool(re.fullmatch(r"\(?[^\W_]*(?:[-',][^\W_]+|(?<=\d)\.\d+)*\)?[,.:;]?|-?>", word))


def _code(text: str) -> str:
    text = _shortened(text)
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"


def _shortened(text: str) -> str:
    text = printable(text)
    return text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}..."
