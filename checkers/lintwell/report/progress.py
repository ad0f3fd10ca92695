"""Whether a project has improved since an earlier report."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from lintwell.core.model.finding import Finding

Verdict: TypeAlias = Literal["improved", "regressed", "unchanged"]

_MIN_SCORE_CHANGE = 0.05  # A smaller change does not show in a score with one decimal.


class Progress(NamedTuple):
    verdict: Verdict
    score: float | None
    """The earlier report's score. `categories` is from that report too."""
    categories: Mapping[str, float | None]
    new: Sequence[Finding]
    fixed: Sequence[Finding]
    warnings: Sequence[str]


def verdict_of(before: float | None, after: float | None) -> Verdict:
    if before is None or after is None or abs(after - before) < _MIN_SCORE_CHANGE:
        return "unchanged"
    return "improved" if after > before else "regressed"
