"""The business rules in a module, as its code states them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple


class BusinessRule(NamedTuple):
    """One rule. `given`, `when` and `then` are English phrases with code between backticks."""

    kind: Literal["validation", "calculation", "transition"]
    function_name: str
    line: int
    source_code: str
    given: Sequence[str]
    when: str
    then: str
    error_message: str
    names_of_used_objects: Sequence[str]
    constants: Sequence[tuple[str, str]]
    """Pairs of a constant as it is written and its full dotted name."""
    uses_locals: bool
    """Whether the rule depends on a value that the function computed earlier."""
    doubt: str
    """The reason why the phrases may not match the code, or an empty string."""


class Constant(NamedTuple):
    name: str
    """The name, qualified with its class if it has one."""
    value_source: str
