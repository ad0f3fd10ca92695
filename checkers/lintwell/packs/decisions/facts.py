"""The business rules in a module, as its code states them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple


class Ruling(NamedTuple):
    """Its phrases have code between backticks."""

    kind: Literal["validation", "calculation", "transition"]
    function: str
    line: int
    quote: str
    given: Sequence[str]
    when: str
    then: str
    message: str
    objects: Sequence[str]
    constants: Sequence[tuple[str, str]]
    """Each as it is written, with its dotted name."""
    is_plain: bool
    """It rests on nothing that the function works out by itself."""
    doubt: str
    """Why the phrases may not be faithful, if they may not."""


class Constant(NamedTuple):
    name: str
    """With its class, if it has one."""
    value: str
