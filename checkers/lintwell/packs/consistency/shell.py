"""The commands in a few lines of shell."""

import re
import shlex
from collections.abc import Iterable, Iterator

from lintwell.packs.consistency.facts import Command

_PROMPT = re.compile(r"\s*(?:\([\w.-]+\)\s*)?(?:[$%\u276f]|PS[^>]*>)\s+")
_ASSIGNMENT = re.compile(r"\w+=")
_WRAPPERS = (
    *(("uv", "run"), ("poetry", "run"), ("pipenv", "run"), ("pdm", "run"), ("hatch", "run")),
    *(("sudo",), ("time",), ("env",), ("exec",), ("then",), ("do",), ("xvfb-run",)),
)
_LEAVES = re.compile(r"\b(?:cd|pushd|git clone|Set-Location|ssh|docker (?:run|exec))\s")
# Any part of an address can be a token, and only the name of a download is of use.
_ADDRESS = re.compile(r"://\S*?(/[\w.-]+\.[a-z]{2,4})?(?:[?#]\S*)?(?=\s|$)")
_HEREDOC = re.compile(r"""<<-?\s*["']?(\w+)""")


def commands_in(lines: Iterable[tuple[int, str]], folder: str | None = "") -> Iterator[Command]:
    """Where some lines have a prompt, the others are output."""
    lines = list(lines)
    has_prompts = any(_PROMPT.match(line) for _, line in lines)
    for number, line in _joined(lines):
        prompt = _PROMPT.match(line)
        if has_prompts and not prompt:
            continue
        parts = _split(line[prompt.end() if prompt else 0 :])
        # What cannot be split could make any file.
        folder = None if _LEAVES.search(line) or not parts else folder
        where = None if "||" in line else folder  # It is expected to fail at times.
        yield from (Command(words, number, where) for words in map(_unwrapped, parts) if words)


def _joined(lines: list[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """With continued lines as one, and without the text of here-documents."""
    first, whole, until = 0, "", None
    for number, line in lines:
        if until:
            until = None if line.strip() == until else until
            continue
        first, whole = first or number, whole + line.rstrip()
        if whole.endswith("\\"):
            whole = f"{whole[:-1]} "
            continue
        yield first, whole
        until = heredoc[1] if (heredoc := _HEREDOC.search(whole)) else None
        first, whole = 0, ""


def _split(line: str) -> list[list[str]]:
    line = re.sub(r"\\(?=\w)", r"\\\\", line[:2000])  # A path on Windows, not an escape.
    lexer = shlex.shlex(line, posix=True, punctuation_chars=";&|")
    lexer.whitespace_split = True
    parts: list[list[str]] = [[]]
    try:
        for word in lexer:
            if word and not word.strip(";&|"):
                parts.append([])
            else:
                parts[-1].append(_ADDRESS.sub(r"://\1", word))
    except ValueError:  # A quote that closes on a later line.
        return []
    return parts


def _unwrapped(words: list[str]) -> list[str]:
    while words:
        wrapper = next((w for w in _WRAPPERS if tuple(words[: len(w)]) == w), None)
        if not wrapper and not _ASSIGNMENT.match(words[0]):
            break
        words = words[len(wrapper or "=") :]
    return words
