"""One line for each repository, the worst first."""

from collections.abc import Iterator, Sequence
from typing import TextIO

from rich.text import Text

from lintwell.core.model.score import score_text
from lintwell.core.model.wording import count, tally
from lintwell.report.portfolio import Standing, mixed_models, signal_counts
from lintwell.report.terminal.screen import WIDTH, Screen, fitted, paragraph, wrap

_LONGEST_NAME = 26


def print_portfolio(standings: Sequence[Standing], stream: TextIO) -> None:
    total = count(len(standings), "repository", "repositories")
    Screen(stream).show(
        [Text(f"{total}: {tally(signal_counts(standings))}", "bold")],
        _table(standings),
        paragraph(mixed_models(standings), "yellow"),
    )


def _table(standings: Sequence[Standing]) -> Iterator[Text]:
    width = min(
        max(len(name) for name in ["repository", *(s.name for s in standings)]), _LONGEST_NAME
    )
    head = f"signal {'repository':<{width}} score     lines findings  "
    yield Text(f"{head}why", "bold")
    for standing in standings:
        figures = ""
        if standing.findings is not None:
            findings = sum(standing.findings.values())
            figures = f"{score_text(standing.score):>6}{standing.sloc:>10,}{findings:>9,}  "
        # A grey row has no figures, and often a long story.
        start = f"{fitted(standing.name, width)}{figures or ' '}"
        first, *rest = wrap(standing.reason, max(WIDTH - 7 - len(start), 20), indent=0)
        style = "dim" if standing.signal == "grey" else standing.signal
        yield Text.assemble((f"{standing.signal:<7}", style), start, first)
        yield from (Text(" " * (7 + len(start)) + line) for line in rest)
