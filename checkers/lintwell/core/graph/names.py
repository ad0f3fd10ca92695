"""Splits the names of modules. One with a slash is a path, and any other is dotted."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile


def separator_of(name: str) -> str:
    return "/" if "/" in name else "."


def dotted_prefixes(name: str) -> Iterator[str]:
    """For `a.b.c`, yield `a.b.c`, `a.b` and `a`."""
    while name:
        yield name
        name = name.rpartition(".")[0]


def enclosing_names(name: str) -> Iterator[str]:
    """Like `dotted_prefixes`, but for `a/b.c`, yield `a/b.c` and `a`."""
    separator = separator_of(name)
    while name:
        yield name
        name = name.rpartition(separator)[0]


def shared_start(locations: Iterable[Sequence[str]]) -> tuple[str, ...]:
    """Return the names with which all of these split paths begin."""
    columns = zip(*locations, strict=False)
    return tuple(names[0] for names in takewhile(lambda names: len(set(names)) == 1, columns))
