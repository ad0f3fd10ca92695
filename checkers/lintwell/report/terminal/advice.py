"""The terminal report's list of what to fix first."""

import re
from collections.abc import Iterator, Sequence

from rich.text import Text

from lintwell.core.model.advice import Recommendation
from lintwell.report.advice import shortlist
from lintwell.report.render.phrases import gain_text
from lintwell.report.terminal.screen import WIDTH, Screen, paragraph, wrap

_MAX_ITEMS = 5
_TEXT_WIDTH = WIDTH - len("effort points")


def advice_lines(items: Sequence[Recommendation], screen: Screen) -> Iterator[Text]:
    shown = items if screen.full else shortlist(items, _MAX_ITEMS)
    if items:
        hint = f" (--full shows all {len(items):,})" if len(shown) < len(items) else ""
        heading = Text.assemble(("Fix first", "bold"), (hint, "dim"))
        heading.truncate(_TEXT_WIDTH, pad=True)
        yield heading.append("effort points", "bold")
    for number, item in enumerate(shown, 1):
        yield from _title_lines(number, item, screen)
        yield from _reason_lines(item)
        if screen.full:
            yield from _detail_lines(item, screen)


def _title_lines(number: int, item: Recommendation, screen: Screen) -> Iterator[Text]:
    """Yield the title, with the position at which to start in place of the file's name."""
    path, line, _ = item.evidence[0]
    position = screen.position(path, line)
    whole_path = rf"(?<![^ (]){re.escape(path)}(?![^ ,:)])"
    title, is_named = re.subn(whole_path, lambda _: position, item.title, count=1)
    if not is_named:
        title += f" (see {position})"
    for text in paragraph(f"{number}. {title}", indent=3):
        text.highlight_words([position], "cyan")
        yield text


def _reason_lines(item: Recommendation) -> Iterator[Text]:
    reason = "; ".join([*item.value_phrases[:1], item.reason])
    *lines, last = wrap(f"   {reason}", _TEXT_WIDTH, indent=3)
    yield from (Text(line, "dim") for line in lines)
    with_effort = f"{last:<{_TEXT_WIDTH}}{item.duration:>6}"
    yield Text.assemble((with_effort, "dim"), (f"{gain_text(item.gain):>7}", "green"))


def _detail_lines(item: Recommendation, screen: Screen) -> Iterator[Text]:
    _, *others = dict.fromkeys(screen.position(path, line) for path, line, _ in item.evidence)
    for position in others:
        yield Text(f"   {position}", "cyan")
    for step in item.steps:
        yield from paragraph(f"   {step}", "dim", indent=5)
