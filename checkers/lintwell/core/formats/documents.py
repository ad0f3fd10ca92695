"""Decodes files that are not Python, counts their lines and finds their ignore comments."""

import re
import sys
from collections.abc import Iterable, Iterator

from lintwell.core.formats.text import UnreadableError, decode_text
from lintwell.core.model.facts import Facts, Summary, Suppression

_MAX_DOCUMENT_BYTES = 2 << 20
_IGNORE_COMMENT = re.compile(
    r"(?:\{?#|<!--|//|\{?/\*|;+|^\s*\.\.)\s*"
    r"lintwell\s*:\s*ignore(?P<file>-file)?(?:\s*\[(?P<names>[^\]]+)\]|\s*(?:$|-->|\*/|#\}))"
)


def document_text(content: bytes, errors: str = "strict") -> str:
    if len(content) > _MAX_DOCUMENT_BYTES:
        raise UnreadableError(f"it is larger than {_MAX_DOCUMENT_BYTES >> 20} MB; exclude it")
    return decode_text(content, errors)


def numbered_lines(text: str) -> list[tuple[int, str]]:
    return list(enumerate(text.split("\n"), 1))


def summary_of(text: str) -> list[Summary]:
    return [Summary(source_lines=sum(bool(line.strip()) for line in text.split("\n")))]


def common_facts(text: str) -> Facts:
    """Return the records that every kind of file has: its line count and ignore comments."""
    return {Summary: summary_of(text), Suppression: list(suppressions(numbered_lines(text)))}


def suppressions(lines: Iterable[tuple[int, str]]) -> Iterator[Suppression]:
    """Yield the ignore comments. One that is alone on its line covers the next line too."""
    for number, line in lines:
        if "lintwell" not in line:
            continue
        for match in _IGNORE_COMMENT.finditer(line):
            names = re.findall(r"[\w-]+", (match["names"] or "").replace("_", "-"))
            last_line = number if line[: match.start()].strip() else number + 1
            span = (1, sys.maxsize) if match["file"] else (number, last_line)
            yield Suppression("lintwell", names, *span, (number, match.start() + 1))
