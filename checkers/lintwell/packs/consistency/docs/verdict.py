"""The result of checking one claim that a document or a pipeline makes."""

from typing import NamedTuple


class Verdict(NamedTuple):
    holds: bool | None
    """Whether the claim is true, or None if that cannot be determined."""
    problem: str = ""
    path: str = ""
    """The path of the file that confirms or contradicts the claim."""


UNKNOWN = Verdict(None)
