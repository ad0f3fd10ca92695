"""Tells a misspelt name from one that a newer Claude Code may know."""

import re
from collections.abc import Collection

# Words from other tools' formats, with what Claude Code calls the same thing.
_FOREIGN_WORDS = {
    **dict.fromkeys(("bash", "script", "shell"), "command"),
    **dict.fromkeys(("int", "integer"), "number"),
    "bool": "boolean",
    "enum": "options",
    "git": "url",
    "local": "stdio",
    "remote": "http",
    "servers": "mcpServers",
    "text": "string",
}
_MIN_LENGTH_FOR_A_SLIP = 5


def intended_name(name: str, known: Collection[str]) -> str | None:
    """Return the known name that an unknown one stands for, if it is plainly a mistake."""
    if name in known:
        return None
    if _FOREIGN_WORDS.get(name) in known:
        return _FOREIGN_WORDS[name]
    return next((other for other in known if _is_slip(_letters(name), _letters(other))), None)


def _letters(name: str) -> str:
    return re.sub(r"[-_ ]", "", name).lower()


def _is_slip(written: str, known: str) -> bool:
    """Whether they differ at most by one letter, or by two neighbours that changed places."""
    if len(known) < _MIN_LENGTH_FOR_A_SLIP:
        return written == known
    while written and written[:1] == known[:1]:
        written, known = written[1:], known[1:]
    is_swap = written[:2][::-1] + written[2:] == known
    return is_swap or written[1:] in (known, known[1:]) or written == known[1:]
