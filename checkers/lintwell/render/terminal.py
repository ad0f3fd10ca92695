"""The report for people: one screen, at 80 columns, with or without colour."""

import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import TextIO, TypeVar

from rich.console import Console
from rich.text import Text

from lintwell.graph.tangles import Tangle
from lintwell.health.advice import Recommendation
from lintwell.health.crashes import ImportCrash
from lintwell.health.reconcile import Comparison
from lintwell.health.report import Before, Report
from lintwell.health.score import Category, light_of, shown_score
from lintwell.model.finding import Finding, Message
from lintwell.model.wording import count, listing, printable, tally
from lintwell.render.lines import shown_path

T = TypeVar("T")

_WIDTH = 80
_BAR = 25
_LEFT_COLUMN = 35
_STAGE_NAME = 21
_LONGEST_TRACEBACK = 6


def print_report(report: Report, root: Path, stream: TextIO, *, full: bool = False) -> None:
    console = Console(file=stream, highlight=False, soft_wrap=True)
    page = _Page(report, root, full=full, plain=console.options.ascii_only)
    sections = [lines for section in page.sections() if (lines := list(section))]
    with console.capture() as captured:  # rich would answer a closed pipe by exiting with 1.
        for position, lines in enumerate(sections):
            for line in [Text(), *lines] if position else lines:
                line.rstrip()
                console.print(line)
    stream.write(captured.get())


class _Page:
    def __init__(self, report: Report, root: Path, *, full: bool, plain: bool) -> None:
        self._report = report
        self._root = root
        self._full = full
        self._filled, self._empty = "#." if plain else "█░"

    def sections(self) -> list[Iterable[Text]]:
        return [
            self._verdict(),
            self._change(self._report.before),
            self._categories(),
            self._sizes(),
            self._crashes(),
            self._tangles(),
            self._advice(),
            self._input(self._report.comparison),
            self._notes(),
        ]

    def _verdict(self) -> Iterator[Text]:
        report = self._report
        verdict = Text("no score, as there is no Python source to measure")
        if report.score is not None:
            verdict = Text(
                f"{shown_score(report.score)}/100, {report.light}", f"bold {report.light}"
            )
        incomplete = Text("" if report.complete else ", incomplete", "bold red")
        yield Text.assemble((printable(report.name), "bold"), ": ", verdict, incomplete)
        facts = [
            count(sum(band.modules for band in report.bands), "module"),
            count(sum(band.sloc for band in report.bands), "source line"),
            count(len(report.findings) + len(report.old), "finding"),
            *([f"Python {report.target}+"] if report.target else []),
        ]
        yield Text(", ".join(facts), "dim")
        if broken := [package for crash in report.crashes for package in crash.packages]:
            yield Text(printable(f"{listing(broken)} cannot be imported at all"), "bold red")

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
        for scorecard in self._report.scorecards:
            for category in scorecard.categories:
                yield Text.assemble(f"{category.name:<14}", self._bar(category))

    def _bar(self, category: Category) -> Text:
        if category.score is None:
            return Text("not measured", "dim")
        filled = round(category.score / 100 * _BAR)
        return Text.assemble(
            (self._filled * filled, light_of(category.score)),
            (self._empty * (_BAR - filled), "dim"),
            (f" {shown_score(category.score):>4}", "bold"),
            (f"   weight {category.weight:>2.0f}   {count(category.findings, 'finding')}", "dim"),
        )

    def _sizes(self) -> Iterator[Text]:
        if not self._report.scorecards:
            return
        rows = zip_longest(self._bands(), self._stages(), fillvalue="")
        for position, (left, right) in enumerate(rows):
            yield Text(f"{left:<{_LEFT_COLUMN}}{right}", "" if position else "bold")

    def _bands(self) -> Iterator[str]:
        bands = self._report.bands
        total = sum(band.sloc for band in bands)
        yield f"{'Module size':<19}modules lines"
        for band in bands:
            top = bands[-2].up_to if band.up_to is None else band.up_to
            label = f"{band.name:<8}{'>' if band.up_to is None else '<='} {top:,.0f}"
            yield f"{label:<19}{band.modules:>7,}{band.sloc / total:>6.0%}"

    def _stages(self) -> Iterator[str]:
        yield f"{'Largest stages':<{_STAGE_NAME}}  index   lines findings"
        for stage in self._first(self._report.stages, 4):
            name = printable(stage.name)
            if len(name) > _STAGE_NAME:
                name = f"..{name[2 - _STAGE_NAME :]}"
            figures = f"{stage.complexity_index:>7.1f}{stage.sloc:>8,}{stage.findings:>9,}"
            yield f"{name:<{_STAGE_NAME}}{figures}"

    def _crashes(self) -> Iterator[Text]:
        crashes = self._report.crashes
        if not crashes:
            return
        modules = count(sum(len(crash.entries) for crash in crashes), "module")
        most = 2 if len(crashes) == 2 else 1
        rest = (
            f" (--full shows all {len(crashes)})" if self._first(crashes, most) != crashes else ""
        )
        heading = f"Import crashes: {len(crashes)}; {modules} cannot be imported first"
        yield Text.assemble((heading, "bold"), (rest, "dim"))
        for crash in self._first(crashes, most):
            yield from self._traceback(crash)

    def _traceback(self, crash: ImportCrash) -> Iterator[Text]:
        yield Text(f"  $ {printable(crash.command)}")
        lines = [Text(f"    {self._place(s.unit.path, s.line)}", "cyan") for s in crash.chain]
        if len(lines) > _LONGEST_TRACEBACK and not self._full:
            lines[2:-3] = [Text(f"    ({len(lines) - 5} more)", "dim")]
        yield from lines
        yield from (Text(line, "red") for line in _wrap(f"  {printable(crash.error)}", indent=4))

    def _tangles(self) -> Iterator[Text]:
        tangles = self._report.tangles
        if tangles:
            yield Text(f"Import cycles: {count(len(tangles), 'tangle')}, and where to cut", "bold")
        for tangle in self._first(tangles, 8):
            yield from self._tangle(tangle)
        yield from self._rest(tangles, 8, "tangle")

    def _tangle(self, tangle: Tangle) -> Iterator[Text]:
        label = f"{len(tangle.modules):>4} modules  "
        shown = self._first(tangle.cut, 3 if len(tangle.cut) <= 3 else 1)
        for edge in shown:
            place = self._place(edge.importer.path, edge.statement.line)
            hidden = len(tangle.cut) - len(shown)
            note = f" and {hidden} more (--full)" if hidden else f" -> {edge.imported.name}"
            fits = hidden or self._full or len(label + place + note) <= _WIDTH
            yield Text.assemble(label, (place, "cyan"), (printable(note) if fits else "", "dim"))
            label = " " * len(label)

    def _advice(self) -> Iterator[Text]:
        if self._report.recommendations:
            yield Text(f"{'Fix first':<{_WIDTH - 6}}points", "bold")
        items = self._report.recommendations
        if not self._full:  # Leave room for other advice than crashes that few will meet.
            spare = [item for item in items if item.urgency == 1][2:]
            items = sorted(items, key=spare.__contains__)
        for number, item in enumerate(self._first(items, 5), 1):
            yield from self._recommendation(number, item)

    def _recommendation(self, number: int, item: Recommendation) -> Iterator[Text]:
        values = [f.message.rpartition(" (")[2][:-1] for f in item.findings if f.value is not None]
        title = printable(item.title) + (f" ({', '.join(values[:2])})" if values else "")
        first, *rest = _wrap(f"{number}. {title}", _WIDTH - 7, indent=3)
        gain = f"+{item.gain:.1f}" if item.gain >= 0.05 else ""
        yield Text.assemble(f"{first:<{_WIDTH - 6}}", (f"{gain:>6}", "green"))
        yield from map(Text, rest)
        yield Text(f"   {self._place(item.path, item.line)}", "cyan")

    def _input(self, comparison: Comparison | None) -> Iterator[Text]:
        if comparison and comparison.stale:
            yield Text(f"Stale in the input: {count(len(comparison.stale), 'finding')}", "bold red")
            yield from self._listed(comparison.stale)
        if comparison and comparison.missing:
            rules = tally(Counter(finding.rule for finding in comparison.missing))
            for line in _wrap(f"Missing from the input: {rules}"):
                yield Text(line, "bold red")
            yield from self._listed(comparison.missing)

    def _listed(self, items: Sequence[Finding | Message]) -> Iterator[Text]:
        for item in self._first(items, 5):
            yield Text.assemble(
                (f"   {self._place(item.path, item.line)}", "cyan"), f" {item.code}"
            )
        yield from self._rest(items, 5, "finding")

    def _notes(self) -> Iterator[Text]:
        for label, text in self._report.notes.items():
            yield from (Text(line, "dim") for line in _wrap(f"{label}: {text}"))

    def _place(self, path: str, line: int) -> str:
        return f"{shown_path(path, self._root)}:{line}"

    def _first(self, items: Sequence[T], most: int) -> Sequence[T]:
        return items if self._full else items[:most]

    def _rest(self, items: Sequence[T], most: int, noun: str) -> Iterator[Text]:
        if hidden := len(items) - len(self._first(items, most)):
            yield Text(f"   and {count(hidden, f'more {noun}')} (--full)", "dim")


def _wrap(text: str, width: int = _WIDTH, indent: int = 2) -> list[str]:
    return textwrap.wrap(text, width, subsequent_indent=" " * indent, break_on_hyphens=False)
