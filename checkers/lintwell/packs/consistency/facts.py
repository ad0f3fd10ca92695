"""The facts of documents, pipelines, git remotes and house rules."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple


class Anchors(NamedTuple):
    """What a link into a document can name, reduced to letters and digits."""

    names: Sequence[str]
    is_open: bool
    """It includes or generates text, and so may have more."""


class Span(NamedTuple):
    """Code in running text that could be a path, a dotted name or a variable."""

    text: str
    line: int
    column: int
    hedged: bool
    """Its sentence speaks of the past, of an example or of the reader's own things."""


class Described(NamedTuple):
    """What a Sphinx directive describes by hand, without its module."""

    name: str


class Use(NamedTuple):
    """A dotted name that a Python example imports or reads, or a keyword that it calls it with."""

    name: str
    keyword: str | None
    line: int
    column: int


class Command(NamedTuple):
    """One in a shell example or in a CI job."""

    words: Sequence[str]
    line: int
    folder: str | None
    """Where it runs, from the root. None if that is unknown, or the files there may be others."""
    job: int = 0
    """The line of its job, or 0 if it may run before any of them."""


class Variable(NamedTuple):
    """An environment variable that a document sets or speaks of."""

    name: str
    line: int
    column: int


class Interpreter(NamedTuple):
    """A version of Python that a CI job tests on."""

    version: str
    line: int
    column: int


class Remote(NamedTuple):
    name: str
    repository: str
    """A digest of its host and path, as any part of an address can be a credential."""
    line: int
    forces: str | None
    """The setting that makes each push overwrite it."""


class Retired(NamedTuple):
    """A record that says of itself that it is a proposal, or no longer holds."""

    status: str


class Instruction(NamedTuple):
    """A house rule in prose."""

    text: str
    line: int


class Scripts(NamedTuple):
    """The targets of a Makefile, or the scripts of a package.json."""

    names: Sequence[str]
    is_open: bool
    """It includes others, or has patterns."""


def anchor_key(text: str) -> str:
    """Renderers differ in what they make of spaces, marks and accents, so none of those count."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.lower())))
