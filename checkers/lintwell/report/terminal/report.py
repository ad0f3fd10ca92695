"""The health report, on about one screen."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TextIO

from rich.text import Text

from lintwell.core.model.advice import Recommendation
from lintwell.core.model.finding import Finding, Message
from lintwell.core.model.score import Category, light_of, score_text, shown_score
from lintwell.core.model.wording import count, listing, printable, tally
from lintwell.packs.python.crash.summary import ImportCrash
from lintwell.packs.python.imports.module_cycles import ModuleCycle
from lintwell.report.advice import shortlist
from lintwell.report.reconcile import Comparison
from lintwell.report.render import phrases
from lintwell.report.report import Before, Report
from lintwell.report.terminal import chapters, table, trend
from lintwell.report.terminal.screen import WIDTH, Screen, paragraph, wrap

_BAR = 25
_LONGEST_TRACEBACK = 6
_VERDICTS = {"improved": "bold green", "regressed": "bold red", "unchanged": "bold"}


def print_report(report: Report, root: Path, stream: TextIO, *, full: bool = False) -> None:
    screen = Screen(stream, root, full=full)
    screen.show(*_Page(report, screen).sections())


class _Page:
    def __init__(self, report: Report, screen: Screen) -> None:
        self._report = report
        self._screen = screen

    def sections(self) -> list[Iterable[Text]]:
        report, screen = self._report, self._screen
        python = self._categories(), table.parts(report, screen)
        is_led_by_python = not report.lead or report.lead.kind == "python"
        return [
            self._verdict(),
            self._change(report.before),
            self._progress(),
            *(python if is_led_by_python else ()),
            table.neighbours(report, screen),
            self._crashes(),
            self._tangles(),
            self._advice(),
            self._own_findings(),
            *chapters.chapters(report, screen),
            *(() if is_led_by_python else python),
            *self._trend(),
            table.modules(report, screen),
            self._input(report.comparison),
            self._notes(),
        ]

    def _verdict(self) -> Iterator[Text]:
        report = self._report
        verdict = Text(phrases.why_no_score(report))
        if report.score is not None:
            verdict = Text(
                f"{shown_score(report.score)}/100, {report.light}", f"bold {report.light}"
            )
        incomplete = Text("" if report.complete else ", incomplete", "bold red")
        yield Text.assemble((printable(report.name), "bold"), ": ", verdict, incomplete)
        yield Text(", ".join(report.facts), "dim")
        if broken := report.unimportable:
            yield Text(printable(f"{listing(broken)} cannot be imported at all"), "bold red")

    def _progress(self) -> Iterator[Text]:
        if progress := self._report.progress:
            yield from paragraph(phrases.progress_line(self._report), _VERDICTS[progress.verdict])
            if moves := phrases.category_moves(self._report):
                yield from paragraph(f"   {', '.join(moves)}", indent=3)
            yield from self._listed(progress.new)
            for warning in progress.warnings:
                yield from paragraph(f"Warning: {warning}", "yellow")

    def _trend(self) -> Iterator[Iterable[Text]]:
        if found := self._report.trend:
            heading = paragraph(f"Trend: {phrases.trend_line(found)}", "bold")
            notes = (line for note in found.notes for line in paragraph(note, "dim"))
            yield [*heading, *trend.chart(found, self._screen), *notes]
            yield trend.hotspots(found, self._screen)

    def _own_findings(self) -> Iterator[Text]:
        """The close look at one module has room for them."""
        findings = [f for f in self._report.everything if f.path == self._report.stamp.place]
        if findings:
            yield Text("Findings, by line", "bold")
        for finding in self._screen.first(findings, 15):
            yield from paragraph(f"{finding.line:>5} {finding.code} {finding.message}", indent=12)
        yield from self._screen.rest(findings, 15, "finding")

    def _change(self, before: Before | None) -> Iterator[Text]:
        new = self._report.findings
        if before:
            was = "no score" if before.score is None else shown_score(before.score)
            counts = f"{len(new):,} new, {len(before.fixed):,} fixed"
            yield Text(f"Since {before.commit[:10]}, which had {was}: {counts}", "bold")
        elif self._report.old:
            yield Text(f"In the baseline: {len(self._report.old):,}; new: {len(new):,}", "bold")
        if before or self._report.old:
            yield from self._listed(new)

    def _categories(self) -> Iterator[Text]:
        report = self._report
        for card in (card for card in report.scorecards if card.kind == "python"):
            if report.lead and report.lead.kind != "python":
                yield Text(f"Python: {score_text(card.score)}/100, {card.light}", "bold")
            for category in card.categories:
                yield Text.assemble(f"{category.name:<14}", self._bar(category))

    def _bar(self, category: Category) -> Text:
        if category.score is None:
            return Text("not measured", "dim")
        full, empty = "#." if self._screen.is_plain else "█░"
        filled = round(category.score / 100 * _BAR)
        return Text.assemble(
            (full * filled, light_of(category.score)),
            (empty * (_BAR - filled), "dim"),
            (f" {shown_score(category.score):>4}", "bold"),
            (f"   weight {category.weight:>2.0f}   {count(category.findings, 'finding')}", "dim"),
        )

    def _crashes(self) -> Iterator[Text]:
        crashes = self._report.crashes
        if not crashes:
            return
        modules = count(sum(len(crash.entries) for crash in crashes), "module")
        most = 2 if len(crashes) == 2 else 1
        rest = (
            f" (--full shows all {len(crashes)})"
            if self._screen.first(crashes, most) != crashes
            else ""
        )
        heading = f"Import crashes: {len(crashes)}; {modules} cannot be imported first"
        yield Text.assemble((heading, "bold"), (rest, "dim"))
        for crash in self._screen.first(crashes, most):
            yield from self._traceback(crash)

    def _traceback(self, crash: ImportCrash) -> Iterator[Text]:
        yield Text(f"  $ {printable(crash.command)}")
        lines = [
            Text(f"    {self._screen.place(s.unit.path, s.line)}", "cyan") for s in crash.chain
        ]
        if len(lines) > _LONGEST_TRACEBACK and not self._screen.full:
            lines[2:-3] = [Text(f"    ({len(lines) - 5} more)", "dim")]
        yield from lines
        yield from paragraph(f"  {crash.error}", "red", indent=4)

    def _tangles(self) -> Iterator[Text]:
        tangles = self._report.tangles
        if tangles:
            yield Text(f"Import cycles: {len(tangles)}, and where to cut", "bold")
        for tangle in self._screen.first(tangles, 8):
            yield from self._tangle(tangle)
        yield from self._screen.rest(tangles, 8, "cycle")

    def _tangle(self, tangle: ModuleCycle) -> Iterator[Text]:
        label = f"{len(tangle.modules):>4} modules  "
        shown = self._screen.first(tangle.cut, 3 if len(tangle.cut) <= 3 else 1)
        for edge in shown:
            place = self._screen.place(edge.importer.path, edge.statement.line)
            hidden = len(tangle.cut) - len(shown)
            note = f" and {hidden} more (--full)" if hidden else f" -> {edge.imported.name}"
            fits = hidden or self._screen.full or len(label + place + note) <= WIDTH
            yield Text.assemble(label, (place, "cyan"), (printable(note) if fits else "", "dim"))
            label = " " * len(label)

    def _advice(self) -> Iterator[Text]:
        items = self._report.recommendations
        if items:
            yield Text(f"{'Fix first':<{WIDTH - 13}}effort points", "bold")
        for number, item in enumerate(items if self._screen.full else shortlist(items, 5), 1):
            yield from self._recommendation(number, item)

    def _recommendation(self, number: int, item: Recommendation) -> Iterator[Text]:
        screen = self._screen
        first, *rest = wrap(f"{number}. {phrases.advice_title(item)}", WIDTH - 14, indent=3)
        gain = f"{phrases.points(item.gain):>7}"
        yield Text.assemble(
            f"{first:<{WIDTH - 13}}", (f"{item.duration:>6}", "dim"), (gain, "green")
        )
        yield from map(Text, rest)
        places = list(dict.fromkeys(screen.place(path, line) for path, line, _ in item.evidence))
        more = f" and {len(places) - 1:,} more" if screen.first(places, 1) != places else ""
        for place in screen.first(places, 1):
            yield Text.assemble((f"   {place}", "cyan"), (more, "dim"))
        for step in screen.first(item.steps, 0):
            yield from paragraph(f"   {step}", "dim", indent=5)

    def _input(self, comparison: Comparison | None) -> Iterator[Text]:
        if comparison and comparison.stale:
            yield Text(f"Stale in the input: {count(len(comparison.stale), 'finding')}", "bold red")
            yield from self._listed(comparison.stale)
        if comparison and comparison.missing:
            rules = tally(Counter(finding.rule for finding in comparison.missing))
            yield from paragraph(f"Missing from the input: {rules}", "bold red")
            yield from self._listed(comparison.missing)

    def _listed(self, items: Sequence[Finding | Message]) -> Iterator[Text]:
        for item in self._screen.first(items, 5):
            yield Text.assemble(
                (f"   {self._screen.place(item.path, item.line)}", "cyan"), f" {item.code}"
            )
        yield from self._screen.rest(items, 5, "finding")

    def _notes(self) -> Iterator[Text]:
        for label, text in self._report.notes.items():
            yield from paragraph(f"{label}: {text}", "dim")
