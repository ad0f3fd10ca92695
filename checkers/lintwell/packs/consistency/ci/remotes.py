"""The remotes in a git configuration. No address is kept as it is written."""

import hashlib
import re
from collections.abc import Iterator

from lintwell.core.formats.documents import document_text
from lintwell.core.model.facts import Facts
from lintwell.packs.consistency.facts import Remote

_SECTION = re.compile(
    r'^\s*\[remote\s+"([^"]*)"\]((?:\n(?!\s*\[).*)*)', re.MULTILINE | re.IGNORECASE
)
_URL = re.compile(r'^[ \t]*url\s*=\s*"?([^"\n]+)', re.MULTILINE | re.IGNORECASE)
_FORCES = re.compile(r'^\s*(mirror\s*=\s*true|push\s*=\s*"?\+\S*)', re.MULTILINE | re.IGNORECASE)


def read_remotes(content: bytes) -> Facts:
    return {Remote: list(_remotes(document_text(content, "replace")))}


def _remotes(text: str) -> Iterator[Remote]:
    for section in _SECTION.finditer(text):
        if url := _URL.search(section[2]):
            line = text.count("\n", 0, section.start(2) + url.start()) + 1
            forces = _FORCES.search(section[2])
            yield Remote(section[1], _repository(url[1]), line, forces[1] if forces else None)


def _repository(url: str) -> str:
    """The same over HTTPS and SSH."""
    rest = re.split("[?#]", url.strip().rpartition("://")[2].rpartition("@")[2])[0]
    address = re.sub(r":(?:\d+/)?", "/", rest, count=1).rstrip("/").removesuffix(".git")
    return hashlib.sha256(address.lower().encode(errors="replace")).hexdigest()
