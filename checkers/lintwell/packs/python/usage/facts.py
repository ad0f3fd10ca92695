"""The cached records that say what a module declares, and which of its parts use what.

A dotted name is as the module writes it, with aliases resolved. It starts with dots after a
relative import, and with `OWN_MODULE` if the module binds it in another way.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

# A user is the top-level function, class or imported name that needs something, or one of these.
MODULE_CODE = ""
DOCTEST = ">>>"

UNKNOWN = "?"
"""Stands for an object, a decorator or a base class that the source does not name."""


class Declaration(NamedTuple):
    """A top-level function or class, or a private method that its own module never mentions."""

    name: str
    kind: Literal["function", "class", "method"]
    line: int
    column: int
    decorators: Sequence[str]
    owner: str = ""
    """The class of a method."""
    bases: Sequence[str] = ()
    has_metaclass: bool = False
    sees_subclasses: bool = False
    """Whether it has `__init_subclass__`, or asks for its own `__subclasses__`."""
    only_wraps: bool = False
    """Whether it is a decorator that returns a wrapper, and does nothing else."""
    is_deprecated: bool = False
    """Whether it warns its callers of that, which shows that it is kept for them."""

    @property
    def qualified_name(self) -> str:
        return f"{self.owner}.{self.name}" if self.owner else self.name


class OwnUses(NamedTuple):
    users: Mapping[str, Sequence[str]]
    """The users of each of the module's own top-level names."""
    has_commands: bool = False
    """Whether its top level does work, as that of a script does, and does not just bind names."""


class ImportedUses(NamedTuple):
    users: Mapping[str, Sequence[str]]
    """The users of each dotted name from another module. That of a star import ends in `*`."""
    passed: Sequence[str] = ()
    """Those names that are stored or passed on. If one is a module, any code may get it."""


class Mentions(NamedTuple):
    """The names in a file that cannot be resolved."""

    words: Sequence[str] = ()
    """The attributes, and the strings that are one identifier."""
    dotted: Sequence[str] = ()
    """The dotted names in strings, with a dot in place of any colon."""
    members: Sequence[str] = ()
    """The private names that its classes define, or that it reads from `self` or an import."""


class ComputedLookup(NamedTuple):
    """Code that finds attributes by a computed name, as `getattr(owner, f"on_{event}")` does."""

    owner: str
    pattern: str
    """The names that it can ask for, as a pattern for `fnmatch`."""


class ComputedImport(NamedTuple):
    """A sign that the module imports others whose names it works out."""

    is_from_own_folder: bool


class SubclassSearch(NamedTuple):
    """A call of `base.__subclasses__()`."""

    base: str
