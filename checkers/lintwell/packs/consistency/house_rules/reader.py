"""A team's own rules: as YAML, or in a fenced block of Markdown beside rules in prose."""

import re

from lintwell.core.formats.documents import common_facts, document_text
from lintwell.core.formats.text import decode_text
from lintwell.core.formats.yaml_json import MalformedError, parse_yaml
from lintwell.core.model.documents import Malformed, Node
from lintwell.core.model.facts import Facts
from lintwell.packs.consistency.facts import Instruction

_KEY = re.compile(r"^house[-_]rules\s*:", re.MULTILINE)
_ITEM = re.compile(r"\s*(?:[-*+]|\d+[.)])\s+(.*)")
_ORDERS = re.compile(
    r"(?i)\b(?:must|never|always|do not|don't|should|avoid|prefer|only|no)\b|^\W*use\b"
)


def read_yaml(content: bytes) -> Facts:
    return _tables([document_text(content)])


def read_markdown(content: bytes) -> Facts:
    from lintwell.core.formats.markdown import Markdown

    markdown = Markdown(document_text(content, "replace"))
    own = (b for b in markdown.blocks if b.language == "house-rules" or _KEY.search(b.text))
    code = {b.line + n for b in markdown.blocks for n in range(b.text.count("\n"))}
    items = ((n, _ITEM.match(line)) for n, line in enumerate(markdown.lines, 1) if n not in code)
    prose = [Instruction(item[1], n) for n, item in items if item and _ORDERS.search(item[1])]
    return {**_tables(["\n" * (block.line - 1) + block.text for block in own]), Instruction: prose}


def read_text(content: bytes) -> Facts:
    """Any other file that a house rule covers."""
    return common_facts(decode_text(content, "replace"))


def _tables(texts: list[str]) -> Facts:
    try:
        parsed = list(map(parse_yaml, texts))
    except MalformedError as error:
        return {Malformed: [error.fact]}
    return {
        Node: [root for root, _ in parsed],
        Malformed: [r for _, twice in parsed for r in twice],
    }
