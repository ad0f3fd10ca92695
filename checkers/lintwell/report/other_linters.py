"""What a project's other linters are set to do, and which of lintwell's rules that covers."""

import configparser
import re
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any

from lintwell.core.formats.text import UnreadableError, decode_text
from lintwell.core.model.linter_codes import PYLINT_ID, covers, specificity
from lintwell.core.model.rule import Rule

_RUFF_FILES = (".ruff.toml", "ruff.toml", "pyproject.toml")
_FLAKE8_FILES = ("setup.cfg", "tox.ini", ".flake8")
_PYLINT_FILES = ("pylintrc", ".pylintrc", "pyproject.toml", "setup.cfg", "tox.ini")
_EXTENSION_BY_MESSAGE = {
    "too-complex": "mccabe",
    "deprecated-typing-alias": "typing",
    "consider-alternative-union-syntax": "typing",
}


def overlaps(root: Path, rules: list[Rule]) -> Iterator[tuple[Rule, str, list[str]]]:
    """Yield each rule that ruff or pylint covers, with that linter and its names for the rule."""
    ruff = _read_settings(root, _RUFF_FILES, "ruff")
    pylint = _read_settings(root, _PYLINT_FILES, "pylint")
    for rule in rules:
        if ruff is not None and (codes := [c for c in rule.equivalents if _ruff_runs(c, ruff)]):
            yield rule, "ruff", codes
        if pylint is not None and (names := list(_pylint_symbols(rule, pylint))):
            yield rule, "pylint", names


def flake8_settings(root: Path) -> dict[str, list[str]]:
    return _read_settings(root, _FLAKE8_FILES, "flake8") or {}


def pylint_settings(root: Path) -> dict[str, list[str]]:
    return _read_settings(root, _PYLINT_FILES, "pylint") or {}


def _ruff_runs(code: str, settings: Mapping[str, list[str]]) -> bool:
    def rank(*keys: str) -> int:
        selectors = (selector for key in keys for selector in settings.get(key, ()))
        return specificity(selector for selector in selectors if covers("ruff", selector, code))

    return rank("select", "extend-select") > rank("ignore", "extend-ignore")


def _pylint_symbols(rule: Rule, settings: Mapping[str, list[str]]) -> Iterator[str]:
    """Yield the rule's enabled pylint symbols. In `equivalents`, each is followed by its id."""
    disabled, enabled = set(settings.get("disable", ())), set(settings.get("enable", ()))
    loaded = {"", *(name.rpartition(".")[2] for name in settings.get("load-plugins", ()))}
    for symbol, message_id in pairwise(rule.equivalents):
        if PYLINT_ID.fullmatch(message_id) and _EXTENSION_BY_MESSAGE.get(symbol, "") in loaded:
            aliases = {symbol, message_id, message_id[0], "all"}
            if aliases & enabled or not aliases & disabled:
                yield symbol


def _read_settings(root: Path, names: tuple[str, ...], tool: str) -> dict[str, list[str]] | None:
    """Return the tool's options, from any section of the first file that configures it."""
    for name in names:
        with suppress(OSError, ValueError, UnreadableError, configparser.Error):
            table = _parse_section(name, decode_text((root / name).read_bytes()), tool)
            if table is not None:
                return dict(_list_options(table)) if isinstance(table, Mapping) else {}
    return None


def _parse_section(name: str, text: str, tool: str) -> Any:
    if name.endswith(".toml"):
        document = tomllib.loads(text)
        return document if tool in name else document.get("tool", {}).get(tool)
    parser = configparser.ConfigParser(
        interpolation=None, strict=False, inline_comment_prefixes="#"
    )
    parser.read_string(text)
    sections = {s: dict(parser[s]) for s in parser.sections() if tool in name or s.startswith(tool)}
    return sections if sections or tool in name else None


def _list_options(table: Mapping[str, Any]) -> Iterator[tuple[str, list[str]]]:
    for key, value in table.items():
        if isinstance(value, Mapping):
            yield from _list_options(value)
        elif isinstance(value, str | list):
            yield key.replace("_", "-"), re.findall(r"[\w.-]+", str(value))
