"""What a fix proposes."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from lintwell.core.model.finding import Finding


class Change(NamedTuple):
    """It is taken or left as a whole."""

    contents: Mapping[str, bytes]
    findings: Sequence[Finding]
    """Those that it should remove."""
