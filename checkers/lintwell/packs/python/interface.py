"""What a module offers and calls. These facts are read only for modules that are asked about."""

from collections.abc import Collection, Sequence
from typing import NamedTuple


class Signature(NamedTuple):
    name: str
    """A function, or `Class.method`."""
    keywords: Sequence[str] | None
    """None if it may take any."""


class ClassInterface(NamedTuple):
    """A class."""

    name: str
    bases: Sequence[str]
    members: Sequence[str]
    is_open: bool
    """A decorator, a metaclass, `setattr` or `__getattr__` may give it more."""


class Flags(NamedTuple):
    """The long options that a module gives to argparse, click or Typer."""

    names: Collection[str] = ()
    abbreviates: bool = False
    is_open: bool = False
    """Some are made at run time, or unknown ones are passed on."""
    has_parser: bool = False
    helpers: Sequence[str] = ()
    """The top-level modules that get hold of a parser or a command, and so could add to it."""


class CallSite(NamedTuple):
    name: str
    """Dotted, with aliases undone; a method of an unknown object starts with `*.`."""
    line: int
    column: int


class Named(NamedTuple):
    """A `function` or a `class`."""

    kind: str
    name: str
    line: int
    column: int
