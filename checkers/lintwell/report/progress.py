"""Whether a project has improved since an earlier report."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from lintwell.core.model.finding import Finding

Verdict: TypeAlias = Literal["improved", "regressed", "unchanged"]

_UNSEEN = 0.05
"""A change that one decimal does not show."""


class Progress(NamedTuple):
    verdict: Verdict
    score: float | None
    """The earlier one, as are the categories."""
    categories: Mapping[str, float | None]
    new: Sequence[Finding]
    fixed: Sequence[Finding]
    warnings: Sequence[str]


def verdict_of(before: float | None, after: float | None) -> Verdict:
    if before is None or after is None or abs(after - before) < _UNSEEN:
        return "unchanged"
    return "improved" if after > before else "regressed"
