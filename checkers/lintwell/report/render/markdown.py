"""The report in Markdown, as for a job's summary."""

from collections.abc import Iterator, Sequence

from lintwell.core.formats.markdown_output import code, table, text
from lintwell.core.model.finding import SEVERITIES, Finding
from lintwell.core.model.score import score_text, shown_score
from lintwell.core.model.section import TextTable
from lintwell.core.model.wording import count
from lintwell.report.advice import shortlist
from lintwell.report.render import phrases
from lintwell.report.render.chapters import chapters_of
from lintwell.report.render.phrases import exact
from lintwell.report.report import Report
from lintwell.report.saved_reader import stamp_text
from lintwell.report.trend import Trend

# With these, it stays well under the 1 MiB that GitHub takes for a step's summary.
_MOST_LISTED = 200
_MOST_ADVICE = 5
_MOST_ROWS = 15


def report_markdown(report: Report) -> str:
    blocks = [
        _heading(report),
        *_progress(report),
        _categories(report),
        *_findings(report),
        *_advice(report),
        *_parts(report),
        *_chapters(report),
        *(_trend(report.trend) if report.trend else ()),
        "  \n".join(f"{label}: {text(note)}" for label, note in report.notes.items()),
        f"<!-- {stamp_text(report.stamp)} -->",
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _heading(report: Report) -> str:
    verdict = (
        "no score" if report.score is None else f"{shown_score(report.score)}/100, {report.light}"
    )
    heading = f"## {code(report.name)}: {verdict}{'' if report.complete else ', incomplete'}"
    if not (before := report.before):
        return heading
    return (
        f"{heading}\n\nSince {before.commit[:10]}: score {exact(before.score)} before and "
        f"{exact(report.score)} after, {count(len(report.findings), 'new finding')}, "
        f"{len(before.fixed):,} fixed."
    )


def _progress(report: Report) -> Iterator[str]:
    if report.progress:
        yield f"{phrases.progress_line(report)}."
        yield from (f"Warning: {text(warning)}." for warning in report.progress.warnings)


def _categories(report: Report) -> str:
    earlier = dict(report.progress.categories) if report.progress else {}
    earlier = {c.name: c.score for c in report.before.categories} if report.before else earlier
    rows = [
        ["Category", "Before", "After" if earlier else "Score", "Findings"],
        *(
            [c.name, exact(earlier.get(c.name)), exact(c.score), f"{c.findings:,}"]
            for c in report.categories
            if c.score is not None
        ),
    ]
    return table(rows if earlier else [row[:1] + row[2:] for row in rows])


def _parts(report: Report) -> Iterator[str]:
    figures, label = report.table, phrases.parts_label(report)
    heads = "Name,Score,State,Size,Index,Lines,Classes,Members per class,Fan-in,Fan-out"
    rows = [
        [
            code(row.name),
            score_text(row.score),
            row.status,
            row.band or "",
            f"{row.complexity_index or 0:.1f}",
            f"{row.sloc:,}",
            f"{row.classes or 0:,}",
            f"{row.members_per_class or 0:.1f}",
            f"{row.fan_in}",
            f"{row.fan_out}",
        ]
        for row in figures.parts[:_MOST_ROWS]
    ]
    if rows:
        counts = {kind: phrases.status_counts(found) for kind, found in figures.statuses.items()}
        yield f"### {f'Largest {label.lower()}' if figures.parts[_MOST_ROWS:] else label}"
        yield table([heads.split(","), *rows])
        yield f"{label}: {counts['stages']}. Modules: {counts['modules']}."


def _chapters(report: Report) -> Iterator[str]:
    for card in report.scorecards:
        if card.kind == "python" and report.lead and report.lead.kind != "python":
            yield f"Python alone scores {shown_score(card.score or 0)}/100, {card.light}."
    for chapter in (chapter for chapter in chapters_of(report) if not chapter.is_minor):
        yield f"### {text(chapter.title)}"
        yield from (block for sheet in chapter.tables for block in _sheet(sheet))


def _sheet(sheet: TextTable) -> Iterator[str]:
    head = [sheet.title, *(head.capitalize() for head in sheet.heads)]
    yield table([head, *(list(map(text, row)) for row in sheet.rows[:_MOST_LISTED])])
    yield text(sheet.note)


def _trend(trend: Trend) -> Iterator[str]:
    yield f"### Trend: {phrases.trend_line(trend)}"
    samples = (
        [
            s.date,
            code(s.commit[:7]),
            exact(s.score),
            f"{s.sloc:,}",
            f"{s.findings:,}",
        ]
        for s in trend.samples
    )
    yield table([["Date", "Commit", "Score", "Lines", "Findings"], *samples])
    spots = ([code(p), f"{n:,}", f"{lost:.2f}"] for p, n, lost in trend.hotspots[:_MOST_ROWS])
    yield table([["Hotspot", "Commits", "Points lost"], *spots])
    yield from map(text, trend.notes)


def _findings(report: Report) -> Iterator[str]:
    if report.findings and (report.before or report.old):
        yield from ("### New findings", _listed(report.findings))
    if report.before and report.before.fixed:
        yield from ("### Fixed findings", _listed(report.before.fixed))


def _listed(findings: Sequence[Finding]) -> str:
    gravest = sorted(findings, key=lambda finding: -SEVERITIES.index(finding.severity))
    lines = [
        f"- {code(f'{f.path}:{f.line}')} {f.code} {f.rule}: {text(f.message)}"
        for f in gravest[:_MOST_LISTED]
    ]
    hidden = len(findings) - len(lines)
    return "\n".join([*lines, *([f"- and {hidden:,} more"] if hidden else [])])


def _advice(report: Report) -> Iterator[str]:
    if report.recommendations:
        yield "### Fix first"
    yield "\n".join(
        f"{number}. {text(item.title)} (+{item.gain:.1f}, about {item.duration}): "
        + code("{}:{}".format(*item.evidence[0]))
        for number, item in enumerate(shortlist(report.recommendations, _MOST_ADVICE), 1)
    )
