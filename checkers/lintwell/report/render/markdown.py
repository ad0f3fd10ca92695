"""The report in Markdown, such as for the summary of a CI job."""

from collections.abc import Iterator, Sequence

from lintwell.core.formats.markdown_output import code, table, text
from lintwell.core.model.finding import SEVERITIES, Finding
from lintwell.core.model.score import score_text, shown_score
from lintwell.core.model.section import TextTable
from lintwell.core.model.wording import count
from lintwell.report.advice import shortlist
from lintwell.report.change import Change
from lintwell.report.render import phrases
from lintwell.report.render.chapters import chapters_of
from lintwell.report.render.phrases import precise_score
from lintwell.report.report import Report
from lintwell.report.saved_reader import stamp_text
from lintwell.report.trend import Trend

# These keep the report well under the 1 MiB that GitHub allows for a step's summary.
_MAX_LIST_ITEMS = 200
_MAX_ADVICE = 5
_MAX_TABLE_ROWS = 15


def report_markdown(report: Report, failures: Sequence[str] | None = None) -> str:
    """`failures` are the reasons why a job fails, where new findings are not the only ones."""
    blocks = list(_project_blocks(report))
    if report.base:
        fold = "<details><summary>The whole project</summary>"
        blocks = [*_change_blocks(report, report.base, failures), fold, *blocks, "</details>"]
    return "\n\n".join(filter(None, [*blocks, f"<!-- {stamp_text(report.stamp)} -->"])) + "\n"


def _change_blocks(report: Report, change: Change, failures: Sequence[str] | None) -> Iterator[str]:
    if failures is None:
        failures = [count(change.failing_count, "new finding")] if change.failing_count else []
    yield f"## lintwell fails: {text('; '.join(failures))}" if failures else "## lintwell passes"
    yield (
        f"Since {change.commit[:10]}: score {precise_score(change.score)} before and "
        f"{precise_score(report.score)} after, {count(len(report.findings), 'new finding')}, "
        f"{len(change.fixed):,} fixed."
    )
    lists = {
        "What it broke": [cause for cause in change.causes if cause.kind == "defect"],
        "What it made worse": [cause for cause in change.causes if cause.kind != "defect"],
        "What it fixed": change.fixed,
    }
    for title, findings in lists.items():
        if findings:
            yield from (f"### {title}", _finding_list(findings))
    if edges := change.new_stage_imports[:_MAX_LIST_ITEMS]:
        yield "### New imports between stages"
        yield "\n".join(f"- {code(stage)} now imports {code(other)}" for stage, other in edges)


def _project_blocks(report: Report) -> Iterator[str]:
    yield _heading(report)
    yield from _progress_blocks(report)
    yield _category_table(report)
    if report.findings and report.old and not report.base:
        yield from ("### New findings", _finding_list(report.findings))
    yield from _advice_blocks(report)
    yield from _package_table_blocks(report)
    yield from _pack_chapter_blocks(report)
    if report.trend:
        yield from _trend_blocks(report.trend)
    yield "  \n".join(f"{label}: {text(note)}" for label, note in report.notes.items())


def _heading(report: Report) -> str:
    score = (
        "no score" if report.score is None else f"{shown_score(report.score)}/100, {report.light}"
    )
    return f"## {code(report.name)}: {score}{'' if report.complete else ', incomplete'}"


def _progress_blocks(report: Report) -> Iterator[str]:
    if report.progress:
        yield f"{phrases.progress_line(report)}."
        yield from (f"Warning: {text(warning)}." for warning in report.progress.warnings)


def _category_table(report: Report) -> str:
    earlier = dict(report.progress.categories) if report.progress else {}
    if report.base:
        earlier = {category.name: category.score for category in report.base.categories}
    score_headings = ["Before", "After"] if earlier else ["Score"]
    rows = [["Category", *score_headings, "Findings"]]
    for category in report.categories:
        if category.score is not None:
            before = [precise_score(earlier.get(category.name))] if earlier else []
            after = precise_score(category.score)
            rows.append([category.name, *before, after, f"{category.findings:,}"])
    return table(rows)


def _package_table_blocks(report: Report) -> Iterator[str]:
    parts, label = report.table.part_rows, phrases.parts_label(report)
    heads = "Name,Score,State,Size,Index,Lines,Classes,Members per class,Fan-in,Fan-out"
    rows = [
        [
            code(row.name),
            score_text(row.score),
            row.status,
            row.band or "",
            f"{row.complexity_index or 0:.1f}",
            f"{row.sloc:,}",
            "" if row.classes is None else f"{row.classes:,}",
            "" if row.classes is None else f"{row.members_per_class or 0:.1f}",
            f"{row.fan_in}",
            f"{row.fan_out}",
        ]
        for row in parts[:_MAX_TABLE_ROWS]
    ]
    if rows:
        counts = {k: phrases.status_counts_text(n) for k, n in report.table.status_counts.items()}
        yield f"### Largest {label.lower()}" if len(rows) < len(parts) else f"### {label}"
        yield table([heads.split(","), *rows])
        yield f"{label}: {counts['stages']}. Modules: {counts['modules']}."
        yield " ".join(phrases.table_legend(label))


def _pack_chapter_blocks(report: Report) -> Iterator[str]:
    for card in report.scorecards:
        if card.kind == "python" and report.lead and report.lead.kind != "python":
            yield f"Python alone scores {shown_score(card.score or 0)}/100, {card.light}."
    for chapter in chapters_of(report):
        if not chapter.is_minor:
            yield f"### {text(chapter.title)}"
            for text_table in chapter.tables:
                yield from _text_table_blocks(text_table)


def _text_table_blocks(content: TextTable) -> Iterator[str]:
    head = [content.title, *(head.capitalize() for head in content.headings)]
    yield table([head, *(list(map(text, row)) for row in content.rows[:_MAX_LIST_ITEMS])])
    yield text(content.note)


def _trend_blocks(trend: Trend) -> Iterator[str]:
    yield f"### Trend: {phrases.trend_line(trend)}"
    samples = (
        [s.date, code(s.commit[:7]), precise_score(s.score), f"{s.sloc:,}", f"{s.findings:,}"]
        for s in trend.samples
    )
    yield table([["Date", "Commit", "Score", "Lines", "Findings"], *samples])
    spots = ([code(p), f"{n:,}", f"{lost:.2f}"] for p, n, lost in trend.hotspots[:_MAX_TABLE_ROWS])
    yield table([["Hotspot", "Commits", "Points lost"], *spots])
    yield from map(text, trend.notes)


def _finding_list(findings: Sequence[Finding]) -> str:
    worst_first = sorted(findings, key=lambda finding: -SEVERITIES.index(finding.severity))
    lines = [
        f"- {code(f'{f.path}:{f.line}')} {f.code} {f.rule}: {text(f.message)}"
        for f in worst_first[:_MAX_LIST_ITEMS]
    ]
    if hidden := len(findings) - len(lines):
        lines.append(f"- and {hidden:,} more")
    return "\n".join(lines)


def _advice_blocks(report: Report) -> Iterator[str]:
    if report.recommendations:
        yield "### Fix first"
    yield "\n".join(
        f"{number}. {text(item.title)} ({item.reason}; +{item.gain:.1f}, about {item.duration}): "
        + code("{}:{}".format(*item.evidence[0]))
        for number, item in enumerate(shortlist(report.recommendations, _MAX_ADVICE), 1)
    )
