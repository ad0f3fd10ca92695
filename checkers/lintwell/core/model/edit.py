"""The changes that a fix proposes."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from lintwell.core.model.finding import Finding


class Reason(NamedTuple):
    """Why the edit for a finding is unsafe, or why there is none."""

    finding: Finding
    text: str
    """A clause in lower case, such as "`total` uses `locals()`"."""


class ProposedFix(NamedTuple):
    """New contents for some files, which are applied all together or not at all."""

    contents: Mapping[str, bytes]  # By path.
    findings: Sequence[Finding]
    """The findings that the fix should remove."""
    unsafe: Sequence[Reason] = ()
    """Those of them whose edits may change what the code does, and so need `--unsafe`."""
    left: Sequence[Reason] = ()
    """The other findings, for which there is no edit."""


class CannotFixError(Exception):
    """No edit exists, so the finding is left for a person. The reason is shown to them."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class Edit(NamedTuple):
    """A replacement for a span of text. The offsets count each line ending as one character."""

    start: int
    end: int
    text: str
