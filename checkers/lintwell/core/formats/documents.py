"""What the readers of files that are not Python have in common."""

import re
import sys
from collections.abc import Iterable, Iterator

from lintwell.core.formats.text import UnreadableError, decode_text
from lintwell.core.model.facts import Facts, Summary, Suppression

LARGEST_DOCUMENT = 2 << 20
_COMMENT = re.compile(
    r"(?:\{?#|<!--|//|\{?/\*|;+|^\s*\.\.)\s*"
    r"lintwell\s*:\s*ignore(-file)?(?:\s*\[([^\]]+)\]|\s*(?:$|-->|\*/|#\}))"
)


def document_text(content: bytes, errors: str = "strict") -> str:
    if len(content) > LARGEST_DOCUMENT:
        raise UnreadableError(f"it is larger than {LARGEST_DOCUMENT >> 20} MB; exclude it")
    return decode_text(content, errors)


def numbered_lines(text: str) -> list[tuple[int, str]]:
    return list(enumerate(text.split("\n"), 1))


def summary_of(text: str) -> list[Summary]:
    return [Summary(source_lines=sum(bool(line.strip()) for line in text.split("\n")))]


def common_facts(text: str) -> Facts:
    """What every file with `#` comments has."""
    return {Summary: summary_of(text), Suppression: list(suppressions(numbered_lines(text)))}


def suppressions(lines: Iterable[tuple[int, str]]) -> Iterator[Suppression]:
    """A comment covers its line, and the next one if it stands alone."""
    for number, line in lines:
        for match in _COMMENT.finditer(line) if "lintwell" in line else ():
            names = re.findall(r"[\w-]+", (match[2] or "").replace("_", "-"))
            last = number + (not line[: match.start()].strip())
            span = (1, sys.maxsize) if match[1] else (number, last)
            yield Suppression("lintwell", names, *span, (number, match.start() + 1))
