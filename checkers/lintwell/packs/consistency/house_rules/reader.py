"""Reads house rules (a team's own) from YAML, or from Markdown's fenced blocks and lists."""

import re

from lintwell.core.formats.documents import common_facts, document_text
from lintwell.core.formats.text import decode_text
from lintwell.core.formats.yaml_json import MalformedError, parse_yaml
from lintwell.core.model.documents import Node, ParseFailure
from lintwell.core.model.facts import Facts
from lintwell.packs.consistency.facts import ProseRule

_RULES_KEY = re.compile(r"^house[-_]rules\s*:", re.MULTILINE)
_LIST_ITEM = re.compile(r"\s*(?:[-*+]|\d+[.)])\s+(.*)")
_IMPERATIVE_WORD = re.compile(
    r"(?i)\b(?:must|never|always|do not|don't|should|avoid|prefer|only|no)\b|^\W*use\b"
)


def read_yaml(content: bytes) -> Facts:
    return _parse_yaml_texts([document_text(content)])


def read_markdown(content: bytes) -> Facts:
    from lintwell.core.formats.markdown import Markdown

    markdown = Markdown(document_text(content, "replace"))
    yaml_texts = []
    code_lines: set[int] = set()
    for block in markdown.blocks:
        code_lines.update(range(block.line, block.line + block.text.count("\n")))
        if block.language == "house-rules" or _RULES_KEY.search(block.text):
            yaml_texts.append("\n" * (block.line - 1) + block.text)  # This keeps the line numbers.
    prose_rules = []
    for number, line in enumerate(markdown.lines, 1):
        item = _LIST_ITEM.match(line)
        if item and number not in code_lines and _IMPERATIVE_WORD.search(item[1]):
            prose_rules.append(ProseRule(item[1], number))
    return {**_parse_yaml_texts(yaml_texts), ProseRule: prose_rules}


def read_text(content: bytes) -> Facts:
    """Read a file that a house rule covers, and that has no other reader."""
    return common_facts(decode_text(content, "replace"))


def _parse_yaml_texts(texts: list[str]) -> Facts:
    try:
        parsed = [parse_yaml(text) for text in texts]
    except MalformedError as error:
        return {ParseFailure: [error.fact]}
    duplicate_keys = [error for _, errors in parsed for error in errors]
    return {Node: [root for root, _ in parsed], ParseFailure: duplicate_keys}
