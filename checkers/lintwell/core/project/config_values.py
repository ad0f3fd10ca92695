"""Readers for configuration values. Each returns its value validated, or raises ValueError."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from lintwell.core.model.errors import LintwellError, unknown_name


def read(table: object, noun: str, readers: Mapping[str, Callable[[Any], Any]]) -> dict[str, Any]:
    """Read each value with its key's reader. `noun` is what an error calls an unknown key."""
    given = {str(key).replace("_", "-").lower(): value for key, value in as_table(table).items()}
    values = {}
    # In the readers' order, so that an outdated lintwell is reported before a key that it lacks.
    for key, reader in readers.items():
        if key in given:
            with prefix_errors(key):
                values[key] = reader(given[key])
    if unknown_keys := given.keys() - values.keys():
        raise _unknown_choice_error(noun, min(unknown_keys), readers)
    return values


@contextmanager
def prefix_errors(key: str) -> Iterator[None]:
    try:
        yield
    except (LintwellError, ValueError) as error:
        raise ValueError(f"{key}: {error}") from error


def as_table(value: object) -> Mapping[str, Any]:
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
    """Read a list of strings, without splitting a single string at its commas."""
    return strings([value] if isinstance(value, str) else value)


def dotted(value: object, reader: Callable[[Any], Any]) -> dict[str, Any]:
    """Read a table with dotted keys. TOML nests the unquoted key `shop.Money`, so flatten it."""
    flat: dict[str, Any] = {}
    for key, item in as_table(value).items():
        with prefix_errors(key):
            if isinstance(item, Mapping):
                flat |= {f"{key}.{name}": leaf for name, leaf in dotted(item, reader).items()}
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


def one_of(value: object, noun: str, choices: Iterable[str]) -> str:
    if str(value).lower() not in choices:
        raise _unknown_choice_error(noun, str(value), choices)
    return str(value).lower()


def _unknown_choice_error(noun: str, name: str, choices: Iterable[str]) -> ValueError:
    message = unknown_name(noun, name, choices)
    if not message.endswith("?"):  # It suggests no close match.
        message += f"; choose from {', '.join(choices)}" if choices else "; there is none to set"
    return ValueError(message)


def read_each_value(value: object, reader: Callable[[Any], Any]) -> dict[str, Any]:
    values = {}
    for key, item in as_table(value).items():
        with prefix_errors(key):
            values[str(key)] = reader(item)
    return values
