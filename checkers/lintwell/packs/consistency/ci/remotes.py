"""Reads the remotes in a git configuration. URLs can hold secrets, so only digests are kept."""

import hashlib
import re
from collections.abc import Iterator

from lintwell.core.formats.documents import document_text
from lintwell.core.model.facts import Facts
from lintwell.packs.consistency.facts import Remote

_REMOTE_SECTION = re.compile(r'(?im)^\s*\[remote\s+"(?P<name>[^"]*)"\](?P<body>(?:\n(?!\s*\[).*)*)')
_URL_SETTING = re.compile(r'(?im)^[ \t]*url\s*=\s*"?([^"\n]+)')
_FORCE_SETTING = re.compile(r'(?im)^\s*(mirror\s*=\s*true|push\s*=\s*"?\+\S*)')


def read_remotes(content: bytes) -> Facts:
    return {Remote: list(_parse_remotes(document_text(content, "replace")))}


def _parse_remotes(text: str) -> Iterator[Remote]:
    for section in _REMOTE_SECTION.finditer(text):
        if url := _URL_SETTING.search(section["body"]):
            line = text.count("\n", 0, section.start("body") + url.start()) + 1
            force = _FORCE_SETTING.search(section["body"])
            yield Remote(section["name"], _url_digest(url[1]), line, force[1] if force else None)


def _url_digest(url: str) -> str:
    """Return a digest that is the same for a repository's HTTPS and SSH URLs."""
    rest = re.split("[?#]", url.strip().rpartition("://")[2].rpartition("@")[2])[0]
    address = re.sub(r":(?:\d+/)?", "/", rest, count=1).rstrip("/").removesuffix(".git")
    return hashlib.sha256(address.lower().encode(errors="replace")).hexdigest()
