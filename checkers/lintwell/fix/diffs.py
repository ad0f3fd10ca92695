"""Formats an edit as a patch for `git apply` in the project's root."""

import difflib
import io
import os


def unified_diff(path: str, old: bytes, new: bytes) -> bytes:
    before, after = io.BytesIO(old).readlines(), io.BytesIO(new).readlines()
    old_name, new_name = os.fsencode(f"a/{path}"), os.fsencode(f"b/{path}")
    lines = []
    for line in difflib.diff_bytes(difflib.unified_diff, before, after, old_name, new_name):
        lines.append(line)
        if not line.endswith(b"\n"):
            lines.append(b"\n\\ No newline at end of file\n")
    return b"".join(lines)
