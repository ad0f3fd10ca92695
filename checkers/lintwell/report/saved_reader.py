"""lintwell's own saved documents."""

import json
import re
from typing import Any
from urllib.parse import quote, unquote

from lintwell.core.formats.text import UnreadableError, decode_text
from lintwell.core.model.finding import SEVERITIES, Finding
from lintwell.report.saved_report import SavedReport, Stamp

_FORMAT = 1
_LABEL = "lintwell-stamp:"
_REMEDY = "save one with `lintwell report --format json`"
_Number = (int, float)


def read_report(content: bytes) -> SavedReport:
    try:
        return _report(_document(decode_text(content)))
    except (KeyError, TypeError, AttributeError, ValueError, OverflowError) as error:
        fault = (
            f"has no {error}" if isinstance(error, KeyError) else "has a value of the wrong kind"
        )
        raise UnreadableError(f"this report {fault}; {_REMEDY}") from error


def stamp_text(stamp: Stamp) -> str:
    """For a comment in Markdown or HTML."""
    return _LABEL + quote(json.dumps(stamp, separators=(",", ":")), safe=",[]/").replace(
        "--", "-%2D"
    )


def read_stamp(content: bytes) -> Stamp | None:
    """That of a document in any format."""
    text = decode_text(content, "replace")
    try:
        if text.lstrip().startswith("{"):
            return _stamp(Stamp(**_known(json.loads(text)["stamp"], Stamp._fields)))
        found = re.search(rf"<!-- {_LABEL}(\S+) -->", text)
        return (
            _stamp(Stamp(*json.loads(unquote(found[1]))[: len(Stamp._fields)])) if found else None
        )
    except (KeyError, TypeError, ValueError, AttributeError, RecursionError):
        return None


def _document(text: str) -> dict[str, Any]:
    if not text.strip():
        raise UnreadableError("it is empty")
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        raise UnreadableError(f"it is not JSON ({error.msg}); {_REMEDY}", error.lineno) from error
    except (RecursionError, ValueError) as error:
        raise UnreadableError(f"it is not a report; {_REMEDY}") from error
    match document:
        case {"format": int(version)} if version > _FORMAT:
            raise UnreadableError(f"it has format {version}, which needs a newer lintwell")
        case {"format": 1, "scorecards": list()}:
            return dict(document)
    raise UnreadableError(f"it is not a report; {_REMEDY}")


def _report(document: dict[str, Any]) -> SavedReport:
    score = _score(document["score"])
    card: Any = next((card for card in document["scorecards"] if card["score"] == score), {})
    categories, stamp = card.get("categories", ()), document.get("stamp")
    return SavedReport(
        name=_typed(document.get("name") or card.get("name"), str, None),
        score=score,
        light=document["light"] if document["light"] in ("green", "yellow", "red") else None,
        complete=_typed(document["complete"], bool),
        model=_typed(document.get("model"), int, None),
        categories={_typed(c["name"], str): _score(c["score"]) for c in categories},
        unimportable=[_typed(p, str) for c in document.get("crashes", ()) for p in c["packages"]],
        findings=[_finding(row) for row in [*document["findings"], *document.get("old", ())]],
        source_lines=sum(_typed(band["sloc"], int) for band in document.get("size_bands", ()))
        + _lines_of_packs(document),
        advice=next((_typed(r["title"], str) for r in document.get("recommendations", ())), None),
        stamp=_stamp(Stamp(**_known(stamp, Stamp._fields))) if stamp else None,
    )


def _lines_of_packs(document: dict[str, Any]) -> int:
    """A pack lists what it scored under a key of its own, each item with a root and its lines."""
    items = [item for value in document.values() if isinstance(value, list) for item in value]
    return sum(_typed(i["lines"], int) for i in items if isinstance(i, dict) and "root" in i)


def _finding(row: dict[str, Any]) -> Finding:
    finding = Finding(**_known(row, Finding._fields))
    for text in (finding.code, finding.rule, finding.path, finding.message):
        _typed(text, str)
    _typed(finding.line, int)
    _typed(finding.symbol, str, None)
    _typed(finding.value, *_Number, None)
    _typed(finding.column, int)
    _typed(finding.data.get("group"), str, None)
    if finding.severity not in SEVERITIES:
        raise TypeError(finding.severity)
    return finding


def _stamp(stamp: Stamp) -> Stamp:
    for text in (stamp.place, stamp.content, stamp.settings, *stamp.rules):
        _typed(text, str)
    return stamp


def _score(value: Any) -> float | None:
    if value is not None and not 0 <= _typed(value, *_Number) <= 100:
        raise TypeError(value)
    return value and float(value)


def _known(row: dict[str, Any], keys: tuple[str, ...]) -> dict[str, Any]:
    """A later release may have added keys."""
    return {key: value for key, value in row.items() if key in keys}


def _typed(value: Any, *kinds: type | None) -> Any:
    if (value if value is None else type(value)) not in kinds:
        raise TypeError(value)
    return value
