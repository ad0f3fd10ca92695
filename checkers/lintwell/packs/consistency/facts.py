"""The records, or facts, that are read from docs, CI pipelines, build files and git remotes."""

import unicodedata
from collections.abc import Collection, Sequence
from typing import NamedTuple


class Anchors(NamedTuple):
    """The `#fragments` that a link into a document can name, each reduced by `anchor_key`."""

    names: Collection[str]
    may_have_more: bool
    """Whether the document includes or generates text, which may hold more anchors."""


class CodeSpan(NamedTuple):
    """Inline code in prose that could be a path, a dotted name or a variable."""

    text: str
    line: int
    column: int
    is_hedged: bool
    """Whether it need not exist: its sentence is on the past, an example or the reader's code."""


class DescribedName(NamedTuple):
    """One part of a dotted name that a Sphinx directive such as `.. class::` describes by hand."""

    name: str


class ExampleUse(NamedTuple):
    """A dotted name that a Python example imports, reads, or calls with a keyword argument."""

    name: str
    keyword: str | None
    line: int
    column: int


class ShellCommand(NamedTuple):
    """A command in a shell example or in a CI job."""

    words: Sequence[str]
    line: int
    folder: str | None
    """The working directory, from the root. None if it is unknown or may hold other files."""
    job_line: int = 0
    """The line on which its CI job starts, or 0 if it may run before any job."""


class Variable(NamedTuple):
    """An environment variable that a document sets or mentions."""

    name: str
    line: int
    column: int


class TestedPython(NamedTuple):
    """A version of Python that a CI job tests on."""

    version: str
    line: int
    column: int


class Remote(NamedTuple):
    name: str
    url_digest: str
    """A digest of the host and path, because any part of a URL can be a credential."""
    line: int
    force_setting: str | None
    """The git setting that makes each push overwrite the remote."""


class InactiveRecord(NamedTuple):
    """The status line of a document that calls itself a proposal, superseded or done."""

    status: str


class ProseRule(NamedTuple):
    """A rule that a team wrote for its own repository as a sentence, so it cannot be checked."""

    text: str
    line: int


class BuildTargets(NamedTuple):
    """The targets of a Makefile, or the scripts of a package.json."""

    names: Sequence[str]
    may_have_more: bool
    """Whether the Makefile includes other files, or has catch-all or computed targets."""


def anchor_key(text: str) -> str:
    """Return only the letters and digits, as renderers differ on spaces, marks and accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.lower())))


class Mentioned(NamedTuple):
    """The programs and modules that a script runs."""

    names: Sequence[str]
