"""Decodes a file's bytes, however an editor or a shell saved them."""

import codecs

from lintwell.core.model.facts import Unreadable


class UnreadableError(Exception):
    """A file cannot be decoded or parsed."""

    def __init__(self, cause: str, line: int = 1, column: int = 1) -> None:
        super().__init__(cause)
        self.fact = Unreadable(cause, line, column)


def decode_text(content: bytes, errors: str = "strict") -> str:
    """Read UTF-8, or the UTF-16 that Windows PowerShell writes."""
    is_utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return decode(content, "utf-16" if is_utf16 else "utf-8-sig", errors)


def decode(content: bytes, encoding: str, errors: str = "strict") -> str:
    try:
        return normalize_newlines(content.decode(encoding, errors))
    except UnicodeDecodeError as error:
        byte, codec = error.object[error.start], encoding.removesuffix("-sig")
        line = error.object.count(b"\n", 0, error.start) + 1
        raise UnreadableError(f"byte 0x{byte:02x} is not valid {codec}", line) from error


def normalize_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
