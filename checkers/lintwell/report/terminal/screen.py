"""What all output for a terminal is made with."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TextIO, TypeVar

from rich.console import Console
from rich.text import Text

from lintwell.core.model.wording import count, printable
from lintwell.report.render.findings import shown_path

T = TypeVar("T")

WIDTH = 80


class Screen:
    def __init__(self, stream: TextIO, root: Path = Path(), *, full: bool = False) -> None:
        self._stream = stream
        self._root = root
        self._console = Console(file=stream, highlight=False, soft_wrap=True)
        self.full = full
        self.is_plain = self._console.options.ascii_only

    def show(self, *sections: Iterable[Text]) -> None:
        """With an empty line between those that have anything."""
        filled = [lines for section in sections if (lines := list(section))]
        with self._console.capture() as captured:  # rich answers a closed pipe by exiting with 1.
            for position, lines in enumerate(filled):
                for line in [Text(), *lines] if position else lines:
                    line.rstrip()
                    self._console.print(line)
        self._stream.write(captured.get())

    def path(self, path: str) -> str:
        return shown_path(path, self._root)

    def place(self, path: str, line: int) -> str:
        return f"{self.path(path)}:{line}"

    def first(self, items: Sequence[T], most: int) -> Sequence[T]:
        return items if self.full else items[:most]

    def rest(self, items: Sequence[object], most: int, noun: str) -> Iterator[Text]:
        if hidden := len(items) - len(self.first(items, most)):
            yield Text(f"   and {count(hidden, f'more {noun}')} (--full)", "dim")


def wrap(text: str, width: int = WIDTH, indent: int = 2) -> list[str]:
    return textwrap.wrap(
        printable(text),
        width,
        subsequent_indent=" " * indent,
        break_on_hyphens=False,
        break_long_words=False,
    )


def paragraph(text: str, style: str = "", indent: int = 2) -> Iterator[Text]:
    return (Text(line, style) for line in wrap(text, indent=indent))


def fitted(name: str, width: int) -> str:
    """Padded, or cut at the start, which tells less: at a dot or slash if it can."""
    name = printable(name)
    if len(name) > width:
        end = name[2 - width :]
        name = ".." + (re.search(r"(?<=[./]).{4,}", end) or [end])[0]
    return name.ljust(width)
