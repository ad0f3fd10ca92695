"""Facts about what a module does with types at run time. Only `fix` needs them.

Names are dotted, as in `Reference.name`.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

Form: TypeAlias = Literal["bare", "subscripted", "union", "class"]
"""How a type is written: `List`, `List[int]` or `Optional[int]`. A `class` is a subscripted one
on Python 3.9 and 3.10, where `list[int]` passes for a class."""


class Inspection(NamedTuple):
    """Code that can tell a type of `typing` from its modern form."""

    name: str | None
    """The type or alias that it looks for. None stands for any."""
    forms: Sequence[Form]
    function: str
    """The qualified name of the function or class that it is in, if any."""


class Alias(NamedTuple):
    """A global that holds a type, or a collection of types."""

    name: str
    parts: Sequence[str]


class UnionMember(NamedTuple):
    """A global or an imported name in a union, which may be an alias such as `Rows = List[Row]`."""

    name: str
    required_types: Sequence[str] | None
    """The names that must be types for plain `|` to build the union; None if it cannot."""


class UsedAsClass(NamedTuple):
    """An imported name that is derived from, caught or tested for, which works only for a class."""

    name: str
