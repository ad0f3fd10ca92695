"""Reads TOML, and finds the lines of its keys, which tomllib does not keep."""

import re
import tomllib
from collections.abc import Mapping
from typing import Any

from lintwell.core.formats.text import UnreadableError

_TABLE_HEADER = re.compile(r"\s*\[\[?([^\]]+)\]\]?\s*(?:#.*)?$")
_KEY_ASSIGNMENT = re.compile(r"""\s*([\w."' -]+?)\s*=(?!=)""")


def load(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        position = re.search(r"line (\d+), column (\d+)", str(error))
        line, column = map(int, position.groups()) if position else (1, 1)
        raise UnreadableError(f"not valid TOML: {error}", line, column) from error
    except RecursionError as error:
        raise UnreadableError("it is nested too deeply") from error


def value_at(table: Any, *keys: str) -> Any:
    for key in keys:
        table = table.get(key) if isinstance(table, Mapping) else None
    return table


def table_at(table: Any, *keys: str) -> Mapping[str, Any]:
    value = value_at(table, *keys)
    return value if isinstance(value, Mapping) else {}


def to_list(value: object) -> list[Any]:
    if isinstance(value, list):
        return value
    return [value] if value else []


class TomlLines:
    """The line numbers of the keys in a TOML file, or in an INI file, which looks alike."""

    def __init__(self, text: str) -> None:
        self._lines = text.split("\n")
        self._key_lines: dict[str, int] = {}
        table = ""
        for number, line in enumerate(self._lines, 1):
            if header := _TABLE_HEADER.match(line):
                table = _unquoted(header[1])
                self._key_lines.setdefault(table, number)
            elif key := _KEY_ASSIGNMENT.match(line):
                self._key_lines.setdefault(f"{table}.{_unquoted(key[1])}".lstrip("."), number)

    def line_of_key(self, *keys: str) -> int:
        """Return the line of a nested key, or else of the nearest table around it, or else 1."""
        for end in range(len(keys), 0, -1):
            if line := self._key_lines.get(".".join(keys[:end])):
                return line
        return 1

    def line_of_item(self, item: str, *keys: str) -> int:
        """Return the line of an item in a key's list, or else the line of the key."""
        key_line = self.line_of_key(*keys)
        pattern = re.compile(rf"""(?:^\s*|["'=]\s*){re.escape(item.partition('"')[0])}(?![\w.-])""")
        for number, line in enumerate(self._lines[key_line - 1 :], key_line):
            if pattern.search(re.sub(r"(^|\s)#.*", "", line)):
                return number
        return key_line


def _unquoted(key: str) -> str:
    return re.sub(r"""["'\s]""", "", key)
