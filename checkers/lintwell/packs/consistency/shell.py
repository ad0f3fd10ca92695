"""Splits the shell code of a document or a CI job into commands."""

import re
import shlex
from collections.abc import Iterable, Iterator

from lintwell.packs.consistency.facts import ShellCommand

_PROMPT = re.compile(r"^\s*(?:\([\w.-]+\)\s*)?(?:[$%\u276f]|PS[^>]*>)\s+")
_ASSIGNMENT = re.compile(r"\w+=")
_WRAPPER_COMMANDS = (
    *(("uv", "run"), ("poetry", "run"), ("pipenv", "run"), ("pdm", "run"), ("hatch", "run")),
    *(("sudo",), ("time",), ("env",), ("exec",), ("then",), ("do",), ("xvfb-run",)),
)
_FOLDER_CHANGE = re.compile(r"\b(?:cd|pushd|git clone|Set-Location|ssh|docker (?:run|exec))\s")
# Any part of a URL can be a secret, so only the name of a downloaded file is kept.
_URL = re.compile(r"://\S*?(/[\w.-]+\.[a-z]{2,4})?(?:[?#]\S*)?(?=\s|$)")
_HEREDOC_START = re.compile(r"""<<-?\s*["']?(\w+)""")


def commands_in(
    lines: Iterable[tuple[int, str]], folder: str | None = ""
) -> Iterator[ShellCommand]:
    """Yield the commands in numbered lines. If some have a prompt, the others are output."""
    lines = list(lines)
    has_prompts = any(_PROMPT.match(line) for _, line in lines)
    for number, line in _logical_lines(lines):
        if has_prompts and not _PROMPT.match(line):
            continue
        commands = _split_commands(_PROMPT.sub("", line))
        if _FOLDER_CHANGE.search(line) or not commands:  # An unparsed line could create any file.
            folder = None
        may_fail = "||" in line
        for words in filter(None, map(_without_wrappers, commands)):
            yield ShellCommand(words, number, None if may_fail else folder)


def _logical_lines(lines: list[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """Yield the lines with continuations joined, and without the text of here-documents."""
    first_line, joined, delimiter = 0, "", None
    for number, line in lines:
        if delimiter:
            if line.strip() == delimiter:
                delimiter = None
            continue
        first_line, joined = first_line or number, joined + line.rstrip()
        if joined.endswith("\\"):
            joined = f"{joined[:-1]} "
            continue
        yield first_line, joined
        if heredoc := _HEREDOC_START.search(joined):
            delimiter = heredoc[1]
        first_line, joined = 0, ""


def _split_commands(line: str) -> list[list[str]]:
    line = re.sub(r"\\(?=\w)", r"\\\\", line[:2000])  # A path on Windows, not an escape.
    lexer = shlex.shlex(line, posix=True, punctuation_chars=";&|")
    lexer.whitespace_split = True
    commands: list[list[str]] = [[]]
    try:
        for word in lexer:
            if word and not word.strip(";&|"):
                commands.append([])
            else:
                commands[-1].append(_URL.sub(r"://\1", word))
    except ValueError:  # A quote that closes on a later line.
        return []
    return commands


def _without_wrappers(words: list[str]) -> list[str]:
    """Return a command without prefixes such as `uv run` and `NAME=value`."""
    while words:
        if wrapper := next((w for w in _WRAPPER_COMMANDS if tuple(words[: len(w)]) == w), None):
            words = words[len(wrapper) :]
        elif _ASSIGNMENT.match(words[0]):
            words = words[1:]
        else:
            break
    return words
