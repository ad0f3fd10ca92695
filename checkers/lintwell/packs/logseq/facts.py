"""The facts of Logseq template modules."""

import re
from typing import Literal, NamedTuple, TypeAlias

TermKind: TypeAlias = Literal["classes", "properties"]


def without_suffix(name: str) -> str:
    """An export ends each ID with eight random characters."""
    return re.sub(r"-[\w-]{8}$", "", name)


class Term(NamedTuple):
    """The definition of a class or a property."""

    id: str
    kind: TermKind
    title: str
    line: int
    column: int
    lines: int


class TermUse(NamedTuple):
    id: str
    user: str
    """The term in whose definition it stands."""
    extends: bool
    line: int
    column: int


class StatedCount(NamedTuple):
    """How many terms of a kind a module's README says that it has."""

    kind: TermKind
    number: int
    line: int


class Prose(NamedTuple):
    words: int
    """In a README, outside the lines of the generated stub."""
