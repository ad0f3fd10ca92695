"""Prints the table of `lintwell portfolio`: a row for each repository, the worst first."""

from collections.abc import Iterator, Sequence
from typing import TextIO

from rich.text import Text

from lintwell.core.model.score import score_text
from lintwell.core.model.wording import count, counts_text
from lintwell.report.portfolio import Standing, mixed_models_warning, signal_counts
from lintwell.report.terminal.screen import WIDTH, Screen, fit_name, paragraph, wrap

_MAX_NAME_WIDTH = 26
_SIGNAL_WIDTH = 7  # The signal is the colour of a repository's own report.


def print_portfolio(standings: Sequence[Standing], stream: TextIO) -> None:
    total = count(len(standings), "repository", "repositories")
    Screen(stream).show(
        [Text(f"{total}: {counts_text(signal_counts(standings))}", "bold")],
        _table_lines(standings),
        paragraph(mixed_models_warning(standings), "yellow"),
    )


def _table_lines(standings: Sequence[Standing]) -> Iterator[Text]:
    names = ["repository", *(standing.name for standing in standings)]
    width = min(max(map(len, names)), _MAX_NAME_WIDTH)
    yield Text(f"signal {'repository':<{width}} score     lines findings  note", "bold")
    for standing in standings:
        figures = ""
        if standing.findings is not None:
            findings = sum(standing.findings.values())
            figures = f"{score_text(standing.score):>6}{standing.sloc:>10,}{findings:>9,}  "
        # A grey row has no figures, and often a long reason.
        start = f"{fit_name(standing.name, width)}{figures or ' '}"
        margin = _SIGNAL_WIDTH + len(start)
        first, *rest = wrap(standing.reason, max(WIDTH - margin, 20), indent=0)
        style = "dim" if standing.signal == "grey" else standing.signal
        yield Text.assemble((f"{standing.signal:<{_SIGNAL_WIDTH}}", style), start, first)
        yield from (Text(" " * margin + line) for line in rest)
