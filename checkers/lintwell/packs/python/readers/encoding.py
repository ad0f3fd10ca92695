"""Decoding and encoding Python source."""

import io
import re
import tokenize

from lintwell.core.formats.text import UnreadableError, decode, normalize_newlines

_CODING_COMMENT = re.compile(r"\A((?:[^\n]*\n)??[ \t\f]*#[^\n]*?coding[:=][ \t]*)[-\w.]+")


def decode_source(content: bytes) -> str:
    """Decode as the interpreter does: by byte order mark or coding comment, else as UTF-8."""
    try:
        encoding, _ = tokenize.detect_encoding(io.BytesIO(content).readline)
        return decode(content, encoding)
    except (SyntaxError, LookupError, UnicodeError) as error:
        decode(content, "utf-8")  # Names the offending byte, where that is the cause.
        raise UnreadableError(f"bad encoding declaration: {error}") from error


def encode_source(text: str) -> bytes:
    """Encode an editor's text as UTF-8, since it may not fit the encoding that it declares."""
    text = _CODING_COMMENT.sub(r"\1utf-8", normalize_newlines(text).removeprefix("\ufeff"))
    return text.encode("utf-8", "replace")
