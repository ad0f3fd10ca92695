"""Reads the Pythons that a script asks for in its own PEP 723 comment."""

import re
from collections.abc import Iterator

from lintwell.core.formats.text import UnreadableError
from lintwell.packs.python.facts import ScriptPython
from lintwell.packs.python.readers.parse import ParsedModule

_BLOCK = re.compile(r"^# /// script\n((?:#(?: .*)?\n)+?)# ///$", re.MULTILINE)


def read_script_python(parsed: ParsedModule) -> Iterator[ScriptPython]:
    block = "# /// script" in parsed.text and _BLOCK.search(parsed.text)
    if not block or _is_in_a_string(parsed, line := parsed.text.count("\n", 0, block.start()) + 1):
        return
    from lintwell.core.formats.toml import load
    from lintwell.packs.python.readers.requires_python import python_range

    try:
        metadata = load(re.sub(r"(?m)^# ?", "", block[1]))
        oldest, newest = python_range(str(metadata.get("requires-python", "")))
    except (UnreadableError, ValueError) as error:
        raise UnreadableError(f"its `/// script` comment is wrong: {error}", line) from error
    if oldest:
        yield ScriptPython(str(oldest), str(newest) if newest else None)


def _is_in_a_string(parsed: ParsedModule, line: int) -> bool:
    """Whether a statement spans the line, as one does that holds a sample script."""
    return any(node.lineno <= line <= (node.end_lineno or 0) for node in parsed.tree.body)
