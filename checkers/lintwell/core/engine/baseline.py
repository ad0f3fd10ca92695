"""`.lintwell-baseline.json`: the findings that a project has accepted for now."""

import json
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from lintwell.core.engine.entries import Entry
from lintwell.core.formats.text import UnreadableError, decode_text
from lintwell.core.model.errors import ConfigError
from lintwell.core.project.source import Source

FILE_NAME = ".lintwell-baseline.json"
FORMAT_VERSION = 1
_MAX_FINDING_VALUE = 1e15


class Baseline(NamedTuple):
    rules: frozenset[str]
    """The rules that were enabled when the baseline was made, or were added to it since."""
    entries: Sequence[Entry]

    def text(self) -> str:
        rules = _json_array(map(json.dumps, sorted(self.rules)))
        findings = _json_array(sorted(json.dumps(_entry_to_row(entry)) for entry in self.entries))
        fields = f'"format": {FORMAT_VERSION},\n  "rules": {rules},\n  "findings": {findings}'
        return f"{{\n  {fields}\n}}\n"


def read_baseline(source: Source) -> Baseline | None:
    try:
        return _parse(decode_text(source.read(FILE_NAME)))
    except FileNotFoundError:
        return None
    except OSError as error:
        raise ConfigError(f"cannot read {FILE_NAME}: {error.strerror}") from error
    except (UnreadableError, ValueError, RecursionError) as error:
        remedy = "restore it from git, or delete it and run `lintwell baseline`"
        raise ConfigError(f"{FILE_NAME} is damaged: {error}; {remedy}") from error


def _parse(text: str) -> Baseline:
    if "\n<<<<<<< " in text:
        remedy = "take either side, and run `lintwell baseline --prune`"
        raise ConfigError(f"{FILE_NAME} holds the marks of a merge conflict; {remedy}")
    match json.loads(text):
        case {"format": int(version)} if version > FORMAT_VERSION:
            raise ConfigError(f"{FILE_NAME} has format {version}, which needs a newer lintwell")
        case {"format": 1, "rules": list(rules), "findings": list(rows)}:
            return Baseline(frozenset(map(str, rules)), list(map(_parse_entry, rows)))
    raise ValueError('expected {"format": 1, "rules": [...], "findings": [...]}')


def _parse_entry(row: Any) -> Entry:
    defaults = {"symbol": None, "value": None, "hint": "", "names": 1}
    fields = defaults | row if isinstance(row, dict) else {}
    match fields:
        case {
            "path": str(path),
            "rule": str(rule),
            "symbol": str() | None as symbol,
            "value": int() | float() | None as value,
            "hint": str(hint),
            "names": int(name_count),
        } if abs(value or 0) < _MAX_FINDING_VALUE:
            path = path.replace("\\", "/")
            return Entry(rule, path, symbol, value, partial(str, hint), name_count=name_count)
    raise ValueError(f"{json.dumps(row)[:80]} is not a finding")


def _entry_to_row(entry: Entry) -> dict[str, Any]:
    keys = ("path", "rule", "symbol", "value", "hint")
    row = {key: value for key in keys if (value := getattr(entry, key)) not in (None, "")}
    if entry.name_count > 1:
        row["names"] = entry.name_count
    return row


def _json_array(rows: Iterable[str]) -> str:
    lines = ",\n".join(f"    {row}" for row in rows)
    return f"[\n{lines}\n  ]" if lines else "[]"
