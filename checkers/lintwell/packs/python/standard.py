"""What each Python's standard library has, from a table. The running interpreter is never asked.

scripts/standard_library.py writes the table.
"""

import json
import os
import re
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import Any, Literal

from lintwell.core.model.versions import NEWEST_KNOWN, OLDEST_SUPPORTED, Version

MODULE_ATTRIBUTES = frozenset(
    {"__annotations__", "__builtins__", "__cached__", "__doc__", "__file__", "__loader__"}
    | {"__name__", "__package__", "__path__", "__spec__"}
)
"""The names that the import system puts in a module."""


@cache
def modules() -> frozenset[str]:
    """Return the top-level modules that are standard in some Python."""
    return frozenset(_table()["modules"])


@cache
def permanent_modules() -> frozenset[str]:
    """Return the top-level modules that are standard in every Python."""
    every = [OLDEST_SUPPORTED.minor, NEWEST_KNOWN.minor]
    return frozenset(name for name, span in _table()["modules"].items() if span == every)


@cache
def builtins() -> frozenset[str]:
    return frozenset(star_names("builtins"))


def as_typing_name(name: str) -> str:
    """Return a dotted name with `typing` in the place of `typing_extensions`."""
    return name.replace("typing_extensions.", "typing.", 1)


def is_portable(module: str) -> bool:
    """Whether it is one of the common modules that every platform has."""
    return module == "__future__" or module in _table()["stars"]


def star_names(module: str) -> list[str]:
    """Return the names that `import *` brings from a portable module, in any Python."""
    names: str = _table()["stars"].get(module, "")
    return names.split()


def is_type(name: str) -> bool | None:
    """Whether `|` takes a name like `decimal.Decimal`. Return None if the table does not say."""
    module, _, member = name.rpartition(".")
    if module not in _table()["types"] or member.startswith("_"):
        return None
    return member in _table()["types"][module].split()


def module_added_in(module: str) -> Version | None:
    """Return the Python that brought a top-level module, unless every Python has had it."""
    first = _table()["modules"].get(module, [OLDEST_SUPPORTED.minor])[0]
    return Version(3, first) if first > OLDEST_SUPPORTED.minor else None


def name_added_in(name: str) -> Version | None:
    """Return the Python that brought the last part of a name like `itertools.batched`."""
    return _version(_table()["names"].get(name)) if "." in name else module_added_in(name)


def keyword_added_in(function: str, keyword: str) -> Version | None:
    return _version(_table()["keywords"].get(f"{function}({keyword}=)"))


def generic_since(name: str) -> Version | None:
    """Return the first Python that allows `name[int]`, if an older one has the class too."""
    return _version(_table()["generics"].get(name))


@cache
def new_builtins() -> set[str]:
    return {name for name in builtins() if f"builtins.{name}" in _table()["names"]}


@cache
def last_words(section: Literal["names", "keywords", "generics"]) -> set[str]:
    """Return the last word of each entry, by which most code can be ruled out at once."""
    return {re.split(r"[.(]", name.removesuffix("=)"))[-1] for name in _table()[section]}


def _version(minor: int | None) -> Version | None:
    return Version(3, minor) if minor else None


@cache
def _table() -> Mapping[str, Any]:
    # importlib.resources would take longer to import than the table takes to read.
    (folder,) = import_module("lintwell.rules").__path__
    with open(os.path.join(folder, "data", "standard-library.json"), "rb") as file:
        table: Mapping[str, Any] = json.load(file)
    return table
