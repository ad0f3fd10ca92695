"""The results of the checks that `lintwell doctor` makes."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

Readiness: TypeAlias = Literal["ready", "ready with gaps", "not ready"]


class Diagnosis(NamedTuple):
    name: str
    status: Readiness
    detail: str
    remedy: str | None = None
    essential: bool = False
    """Whether `lintwell check` and `lintwell report` depend on what was checked."""
    stale: bool | None = None
    """Whether a saved file is out of date, if that is known."""


def overall(diagnoses: Iterable[Diagnosis]) -> Readiness:
    """Return the worst status. A failed check that is not essential counts only as a gap."""
    problems = [diagnosis for diagnosis in diagnoses if diagnosis.status != "ready"]
    if any(problem.essential and problem.status == "not ready" for problem in problems):
        return "not ready"
    return "ready with gaps" if problems else "ready"
