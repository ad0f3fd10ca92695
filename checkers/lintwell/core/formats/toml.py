"""TOML, and the lines of its keys, which tomllib does not keep."""

import re
import tomllib
from collections.abc import Mapping
from typing import Any

from lintwell.core.formats.text import UnreadableError

_HEADER = re.compile(r"\s*\[\[?([^\]]+)\]\]?\s*(?:#.*)?$")
_KEY = re.compile(r"""\s*([\w."' -]+?)\s*=(?!=)""")


def load(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"line (\d+), column (\d+)", str(error))
        line, column = map(int, place.groups()) if place else (1, 1)
        raise UnreadableError(f"not valid TOML: {error}", line, column) from error
    except RecursionError as error:
        raise UnreadableError("it is nested too deeply") from error


def dig(table: Any, *keys: str) -> Any:
    for key in keys:
        table = table.get(key) if isinstance(table, Mapping) else None
    return table


def table_at(table: Any, *keys: str) -> Mapping[str, Any]:
    found = dig(table, *keys)
    return found if isinstance(found, Mapping) else {}


def listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


class TomlLines:
    """For INI too, whose sections and keys look the same."""

    def __init__(self, text: str) -> None:
        self._lines = text.split("\n")
        self._keys: dict[str, int] = {}
        table = ""
        for number, line in enumerate(self._lines, 1):
            if header := _HEADER.match(line):
                table = _bare(header[1])
                self._keys.setdefault(table, number)
            elif key := _KEY.match(line):
                self._keys.setdefault(f"{table}.{_bare(key[1])}".lstrip("."), number)

    def of(self, *keys: str) -> int:
        """That of the key, or of the nearest table around it."""
        paths = (".".join(keys[:end]) for end in range(len(keys), 0, -1))
        return next((self._keys[path] for path in paths if path in self._keys), 1)

    def of_item(self, item: str, *keys: str) -> int:
        start = self.of(*keys)
        whole = re.compile(rf"""(?:^\s*|["'=]\s*){re.escape(item.partition('"')[0])}(?![\w.-])""")
        later = enumerate(self._lines[start - 1 :], start)
        return next((n for n, line in later if whole.search(re.sub(r"(^|\s)#.*", "", line))), start)


def _bare(key: str) -> str:
    return re.sub(r"""["'\s]""", "", key)
