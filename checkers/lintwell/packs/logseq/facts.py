"""The records that are cached for Logseq template files. A term is a class or a property."""

import re
from typing import Literal, NamedTuple, TypeAlias

TermKind: TypeAlias = Literal["classes", "properties"]


def id_stem(term_id: str) -> str:
    """Return an ID without the eight random characters that Logseq's export appends to it."""
    return re.sub(r"-[\w-]{8}$", "", term_id)


class Term(NamedTuple):
    id: str
    kind: TermKind
    title: str
    line: int
    column: int
    line_count: int


class TermUse(NamedTuple):
    id: str
    used_by: str
    """The ID of the term whose definition has this reference."""
    extends: bool  # Whether `used_by` names this term as its parent class.
    line: int
    column: int


class StatedCount(NamedTuple):
    """How many terms of a kind a module's README says that it has."""

    kind: TermKind
    number: int
    line: int


class WordCount(NamedTuple):
    words: int  # The number in a README, not counting the generated stub.
