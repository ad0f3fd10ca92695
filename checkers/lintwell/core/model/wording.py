"""Phrases that messages and reports share."""

import math
import re
from collections.abc import Mapping, Sequence

_LONGEST_CHAIN = 8
_WORD = r"[A-Z]+(?![a-z])|[A-Za-z][a-z]*"


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def figure(value: float) -> str:
    """Rounded up, or a value just over a limit would read as equal to it."""
    return f"{math.ceil(round(value * 100, 6)) / 100:.12g}"


def listing(items: Sequence[str], most: int = 3) -> str:
    """`a, b and c`, or `a, b, c and 4 more`."""
    *others, last = [*items[:most], f"{len(items) - most} more"] if len(items) > most else items
    return f"{', '.join(others)} and {last}" if others else last


def tally(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{number:,} {name}" for name, number in counts.items())


def chain(modules: Sequence[str]) -> str:
    shown = list(modules)
    if len(shown) > _LONGEST_CHAIN:
        shown[_LONGEST_CHAIN - 3 : -2] = [f"({len(shown) - _LONGEST_CHAIN + 1} more)"]
    return " -> ".join(shown)


def loop(modules: Sequence[str]) -> str:
    """Show the way round a cycle, back to its first module."""
    return f"{chain(modules)} -> {modules[0]}"


def printable(text: str) -> str:
    """Escape what would split a line of output or command a terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def name_words(name: str) -> list[str]:
    """Those of `parseURL`, `parse_url` or `--parse-url-2`, in lower case and without numbers."""
    return [word.lower() for word in re.findall(_WORD, name)]
