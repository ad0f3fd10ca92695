"""The result of checking a claim in a document or a CI pipeline, such as that a path exists."""

from typing import NamedTuple


class Verdict(NamedTuple):
    holds: bool | None
    """Whether the claim is true, or None if that cannot be determined."""
    problem: str = ""
    path: str = ""
    """The path of the file that confirms or contradicts the claim."""


UNKNOWN = Verdict(None)
