"""Prints the health report, the most important first. Without `--full` it has about 40 lines."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TextIO

from rich.text import Text

from lintwell.core.model.finding import Finding, Message
from lintwell.core.model.score import Category, light_of, score_text, shown_score
from lintwell.core.model.wording import count, counts_text, join_words, printable
from lintwell.packs.python.crash.summary import ImportCrash
from lintwell.report.change import Change
from lintwell.report.reconcile import Comparison
from lintwell.report.render import phrases
from lintwell.report.report import Report
from lintwell.report.terminal import chapters, table, trend
from lintwell.report.terminal.advice import advice_lines
from lintwell.report.terminal.screen import Screen, paragraph

_BAR_WIDTH = 25
_MAX_TRACEBACK_LINES = 3
_VERDICT_STYLES = {"improved": "bold green", "regressed": "bold red", "unchanged": "bold"}


def print_report(report: Report, root: Path, stream: TextIO, *, full: bool = False) -> None:
    screen = Screen(stream, root, full=full)
    screen.show(*_ReportLayout(report, screen).sections())


class _ReportLayout:
    def __init__(self, report: Report, screen: Screen) -> None:
        self._report = report
        self._screen = screen

    def sections(self) -> list[Iterable[Text]]:
        report, screen = self._report, self._screen
        python = [self._category_lines(), table.stage_table_lines(report, screen)]
        python_leads = not report.lead or report.lead.kind == "python"
        return [
            self._headline(),
            self._new_finding_lines(report.base),
            self._progress_lines(),
            advice_lines(report.recommendations, screen),
            self._crash_lines(),
            self._cycle_lines(),
            self._single_file_lines(),
            *(python if python_leads else ()),
            table.import_lines(report, screen),
            *chapters.chapter_sections(report, screen),
            *(() if python_leads else python),
            *self._trend_sections(),
            table.module_table_lines(report, screen),
            self._input_mismatch_lines(report.input_comparison),
            self._note_lines(),
        ]

    def _headline(self) -> Iterator[Text]:
        report = self._report
        if report.score is None:
            score = Text(phrases.why_no_score(report))
        else:
            score = Text(f"{shown_score(report.score)}/100, {report.light}", f"bold {report.light}")
        incomplete = Text("" if report.complete else ", incomplete", "bold red")
        yield Text.assemble((printable(report.name), "bold"), ": ", score, incomplete)
        yield Text(", ".join(report.headline_phrases), "dim")
        if broken := report.unimportable_packages:
            yield Text(printable(f"{join_words(broken)} cannot be imported at all"), "bold red")

    def _progress_lines(self) -> Iterator[Text]:
        if progress := self._report.progress:
            style = _VERDICT_STYLES[progress.verdict]
            yield from paragraph(phrases.progress_line(self._report), style)
            if changes := phrases.category_changes(self._report):
                yield from paragraph(f"   {', '.join(changes)}", indent=3)
            yield from self._finding_list(progress.new)
            for warning in progress.warnings:
                yield from paragraph(f"Warning: {warning}", "yellow")

    def _trend_sections(self) -> Iterator[Iterable[Text]]:
        if history := self._report.trend:
            heading = paragraph(f"Trend: {phrases.trend_line(history)}", "bold")
            notes = (line for note in history.notes for line in paragraph(note, "dim"))
            yield [*heading, *trend.chart_lines(history, self._screen), *notes]
            yield trend.hotspot_lines(history, self._screen)

    def _single_file_lines(self) -> Iterator[Text]:
        """Yield the findings, if the report covers a single file."""
        findings = [f for f in self._report.all_findings if f.path == self._report.scope]
        if findings:
            yield Text("Findings, by line", "bold")
        for finding in self._screen.truncate(findings, 15):
            yield from paragraph(f"{finding.line:>5} {finding.code} {finding.message}", indent=12)
        yield from self._screen.more_note(findings, 15, "finding")

    def _new_finding_lines(self, base: Change | None) -> Iterator[Text]:
        new = self._report.findings
        if base:
            was = "no score" if base.score is None else shown_score(base.score)
            counts = f"{len(new):,} new, {len(base.fixed):,} fixed"
            yield Text(f"Since {base.commit[:10]}, which had {was}: {counts}", "bold")
        elif self._report.old:
            yield Text(f"In the baseline: {len(self._report.old):,}; new: {len(new):,}", "bold")
        if base or self._report.old:
            yield from self._finding_list(new)

    def _category_lines(self) -> Iterator[Text]:
        report = self._report
        for card in report.scorecards:
            if card.kind != "python":
                continue
            if report.lead and report.lead.kind != "python":
                yield Text(f"Python: {score_text(card.score)}/100, {card.light}", "bold")
            for category in card.categories:
                yield Text.assemble(f"{category.name:<14}", self._score_bar(category))

    def _score_bar(self, category: Category) -> Text:
        if category.score is None:
            return Text("not measured", "dim")
        full, empty = "#." if self._screen.ascii_only else "█░"
        filled = round(category.score / 100 * _BAR_WIDTH)
        return Text.assemble(
            (full * filled, light_of(category.score)),
            (empty * (_BAR_WIDTH - filled), "dim"),
            (f" {shown_score(category.score):>4}", "bold"),
            (f"   weight {category.weight:>2.0f}   {count(category.findings, 'finding')}", "dim"),
        )

    def _crash_lines(self) -> Iterator[Text]:
        crashes = self._report.crashes
        if not crashes:
            return
        modules = count(sum(len(crash.entries) for crash in crashes), "module")
        shown = self._screen.truncate(crashes, 1)
        hint = f" (--full shows all {len(crashes)})" if len(shown) < len(crashes) else ""
        heading = f"Import crashes: {len(crashes)}; {modules} cannot be imported first"
        yield Text.assemble((heading, "bold"), (hint, "dim"))
        for crash in shown:
            yield from self._traceback_lines(crash)

    def _traceback_lines(self, crash: ImportCrash) -> Iterator[Text]:
        yield Text(f"  $ {printable(crash.command)}")
        positions = [self._screen.position(site.unit.path, site.line) for site in crash.chain]
        lines = [Text(f"    {position}", "cyan") for position in positions]
        if len(lines) > _MAX_TRACEBACK_LINES and not self._screen.full:
            lines[1:-1] = [Text(f"    ({len(lines) - 2} more)", "dim")]
        yield from lines
        yield from paragraph(f"  {crash.error}", "red", indent=4)

    def _cycle_lines(self) -> Iterator[Text]:
        """Without `--full`, the cycles are only among the things to fix."""
        cycles = self._report.cycles if self._screen.full else ()
        if cycles:
            yield Text(f"Import cycles: {len(cycles)}, and where to cut", "bold")
        for cycle in cycles:
            label = f"{len(cycle.modules):>4} modules  "
            for edge in cycle.cut:
                position = self._screen.position(edge.importer.path, edge.statement.line)
                imported = printable(f" -> {edge.imported.name}")
                yield Text.assemble(label, (position, "cyan"), (imported, "dim"))
                label = " " * len(label)

    def _input_mismatch_lines(self, comparison: Comparison | None) -> Iterator[Text]:
        if comparison and comparison.stale:
            yield Text(f"Stale in the input: {count(len(comparison.stale), 'finding')}", "bold red")
            yield from self._finding_list(comparison.stale)
        if comparison and comparison.missing:
            rules = counts_text(Counter(finding.rule for finding in comparison.missing))
            yield from paragraph(f"Missing from the input: {rules}", "bold red")
            yield from self._finding_list(comparison.missing)

    def _finding_list(self, items: Sequence[Finding | Message]) -> Iterator[Text]:
        for item in self._screen.truncate(items, 5):
            position = self._screen.position(item.path, item.line)
            yield Text.assemble((f"   {position}", "cyan"), f" {item.code}")
        yield from self._screen.more_note(items, 5, "finding")

    def _note_lines(self) -> Iterator[Text]:
        for label, text in self._report.notes.items():
            yield from paragraph(f"{label}: {text}", "dim")
