"""Formats an edit as a patch for `git apply` in the project's root."""

import difflib
import io
import os


def unified_diff(path: str, old: bytes, new: bytes) -> bytes:
    before, after = io.BytesIO(old).readlines(), io.BytesIO(new).readlines()
    old_name, new_name = _header_name(f"a/{path}"), _header_name(f"b/{path}")
    lines = []
    for line in difflib.diff_bytes(difflib.unified_diff, before, after, old_name, new_name):
        lines.append(line)
        if not line.endswith(b"\n"):
            lines.append(b"\n\\ No newline at end of file\n")
    return b"".join(lines)


def _header_name(path: str) -> bytes:
    """Return the path, quoted as git does if it could split the line or control a terminal."""
    if path.isprintable():
        return os.fsencode(path)
    quoted = b""
    for byte in os.fsencode(path):
        if ord(" ") <= byte <= ord("~") and byte not in b'"\\':
            quoted += b"%c" % byte
        else:
            quoted += b"\\%03o" % byte
    return b'"%b"' % quoted


def line_numbers(old: bytes, new: bytes) -> dict[int, int]:
    """Map the number of each line in one version of a file to its number in another."""
    if old == new:
        return {}
    numbers = {}
    matcher = difflib.SequenceMatcher(None, old.splitlines(), new.splitlines())
    for _, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        # Imports come and go above the code that changes, so count from the end of the block.
        for index in range(old_start, old_end):
            numbers[index + 1] = max(new_end - (old_end - index), new_start) + 1
    return numbers
