"""Reads saved JSON reports, and the stamp that says what a saved document was made from."""

import json
import re
from typing import Any
from urllib.parse import quote, unquote

from lintwell.core.formats.text import UnreadableError, decode_text
from lintwell.core.model.finding import SEVERITIES, Finding
from lintwell.report.saved_report import SavedAdvice, SavedReport, Stamp

_NEWEST_FORMAT = 1
_STAMP_PREFIX = "lintwell-stamp:"
_REMEDY = "save one with `lintwell report --format json`"
_NUMBER_TYPES = (int, float)


def read_report(content: bytes) -> SavedReport:
    try:
        return _parse_report(_parse_json(decode_text(content)))
    except (KeyError, TypeError, AttributeError, ValueError, OverflowError) as error:
        fault = f"no {error}" if isinstance(error, KeyError) else "a value of the wrong kind"
        raise UnreadableError(f"this report has {fault}; {_REMEDY}") from error


def stamp_text(stamp: Stamp) -> str:
    """Return the stamp in a form that is safe inside a Markdown or HTML comment."""
    quoted = quote(json.dumps(stamp, separators=(",", ":")), safe=",[]/")
    return _STAMP_PREFIX + quoted.replace("--", "-%2D")


def read_stamp(content: bytes) -> Stamp | None:
    """Return the stamp of a document in any format."""
    text = decode_text(content, "replace")
    try:
        if text.lstrip().startswith("{"):
            return _parse_stamp(json.loads(text)["stamp"])
        if match := re.search(rf"<!-- {_STAMP_PREFIX}(\S+) -->", text):
            values = json.loads(unquote(match[1]))[: len(Stamp._fields)]
            return _parse_stamp(Stamp(*values)._asdict())
        return None
    except (KeyError, TypeError, ValueError, AttributeError, RecursionError):
        return None


def _parse_json(text: str) -> dict[str, Any]:
    if not text.strip():
        raise UnreadableError("it is empty")
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        raise UnreadableError(f"it is not JSON ({error.msg}); {_REMEDY}", error.lineno) from error
    except (RecursionError, ValueError) as error:
        raise UnreadableError(f"it is not a report; {_REMEDY}") from error
    match document:
        case {"format": int(version)} if version > _NEWEST_FORMAT:
            raise UnreadableError(f"it has format {version}, which needs a newer lintwell")
        case {"format": 1, "scorecards": list()}:
            return dict(document)
    raise UnreadableError(f"it is not a report; {_REMEDY}")


def _parse_report(document: dict[str, Any]) -> SavedReport:
    score = _parse_score(document["score"])
    card: Any = next((card for card in document["scorecards"] if card["score"] == score), {})
    categories, stamp = card.get("categories", ()), document.get("stamp")
    crashes, advice = document.get("crashes", ()), document.get("recommendations", ())
    crashed = [package for crash in crashes for package in crash["packages"]]
    unimportable = document.get("unimportable_packages", crashed)  # 0.1 has no such key.
    return SavedReport(
        name=_check_type(document.get("name") or card.get("name"), str, None),
        score=score,
        light=document["light"] if document["light"] in ("green", "yellow", "red") else None,
        complete=_check_type(document["complete"], bool),
        model_version=_check_type(document.get("model"), int, None),
        category_scores={_check_type(c["name"], str): _parse_score(c["score"]) for c in categories},
        unimportable_packages=[_check_type(package, str) for package in unimportable],
        findings=[_parse_finding(row) for row in [*document["findings"], *document.get("old", ())]],
        source_lines=sum(_check_type(band["sloc"], int) for band in document.get("size_bands", ()))
        + _lines_scored_by_packs(document),
        advice=[_parse_advice(item) for item in advice],
        stamp=_parse_stamp(stamp) if stamp else None,
    )


def _lines_scored_by_packs(document: dict[str, Any]) -> int:
    """Return the lines that packs scored. Each lists items with "root" and "lines" keys."""
    items = [item for value in document.values() if isinstance(value, list) for item in value]
    return sum(_check_type(i["lines"], int) for i in items if isinstance(i, dict) and "root" in i)


def _parse_finding(row: dict[str, Any]) -> Finding:
    finding = Finding(**_without_unknown_keys(row, Finding._fields))
    for text in (finding.code, finding.rule, finding.path, finding.message):
        _check_type(text, str)
    _check_type(finding.line, int)
    _check_type(finding.symbol, str, None)
    _check_type(finding.value, *_NUMBER_TYPES, None)
    _check_type(finding.column, int)
    _check_type(finding.data.get("group"), str, None)
    if finding.severity not in SEVERITIES:
        raise TypeError(finding.severity)
    return finding


def _parse_advice(row: dict[str, Any]) -> SavedAdvice:
    title, path = _check_type(row["title"], str), _check_type(row["path"], str)
    return SavedAdvice(title, path, _check_type(row["line"], int))


def _parse_stamp(row: dict[str, Any]) -> Stamp:
    stamp = Stamp(**_without_unknown_keys(row, Stamp._fields))
    for text in (stamp.place, stamp.content, stamp.settings, *stamp.rules):
        _check_type(text, str)
    return stamp


def _parse_score(value: Any) -> float | None:
    if value is None:
        return None
    if not 0 <= _check_type(value, *_NUMBER_TYPES) <= 100:
        raise TypeError(value)
    return float(value) if value else value  # A zero is written back as it was saved.


def _without_unknown_keys(row: dict[str, Any], keys: tuple[str, ...]) -> dict[str, Any]:
    return {key: value for key, value in row.items() if key in keys}  # A later release adds keys.


def _check_type(value: Any, *kinds: type | None) -> Any:
    """Return the value. Raise TypeError unless it has one of these exact types."""
    if (value if value is None else type(value)) not in kinds:
        raise TypeError(value)
    return value
