"""Turns a cell for IPython into plain Python, in which every line keeps its place."""

import re
from collections.abc import Sequence

from lintwell.packs.python.readers.lines import STRING_OR_COMMENT
from lintwell.packs.python.readers.parse import parse_quietly

_MAGICS_WITH_PYTHON = frozenset(
    {"capture", "debug", "ipytest", "memit", "prun", "px", "pyinstrument", "python", "python3"}
    | {"snakeviz", "time", "timeit"}
)
"""The cell magics whose body is Python."""
_CELL_MAGIC = re.compile(r"\s*%%(\w+)")
_COMMAND = re.compile(
    r"""(?x) (?P<indent>\s*) (?:
          (?P<target> [\w.,()\[\] ]+ = \s* )? (?P<command> [%!].* )
        | \? .* | [\w.*\[\]]+ \?\?? \s*                            # A request for help.
        | (?P<bare> (?:pip|conda|cd|ls|matplotlib) \ + [\w.~/-].* )  # A magic without its `%`.
    )"""
)
_TIMED = re.compile(r"%(?:time|timeit|prun|memit)\s+(?:-[nrpls]\s*\w+\s+|-\w+\s+)*")
_TOKEN = re.compile(rf"{STRING_OR_COMMENT.pattern} | [(\[{{}}\])] | \\\n | \n", re.X | re.S)
_NESTING = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}


def split_cell(lines: Sequence[str]) -> tuple[list[str], list[str]]:
    """Return a line of Python for each line of the cell, and the magics and shell lines."""
    lines = _dedented(lines)
    text = "\n".join(lines) + "\n"
    python: list[str] = []
    commands: list[str] = []
    offset = 0
    while offset < len(text):
        line = lines[len(python)]
        magic, command = _CELL_MAGIC.match(line), _COMMAND.fullmatch(line)
        if magic and magic[1] not in _MAGICS_WITH_PYTHON:
            commands += text[offset:].replace("\\\n", " ").split("\n")
            return python + [""] * (len(lines) - len(python)), commands
        if command:
            end = _end_of_command(text, offset)
            commands.append(text[offset:end].replace("\\\n", " ").strip())
            python += [_stand_in(command)] + [""] * text.count("\n", offset, end)
        else:
            end = _end_of_statement(text, offset)
            python += text[offset:end].split("\n")
        offset = end + 1
    return python, commands


def _dedented(lines: Sequence[str]) -> list[str]:
    """IPython takes the indent of a cell's first line off all of its lines."""
    first = next((line for line in lines if line.strip()), "")
    indent = first.removesuffix(first.lstrip())
    if first.lstrip().startswith("#"):
        return list(lines)
    return [line.removeprefix(indent) for line in lines]


def _end_of_command(text: str, start: int) -> int:
    end = text.index("\n", start)
    while text[end - 1] == "\\" and end + 1 < len(text):
        end = text.index("\n", end + 1)
    return end


def _end_of_statement(text: str, start: int) -> int:
    """Return the offset of the next end of a line that is outside of strings and brackets."""
    depth = 0
    for token in _TOKEN.finditer(text, start):
        if token[0] == "\n" and depth <= 0:
            return token.start()
        depth += _NESTING.get(token[0], 0)
    return len(text) - 1


def _stand_in(line: re.Match[str]) -> str:
    """Return the statement that takes a magic's place. What `%time` runs keeps its column."""
    indent, target, command = line["indent"], line["target"] or "", line["command"] or ""
    if timed := _TIMED.match(command):
        filler = "" if target else "pass;"
        statement = target + filler.ljust(timed.end()) + command[timed.end() :]
        if _parses(statement):
            return indent + statement
    return f"{indent}{target}..."


def _parses(statement: str) -> bool:
    try:
        parse_quietly(statement)
    except (SyntaxError, ValueError):
        return False
    return True
