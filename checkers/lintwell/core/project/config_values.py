"""The values in a table that a user wrote. Each reader says what it expected, in a ValueError."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from lintwell.core.model.errors import LintwellError, unknown


def read(table: object, what: str, readers: Mapping[str, Callable[[Any], Any]]) -> dict[str, Any]:
    given = {str(key).replace("_", "-").lower(): value for key, value in table_of(table).items()}
    found = {}
    # In the readers' order, so that a version that is too old is named before a key that it lacks.
    for key in (key for key in readers if key in given):
        with under(key):
            found[key] = readers[key](given[key])
    for key in sorted(given.keys() - found.keys()):
        one_of(key, what, readers)
    return found


@contextmanager
def under(key: str) -> Iterator[None]:
    try:
        yield
    except (LintwellError, ValueError) as error:
        raise ValueError(f"{key}: {error}") from error


def table_of(value: object) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise ValueError(f"expected a table, not {value!r}")
    return value


def strings(value: object) -> list[str]:
    if isinstance(value, str):
        value = value.split(",")
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise ValueError(f"expected a list of strings, not {value!r}")
    return [item.strip() for item in value if item.strip()]


def sentences(value: object) -> list[str]:
    """One string is not parted at its commas."""
    return strings([value] if isinstance(value, str) else value)


def dotted(value: object, reader: Callable[[Any], Any]) -> dict[str, Any]:
    """TOML reads the unquoted key `shop.Money` as nested tables, so those are joined again."""
    flat: dict[str, Any] = {}
    for key, item in table_of(value).items():
        with under(key):
            if isinstance(item, Mapping):
                flat |= {f"{key}.{k}": inner for k, inner in dotted(item, reader).items()}
            else:
                flat[key] = reader(item)
    return flat


def string(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(f"expected a string, not {value!r}")
    return value


def flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError(f"expected true or false, not {value!r}")
    return value


def number(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value < math.inf:
        raise ValueError(f"expected a number from 0 up, not {value!r}")
    return value


def one_of(value: object, what: str, choices: Iterable[str]) -> str:
    if str(value).lower() not in choices:
        complaint = unknown(what, str(value), choices)
        listed = f"; choose from {', '.join(choices)}" if choices else "; there is none to set"
        raise ValueError(complaint if complaint.endswith("?") else complaint + listed)
    return str(value).lower()


def each(value: object, reader: Callable[[Any], Any]) -> dict[str, Any]:
    """Under any keys."""
    found = {}
    for key, item in table_of(value).items():
        with under(key):
            found[str(key)] = reader(item)
    return found
