"""A change as a patch that `git apply` takes in the root."""

import difflib
import io
import os
from collections.abc import Iterator


def diff_of(path: str, old: bytes, new: bytes) -> bytes:
    before, after = (io.BytesIO(content).readlines() for content in (old, new))
    one, other = (os.fsencode(f"{side}/{path}") for side in "ab")
    return b"".join(
        _terminated(difflib.diff_bytes(difflib.unified_diff, before, after, one, other))
    )


def _terminated(lines: Iterator[bytes]) -> Iterator[bytes]:
    for line in lines:
        yield line if line.endswith(b"\n") else line + b"\n\\ No newline at end of file\n"
