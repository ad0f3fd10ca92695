"""Helpers for terminal output: printing sections, wrapping text and shortening lists."""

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
    """Prints to a stream. With `full`, as for the flag `--full`, lists are not shortened."""

    def __init__(self, stream: TextIO, root: Path = Path(), *, full: bool = False) -> None:
        self._stream = stream
        self._root = root
        self._console = Console(file=stream, highlight=False, soft_wrap=True)
        self.full = full
        self.ascii_only = self._console.options.ascii_only

    def show(self, *sections: Iterable[Text]) -> None:
        """Print the sections that have any lines, with an empty line between them."""
        filled = [lines for section in sections if (lines := list(section))]
        with self._console.capture() as captured:  # rich answers a closed pipe by exiting with 1.
            for index, lines in enumerate(filled):
                if index > 0:
                    self._console.print()
                for line in lines:
                    line.rstrip()
                    self._console.print(line)
        self._stream.write(captured.get())

    def path(self, path: str) -> str:
        return shown_path(path, self._root)

    def position(self, path: str, line: int) -> str:
        return f"{self.path(path)}:{line}"

    def truncate(self, items: Sequence[T], max_items: int) -> Sequence[T]:
        return items if self.full else items[:max_items]

    def more_note(self, items: Sequence[object], max_items: int, noun: str) -> Iterator[Text]:
        """Yield a line that counts what `truncate` leaves out."""
        if hidden := len(items) - len(self.truncate(items, max_items)):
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


def fit_name(name: str, width: int) -> str:
    """Pad a name, or cut off its less telling start, at a dot or slash if possible."""
    name = printable(name)
    if len(name) > width:
        end = name[2 - width :]
        match = re.search(r"(?<=[./]).{4,}", end)
        name = ".." + (match[0] if match else end)
    return name.ljust(width)
