"""The doctor's findings."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

Readiness: TypeAlias = Literal["ready", "ready with gaps", "not ready"]
READINESS: tuple[Readiness, ...] = ("ready", "ready with gaps", "not ready")


class Diagnosis(NamedTuple):
    name: str
    status: Readiness
    detail: str
    remedy: str | None = None
    essential: bool = False
    """Whether `check` and `report` depend on it."""
    stale: bool | None = None
    """For a saved file, where that can be told."""


def overall(diagnoses: Iterable[Diagnosis]) -> Readiness:
    """A host that is not ready is only a gap: the commands work without it."""
    ranks = (min(READINESS.index(d.status), 2 if d.essential else 1) for d in diagnoses)
    return READINESS[max(ranks, default=0)]
