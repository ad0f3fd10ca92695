"""Reads the aliases and `[[wikilinks]]` of a Markdown note, for `lintwell route --vault`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from lintwell.core.formats.documents import document_text
from lintwell.core.formats.markdown import Markdown
from lintwell.core.formats.text import UnreadableError
from lintwell.core.formats.yaml_json import MalformedError, parse_yaml

_WIKILINK = re.compile(r"\[\[([^\[\]|#\n]+)[^\[\]\n]*\]\]")


class Note(NamedTuple):
    aliases: Sequence[str]
    links: Sequence[str]


def read_note(content: bytes) -> Note:
    markdown = Markdown(document_text(content))
    try:
        fields, _ = parse_yaml(markdown.frontmatter or "")
    except MalformedError as error:
        raise UnreadableError(f"line {error.fact.line}: {error}") from error
    aliases = [alias for item in fields.at("aliases").as_list for alias in item.text.split(",")]
    prose = " ".join(token.content for token, _ in markdown.inlines if token.type == "text")
    return Note(aliases, _WIKILINK.findall(f"{markdown.frontmatter or ''} {prose}"))
