"""The cached records that say which names a module offers, and which it asks for.

A dotted name is as the module writes it, with aliases resolved, so it may start with dots.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from lintwell.core.model.versions import Versions
from lintwell.packs.python.facts import Readiness, Timing

Absence: TypeAlias = Literal["typing", "main", "deleted", "annotated", "later", "version", "never"]
"""Why a name is not bound, though the module may mention it."""
WHY_ABSENT: Mapping[str, str] = {
    "typing": "it is there only under TYPE_CHECKING",
    "main": "it is bound only when its module runs as a script",
    "deleted": "`del` removes it",
    "annotated": "it is annotated, but never assigned",
    "later": "it is not bound until later",
}


class Origin(NamedTuple):
    """The import that binds a name. `member` is empty if the name stands for the module itself."""

    module: str
    member: str
    is_optional: bool
    """Whether the importer goes on without the name if the import fails."""


class Namespace(NamedTuple):
    """The names that a module may hold once it has been imported."""

    names: Mapping[str, Sequence[str | bool] | None] = {}
    """Each name, with the fields of its `Origin` if that import alone binds it.

    It has None if the module defines it, and no fields if `__getattr__` provides it.
    """
    versions: Mapping[str, Versions] = {}
    """The Pythons that bind a name, for the names that not every Python binds."""
    absent: Mapping[str, Absence] = {}
    """The names that the source has, but that are not there after an import."""
    stars: Sequence[str] = ()
    """The modules of its star imports."""
    typing_stars: Sequence[str] = ()
    """The modules of the star imports that only type checkers see."""
    exported: Sequence[str] | None = None
    """The literal names in `__all__`; None if there is no `__all__`."""
    exports_more: bool = False
    """Whether `__all__` may differ from `exported`, because code works it out."""
    makes_names: bool = False
    """Whether it may hold any other name, such as through `__getattr__` or `globals()`."""
    makes_modules: bool = False
    """Whether it may have submodules that are not in its folder, such as through `__path__`."""


class ClassBody(NamedTuple):
    """A top-level class whose attributes are all written in its body or inherited."""

    name: str
    attributes: Sequence[str]
    bases: Sequence[str]
    """The dotted names of its bases. One that the module defines has `OWN_MODULE` before it."""


class AttributeRead(NamedTuple):
    """A read of `name.attribute`, where an import of `member` from `module` binds `name`."""

    module: str
    member: str
    attributes: Sequence[str]
    line: int
    column: int
    timing: Timing
    versions: Versions
    is_conditional: bool
    readiness: Readiness


class AttributeWrite(NamedTuple):
    """Code that sets an attribute of something imported, or any attribute for `*`."""

    owner: str
    attribute: str


class RegisteredModule(NamedTuple):
    """A key that is put in `sys.modules`. One that ends in a dot stands for all keys below it."""

    name: str


class UnboundRead(NamedTuple):
    """A read, while the module loads, of a name that no earlier statement has bound."""

    name: str
    line: int
    column: int
    versions: Versions
    """The Pythons on which it is read and unbound."""
    absence: Absence
    stars: Sequence[str]
    """The modules of the star imports before it, which may supply the name."""
    is_conditional: bool
