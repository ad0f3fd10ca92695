"""Phrases that messages and reports share."""

import math
import re
from collections.abc import Mapping, Sequence

_MAX_CHAIN_ITEMS = 8
_WORD_IN_NAME = r"[A-Z]+(?![a-z])|[A-Za-z][a-z]*"


def count(number: int, noun: str, plural: str = "") -> str:
    if number != 1:
        noun = plural or f"{noun}s"
    return f"{number:,} {noun}"


def number_text(value: float) -> str:
    """Format a value rounded up, so that one just over a limit does not read as equal to it."""
    return f"{math.ceil(round(value * 100, 6)) / 100:.12g}"


def join_words(items: Sequence[str], most: int = 3) -> str:
    """Return `a, b and c`, or `a, b, c and 4 more` if there are more than `most` items."""
    if len(items) > most:
        items = [*items[:most], f"{len(items) - most} more"]
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def counts_text(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{number:,} {name}" for name, number in counts.items())


def chain_text(modules: Sequence[str]) -> str:
    shown = list(modules)
    if len(shown) > _MAX_CHAIN_ITEMS:
        shown[_MAX_CHAIN_ITEMS - 3 : -2] = [f"({len(shown) - _MAX_CHAIN_ITEMS + 1} more)"]
    return " -> ".join(shown)


def cycle_text(modules: Sequence[str]) -> str:
    """Return a cycle as `a -> b -> a`."""
    return f"{chain_text(modules)} -> {modules[0]}"


def printable(text: str) -> str:
    """Escape the characters that would split a line of output or control a terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def name_words(name: str) -> list[str]:
    """Return the lower-case words, without numbers, in a name like `parseURL` or `--url-2`."""
    return [word.lower() for word in re.findall(_WORD_IN_NAME, name)]
