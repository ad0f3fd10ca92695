"""The saved output of flake8, pylint and lintwell, as text or JSON, in any mix."""

import json
import re
from collections.abc import Iterator
from typing import Any

from lintwell.model.finding import Message
from lintwell.readers.text import UnreadableError, decode_text

_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_PLACE = r"(?P<path>\S.*?):(?P<line>\d+):(?P<column>-?\d+): "
_PYLINT = re.compile(_PLACE + r"(?P<code>[CRWEFI]\d{4}): (?P<text>.*?)(?: \([a-z][\w-]*\))?")
_FLAKE8 = re.compile(_PLACE + r"(?P<code>[A-Z]+\d+) (?P<text>.*)")
_JSON = re.compile(
    r'\[\s*(\]\s*$|\{\s*"type"|\{?\s*\Z)|\{\s*("(format|messages)"|\Z)', re.MULTILINE
)
# What the hosts print around their messages. A clean run prints nothing else.
_FURNITURE = re.compile(
    r"""
      \*{5,}\ Module\ .* | -{5,} | Your\ code\ has\ been\ rated\ .*      # pylint
    | \d+ | \d+\ +[A-Z]+\d+\ .*                                          # flake8's counts
    | .+\.{3}.*(Passed|Failed|Skipped) | \[(INFO|WARNING)\]\ .*          # pre-commit
    | -\ (hook\ id|exit\ code|duration):\ .*
    | \d[\d,]*\ findings?\..* | note:\ .*                                # lintwell
    |
    """,
    re.VERBOSE,
)
_FAILURE = re.compile(r"Traceback \(most recent call last\):|\w+: error: .*")


def read_messages(content: bytes) -> list[Message]:
    text = _COLOUR.sub("", decode_text(content, "replace"))
    messages: list[Message] = []
    position, in_message = 0, False
    while position < len(text):
        if _JSON.match(text, position) or (position == 0 and re.match(r'[\[{]\s*["{]', text)):
            document, position = _decode_json(text, position)
            messages += _from_json(document)
            in_message = False
            continue
        end = text.find("\n", position) % (len(text) + 1)
        line = text[position:end].rstrip()
        if message := _from_line(line):
            messages.append(message)
            in_message = True
        # Source excerpts and long messages run on below a message; elsewhere, text is a mistake.
        elif _FAILURE.fullmatch(line) or not (in_message or _FURNITURE.fullmatch(line)):
            number = text.count("\n", 0, position) + 1
            cause = f"not a message of flake8, pylint or lintwell: {line[:60]!r}"
            raise UnreadableError(cause, number)
        position = end + 1
    return messages


def _from_line(line: str) -> Message | None:
    for pattern, first_column in ((_PYLINT, 0), (_FLAKE8, 1)):
        if match := pattern.fullmatch(line):
            column = int(match["column"]) + 1 - first_column
            return Message(match["path"], int(match["line"]), column, match["code"], match["text"])
    return None


def _decode_json(text: str, position: int) -> tuple[Any, int]:
    try:
        return json.JSONDecoder().raw_decode(text, position)
    except json.JSONDecodeError as error:
        raise UnreadableError(
            f"the JSON is damaged or cut short: {error.msg}", error.lineno
        ) from error


def _from_json(document: Any) -> list[Message]:
    try:
        return list(_json_messages(document))
    except (KeyError, TypeError, ValueError) as error:
        raise UnreadableError("JSON, but not that of pylint or lintwell") from error


def _json_messages(document: Any) -> Iterator[Message]:
    if isinstance(document, dict) and "findings" in document:
        if document["format"] != 1:
            raise UnreadableError(f"format {document['format']} needs a newer lintwell")
        for item in document["findings"]:
            yield _message(item, item["code"], int(item["column"]))
    else:
        for item in document if isinstance(document, list) else document["messages"]:
            code = item["messageId"] if "messageId" in item else item["message-id"]
            yield _message(item, code, int(item["column"] or 0) + 1)


def _message(item: Any, code: str, column: int) -> Message:
    first_line = str(item["message"]).partition("\n")[0].rstrip()
    return Message(str(item["path"]), int(item["line"] or 1), column, str(code), first_line)
