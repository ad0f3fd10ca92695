"""Parses the saved output of flake8, pylint and lintwell, as text or JSON, in any mix."""

import json
import re
from collections.abc import Iterator
from typing import Any, NoReturn

from lintwell.core.formats.text import UnreadableError, decode_text
from lintwell.core.model.finding import Message

_ANSI_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_PREFIX = r"(?P<path>\S.*?):(?P<line>\d{1,18}):(?P<column>-?\d{1,18}): "
_PYLINT_LINE = re.compile(_PREFIX + r"(?P<code>[CRWEFI]\d{4}): (?P<text>.*?)(?: \([a-z][\w-]*\))?")
_FLAKE8_LINE = re.compile(_PREFIX + r"(?P<code>[A-Z]+\d+) (?P<text>.*)")
_JSON_START = re.compile(
    r'\[\s*(\]\s*$|\{\s*"type"|\{?\s*\Z)|\{\s*("(format|messages)"|\Z)', re.MULTILINE
)
_HOOK_RESULT = re.compile(r"^.+\.{3}.*(Passed|Failed|Skipped)$", re.MULTILINE)
# What the linters print around their messages. A clean run prints nothing else.
_BOILERPLATE = re.compile(
    r"""
      \*{5,}\ Module\ .* | -{5,} | Your\ code\ has\ been\ rated\ .*      # pylint
    | 0                                                                  # flake8 --count
    | \d[\d,]*\ findings?\..* | note:\ .*                                # lintwell
    |
    """,
    re.VERBOSE,
)
_FLAKE8_STATISTICS = re.compile(r"\d+( +[A-Z]+\d+ .*)?")
_HOOK_LOG = re.compile(r"\[(INFO|WARNING)\] .*|- (hook id|exit code|duration): .*")
_LINTER_HOOK_ID = re.compile(r"lintwell(?!-score).*|flake8|pylint")
_TOOL_FAILURE = re.compile(r"Traceback \(most recent call last\):|\w+: error: .*")
_PYLINT_FAILURE_CODE = re.compile(r"E001[345]|F(?!0010)\d{4}")
# A message can continue below: flake8's excerpt down to its caret, pylint's text to its symbol.
_NOT_A_MESSAGE_LINE = r"(?!.*:\d+:-?\d+: [A-Z]+\d)"
_FLAKE8_EXCERPT = re.compile(rf"(?:\n{_NOT_A_MESSAGE_LINE}.*)+?\n\s*\^ *$", re.MULTILINE)
_PYLINT_TAIL = re.compile(rf"(?:\n{_NOT_A_MESSAGE_LINE}.*)+? \([a-z][\w-]*\) *$", re.MULTILINE)
# What `pylint --reports=y` adds: headings, tables, counts and the tree of dependencies.
_PYLINT_REPORT = re.compile(
    r"""
    Report\s+======\s+\d+\ statements\ analysed\..*\n
    (?: .+\n-{5,}[\ \t]*\n | (?: ::.* | \d+\ lines\ have\ been\ analyzed.* | [+|\ \t].* | )\n )*
    """,
    re.VERBOSE,
)


def read_messages(content: bytes) -> list[Message]:
    return _OutputParser(_ANSI_COLOUR.sub("", decode_text(content, "replace"))).read()


class _OutputParser:
    def __init__(self, text: str) -> None:
        self._text = text
        self._offset = 0
        self._messages: list[Message] = []
        self._is_pre_commit = bool(_HOOK_RESULT.search(text))
        self._is_in_other_hook = False

    def read(self) -> list[Message]:
        text = self._text
        while (start := self._offset) < len(text):
            if _JSON_START.match(text, start) or (start == 0 and re.match(r'[\[{]\s*["{]', text)):
                document, self._offset = _decode_json(text, start)
                self._add(_from_json(document))
            elif report := _PYLINT_REPORT.match(text, start):
                self._offset = report.end()
            else:
                self._read_line()
        return self._messages

    def _read_line(self) -> None:
        end = self._text.find("\n", self._offset)
        if end == -1:
            end = len(self._text)
        line = self._text[self._offset : end].rstrip()
        if message := _parse_line(line):
            self._add([message])
            is_unfinished = not line.endswith(")") and _PYLINT_LINE.fullmatch(line)
            continuation = _PYLINT_TAIL if is_unfinished else _FLAKE8_EXCERPT
            if match := continuation.match(self._text, end):
                end = match.end()
        else:
            if hook := line.partition("- hook id: ")[2]:
                self._is_in_other_hook = not _LINTER_HOOK_ID.fullmatch(hook)
            if not self._can_skip(line):
                raise self._error(f"not a message of flake8, pylint or lintwell: {line[:60]!r}")
        self._offset = end + 1

    def _can_skip(self, line: str) -> bool:
        if self._is_pre_commit and (_HOOK_RESULT.fullmatch(line) or _HOOK_LOG.fullmatch(line)):
            return True
        if self._is_in_other_hook:
            return not _TOOL_FAILURE.fullmatch(line)
        is_statistics = self._messages and _FLAKE8_STATISTICS.fullmatch(line)
        return bool(is_statistics or _BOILERPLATE.fullmatch(line))

    def _add(self, messages: list[Message]) -> None:
        for message in messages:
            if _PYLINT_FAILURE_CODE.fullmatch(message.code):
                raise self._error(f"that run of pylint failed: {message.code} {message.text}")
        self._messages += messages

    def _error(self, cause: str) -> UnreadableError:
        return UnreadableError(cause, self._text.count("\n", 0, self._offset) + 1)


def _parse_line(line: str) -> Message | None:
    for pattern, first_column in ((_PYLINT_LINE, 0), (_FLAKE8_LINE, 1)):
        if match := pattern.fullmatch(line):
            column = int(match["column"]) + 1 - first_column
            return Message(match["path"], int(match["line"]), column, match["code"], match["text"])
    return None


def _decode_json(text: str, position: int) -> tuple[Any, int]:
    def refuse(value: str) -> NoReturn:
        line = text.count("\n", 0, position) + 1
        raise UnreadableError(f"the JSON has the value {value}, which no linter writes", line)

    try:
        return json.JSONDecoder(parse_constant=refuse).raw_decode(text, position)
    except json.JSONDecodeError as error:
        cause = f"the JSON is damaged or cut short: {error.msg}"
        raise UnreadableError(cause, error.lineno) from error
    except (RecursionError, ValueError) as error:
        cause = "the JSON is nested too deeply, or a number in it is too long"
        raise UnreadableError(cause, text.count("\n", 0, position) + 1) from error


def _from_json(document: Any) -> list[Message]:
    try:
        return list(_json_messages(document))
    except (KeyError, TypeError, ValueError, OverflowError) as error:
        raise UnreadableError("JSON, but not that of pylint or lintwell") from error


def _json_messages(document: Any) -> Iterator[Message]:
    if isinstance(document, dict) and "findings" in document:
        if document["format"] != 1:
            raise UnreadableError(f"format {document['format']} needs a newer lintwell")
        for item in document["findings"]:
            yield _message(item, item["code"], int(item["column"]))
    else:
        items = document if isinstance(document, list) else document["messages"]
        for item in items:
            code = item["messageId"] if "messageId" in item else item["message-id"]
            yield _message(item, code, int(item["column"] or 0) + 1)


def _message(item: Any, code: str, column: int) -> Message:
    first_line = str(item["message"]).partition("\n")[0].rstrip()
    return Message(str(item["path"]), int(item["line"] or 1), column, str(code), first_line)
