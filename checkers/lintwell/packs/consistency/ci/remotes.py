"""Reads the remotes in a git configuration. URLs can hold secrets, so only digests are kept."""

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
_FORCE = re.compile(r'^\s*(mirror\s*=\s*true|push\s*=\s*"?\+\S*)', re.MULTILINE | re.IGNORECASE)


def read_remotes(content: bytes) -> Facts:
    return {Remote: list(_remotes(document_text(content, "replace")))}


def _remotes(text: str) -> Iterator[Remote]:
    for section in _SECTION.finditer(text):
        if url := _URL.search(section[2]):
            line = text.count("\n", 0, section.start(2) + url.start()) + 1
            force = _FORCE.search(section[2])
            yield Remote(section[1], _url_digest(url[1]), line, force[1] if force else None)


def _url_digest(url: str) -> str:
    """Return a digest that is the same for a repository's HTTPS and SSH URLs."""
    rest = re.split("[?#]", url.strip().rpartition("://")[2].rpartition("@")[2])[0]
    address = re.sub(r":(?:\d+/)?", "/", rest, count=1).rstrip("/").removesuffix(".git")
    return hashlib.sha256(address.lower().encode(errors="replace")).hexdigest()
