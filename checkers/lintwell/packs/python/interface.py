"""Cached records of a module's interface and calls, read only when a rule asks for them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple


class Signature(NamedTuple):
    name: str
    """The name of a function, or `Class.method`."""
    keywords: Sequence[str] | None
    """The keyword arguments that it accepts; None if it may accept any."""


class ClassInterface(NamedTuple):
    name: str
    bases: Sequence[str]
    members: Sequence[str]
    is_open: bool
    """Whether a decorator, a metaclass, `setattr` or `__getattr__` may add members."""


class Flags(NamedTuple):
    """The long options that a module gives to argparse, click or Typer."""

    names: Collection[str] = ()
    abbreviates: bool = False
    is_open: bool = False
    """Whether some options are made at run time, or unknown ones are passed on."""
    has_parser: bool = False
    helpers: Sequence[str] = ()
    """The top-level modules that get hold of a parser or a command, and so could add to it."""


class CallSite(NamedTuple):
    name: str
    """The dotted name with aliases resolved; a method of an unknown object starts with `*.`."""
    line: int
    column: int


class DefinitionSite(NamedTuple):
    """The definition of a function or a class. `kind` is "function" or "class"."""

    kind: str
    name: str
    line: int
    column: int
