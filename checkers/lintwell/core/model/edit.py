"""The changes that a fix proposes."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from lintwell.core.model.finding import Finding


class ProposedFix(NamedTuple):
    """New contents for some files, which are applied all together or not at all."""

    contents: Mapping[str, bytes]  # By path.
    findings: Sequence[Finding]
    """The findings that the fix should remove."""


class CannotFixError(Exception):
    """No safe edit exists, so the finding is left for a person to fix."""


class Edit(NamedTuple):
    """A replacement for a span of text. The offsets count each line ending as one character."""

    start: int
    end: int
    text: str
