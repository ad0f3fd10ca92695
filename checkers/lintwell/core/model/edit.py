"""What a fix proposes."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from lintwell.core.model.finding import Finding


class ProposedFix(NamedTuple):
    """It is taken or left as a whole."""

    contents: Mapping[str, bytes]
    findings: Sequence[Finding]
    """Those that it should remove."""


class CannotFixError(Exception):
    """The edit would take judgment, so the finding stays advice."""


class Edit(NamedTuple):
    """Offsets are in the text with plain newlines."""

    start: int
    end: int
    text: str
