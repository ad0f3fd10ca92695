"""What the readers record about Logseq templates. A term is a class or a property."""

import re
from typing import Literal, NamedTuple, TypeAlias

TermKind: TypeAlias = Literal["classes", "properties"]


def without_suffix(name: str) -> str:
    """Remove the eight random characters that Logseq's export appends to each ID."""
    return re.sub(r"-[\w-]{8}$", "", name)


class Term(NamedTuple):
    id: str
    kind: TermKind
    title: str
    line: int
    column: int
    lines: int


class TermUse(NamedTuple):
    id: str
    used_by: str
    """The ID of the term whose definition has this reference."""
    extends: bool
    line: int
    column: int


class StatedCount(NamedTuple):
    """How many terms of a kind a module's README says that it has."""

    kind: TermKind
    number: int
    line: int


class WordCount(NamedTuple):
    words: int
    """The number of words in a README, not counting the generated stub."""
