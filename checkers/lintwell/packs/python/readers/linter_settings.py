"""Reads which rules ruff, flake8 and pylint are told to run and to ignore."""

import configparser
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from lintwell.core.formats.documents import document_text
from lintwell.core.formats.text import UnreadableError
from lintwell.core.formats.toml import load, table_at
from lintwell.core.model.facts import Facts, LinterSettings

_FLAKE8_CODE = re.compile(r"[A-Z]+\d*")


def read_ruff(content: bytes) -> Facts:
    return {LinterSettings: [_ruff(load(document_text(content)))]}


def read_pyproject(content: bytes) -> Facts:
    tools = table_at(load(document_text(content)), "tool")
    readers = {"ruff": _ruff, "flake8": _flake8, "pylint": _pylint}
    found = [read(table_at(tools, tool)) for tool, read in readers.items() if tool in tools]
    return {LinterSettings: found}


def read_ini(content: bytes) -> Facts:
    sections = _sections(content)
    found = [_flake8(sections["flake8"])] if "flake8" in sections else []
    if pylint := {name: table for name, table in sections.items() if name.startswith("pylint")}:
        found.append(_pylint(pylint))
    return {LinterSettings: found}


def read_pylintrc(content: bytes) -> Facts:
    return {LinterSettings: [_pylint(_sections(content))]}


def _sections(content: bytes) -> dict[str, dict[str, str]]:
    parser = configparser.ConfigParser(interpolation=None, strict=False)
    try:
        parser.read_string(re.sub("#.*", "", document_text(content)))
    except configparser.Error as error:
        raise UnreadableError("not valid INI") from error
    return {name: dict(parser[name]) for name in parser.sections()}


def _ruff(table: Mapping[str, Any]) -> LinterSettings:
    options = {**table, **table_at(table, "lint")}
    per_file = [
        (pattern, _names([codes]))
        for key in ("per-file-ignores", "extend-per-file-ignores")
        for pattern, codes in table_at(options, key).items()
    ]
    return LinterSettings(
        "ruff",
        selected=_names(_values(options, "select", "extend-select")),
        ignored=_names(_values(options, "ignore", "extend-ignore")),
        ignored_by_pattern=per_file,
        extends=str(table.get("extend", "")),
        starts_afresh="select" in options,
    )


def _flake8(table: Mapping[str, Any]) -> LinterSettings:
    per_file = _values(table, "per-file-ignores", "extend-per-file-ignores")
    return LinterSettings(
        "flake8",
        selected=_names(_values(table, "select", "extend-select")),
        ignored=_names(_values(table, "ignore", "extend-ignore")),
        ignored_by_pattern=list(_flake8_patterns(" ".join(per_file))),
    )


def _flake8_patterns(text: str) -> Iterator[tuple[str, list[str]]]:
    """Pair each pattern with each code in a text such as `a.py,b.py: E1,E2 c.py:E3`."""
    patterns: list[str] = []
    is_after_colon = False
    for word in re.findall(r"[^\s:,]+|:", text):
        if word == ":":
            is_after_colon = True
        elif not is_after_colon:
            patterns.append(word)
        elif _FLAKE8_CODE.fullmatch(word):
            yield from ((pattern, [word]) for pattern in patterns)
        else:
            patterns, is_after_colon = [word], False


def _pylint(table: Mapping[str, Any]) -> LinterSettings:
    sections = [table, *(table_at(table, name) for name in table)]
    return LinterSettings(
        "pylint",
        selected=_names(value for section in sections for value in _values(section, "enable")),
        ignored=_names(value for section in sections for value in _values(section, "disable")),
    )


def _values(table: Mapping[str, Any], *keys: str) -> Iterator[str]:
    for key, value in table.items():
        if key.replace("_", "-") in keys:
            yield from map(str, value if isinstance(value, list) else [value])


def _names(values: Iterable[object]) -> list[str]:
    return [name for value in values for name in re.findall(r"[\w-]+", str(value))]
