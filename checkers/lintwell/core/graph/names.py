"""Splits dotted names, such as those of modules."""

from collections.abc import Iterator


def dotted_prefixes(name: str) -> Iterator[str]:
    """For `a.b.c`, yield `a.b.c`, `a.b` and `a`."""
    while name:
        yield name
        name = name.rpartition(".")[0]
