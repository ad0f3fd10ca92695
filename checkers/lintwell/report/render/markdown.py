"""The report in Markdown, such as for the summary of a CI job."""

from collections.abc import Iterator, Sequence

from lintwell.core.formats.markdown_output import code, table, text
from lintwell.core.model.finding import SEVERITIES, Finding
from lintwell.core.model.score import score_text, shown_score
from lintwell.core.model.section import TextTable
from lintwell.core.model.wording import count
from lintwell.report.advice import shortlist
from lintwell.report.render import phrases
from lintwell.report.render.chapters import chapters_of
from lintwell.report.render.phrases import precise_score
from lintwell.report.report import Report
from lintwell.report.saved_reader import stamp_text
from lintwell.report.trend import Trend

# These keep the report well under the 1 MiB that GitHub allows for a step's summary.
_MAX_LISTED = 200
_MAX_ADVICE = 5
_MAX_ROWS = 15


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
    heading = f"## {code(report.name)}: "
    if report.score is None:
        heading += "no score"
    else:
        heading += f"{shown_score(report.score)}/100, {report.light}"
    if not report.complete:
        heading += ", incomplete"
    if not (before := report.before):
        return heading
    return (
        f"{heading}\n\nSince {before.commit[:10]}: score {precise_score(before.score)} before and "
        f"{precise_score(report.score)} after, {count(len(report.findings), 'new finding')}, "
        f"{len(before.fixed):,} fixed."
    )


def _progress(report: Report) -> Iterator[str]:
    if report.progress:
        yield f"{phrases.progress_line(report)}."
        yield from (f"Warning: {text(warning)}." for warning in report.progress.warnings)


def _categories(report: Report) -> str:
    earlier = dict(report.progress.categories) if report.progress else {}
    if report.before:
        earlier = {category.name: category.score for category in report.before.categories}
    rows = [["Category", *(["Before", "After"] if earlier else ["Score"]), "Findings"]]
    for category in report.categories:
        if category.score is not None:
            before = [precise_score(earlier.get(category.name))] if earlier else []
            rows.append(
                [category.name, *before, precise_score(category.score), f"{category.findings:,}"]
            )
    return table(rows)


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
        for row in figures.parts[:_MAX_ROWS]
    ]
    if rows:
        counts = {kind: phrases.status_counts(n) for kind, n in figures.statuses.items()}
        yield f"### Largest {label.lower()}" if len(figures.parts) > _MAX_ROWS else f"### {label}"
        yield table([heads.split(","), *rows])
        yield f"{label}: {counts['stages']}. Modules: {counts['modules']}."
        yield " ".join(phrases.table_legend(label))


def _chapters(report: Report) -> Iterator[str]:
    for card in report.scorecards:
        if card.kind == "python" and report.lead and report.lead.kind != "python":
            yield f"Python alone scores {shown_score(card.score or 0)}/100, {card.light}."
    for chapter in chapters_of(report):
        if not chapter.is_minor:
            yield f"### {text(chapter.title)}"
            for text_table in chapter.tables:
                yield from _text_table(text_table)


def _text_table(content: TextTable) -> Iterator[str]:
    head = [content.title, *(head.capitalize() for head in content.heads)]
    yield table([head, *(list(map(text, row)) for row in content.rows[:_MAX_LISTED])])
    yield text(content.note)


def _trend(trend: Trend) -> Iterator[str]:
    yield f"### Trend: {phrases.trend_line(trend)}"
    samples = (
        [s.date, code(s.commit[:7]), precise_score(s.score), f"{s.sloc:,}", f"{s.findings:,}"]
        for s in trend.samples
    )
    yield table([["Date", "Commit", "Score", "Lines", "Findings"], *samples])
    spots = ([code(p), f"{n:,}", f"{lost:.2f}"] for p, n, lost in trend.hotspots[:_MAX_ROWS])
    yield table([["Hotspot", "Commits", "Points lost"], *spots])
    yield from map(text, trend.notes)


def _findings(report: Report) -> Iterator[str]:
    if report.findings and (report.before or report.old):
        yield from ("### New findings", _finding_list(report.findings))
    if report.before and report.before.fixed:
        yield from ("### Fixed findings", _finding_list(report.before.fixed))


def _finding_list(findings: Sequence[Finding]) -> str:
    worst_first = sorted(findings, key=lambda finding: -SEVERITIES.index(finding.severity))
    lines = [
        f"- {code(f'{f.path}:{f.line}')} {f.code} {f.rule}: {text(f.message)}"
        for f in worst_first[:_MAX_LISTED]
    ]
    if hidden := len(findings) - len(lines):
        lines.append(f"- and {hidden:,} more")
    return "\n".join(lines)


def _advice(report: Report) -> Iterator[str]:
    if report.recommendations:
        yield "### Fix first"
    yield "\n".join(
        f"{number}. {text(item.title)} (+{item.gain:.1f}, about {item.duration}): "
        + code("{}:{}".format(*item.evidence[0]))
        for number, item in enumerate(shortlist(report.recommendations, _MAX_ADVICE), 1)
    )
