"""Answers `lintwell route --hook` from the index that an earlier run has saved.

An agent runs the hook on every prompt, so this module and those that it imports load next to
nothing: not `typing`, `pathlib` or `argparse`. If the index is missing or stale, the full command
runs and saves a new one.
"""

import io
import sys
from collections.abc import Sequence

from lintwell.packs.agent_plugins.routing.hook_index import (
    index_key,
    read_event,
    suggest_from_index,
)


def answer(words: Sequence[str]) -> bool:
    """Return whether the command line has been dealt with."""
    if "--hook" not in words or not sys.stdin or {"-h", "--help"}.intersection(words):
        return False
    content = sys.stdin.buffer.read()
    sys.stdin = io.TextIOWrapper(io.BytesIO(content))  # For the full command to read again.
    try:
        prompt, folder = read_event(content)
        suggestion = suggest_from_index(index_key(words, folder), prompt) if prompt else ""
        sys.stdout.write(suggestion or "")
    except (
        OSError,
        EOFError,
        TypeError,
        ValueError,
    ):  # The last three come from damaged files too.
        return False
    return suggestion is not None
