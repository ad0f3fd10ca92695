"""The Markdown of a skill, a command or an agent."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from lintwell.core.formats.documents import document_text, numbered_lines, summary_of
from lintwell.core.formats.markdown import Markdown
from lintwell.core.formats.yaml_json import MalformedError, parse_yaml
from lintwell.core.model.documents import Link, Malformed, Node
from lintwell.core.model.facts import Facts, Summary, Suppression
from lintwell.packs.agent_plugins.facts import Phase, RootedPath, Trigger, Vocabulary
from lintwell.packs.agent_plugins.readers.rooted import rooted_paths

_PHASE = re.compile(r"Phase \d+(?::|\s+\S)")
_WORKFLOW = re.compile(r"workflows/[\w.-]+\.ya?ml")
_QUOTED = re.compile(r'"([^"]+)"|“([^”]+)”')
_DISCLAIMER = re.compile(
    r"(?i)\b(?:(?:not|never|don't) (?:use|trigger|for|when)|instead|rather than"
    r"|modes\b|named|called)(?:[^.;]|\.\S)*$"
)
_SHOWN_NOT_RUN = frozenset({"json", "jsonc", "markdown", "md", "yaml", "yml"})
_MOST_WORDS = 600


def read_prompt(content: bytes) -> Facts:
    text = document_text(content)
    markdown = Markdown(text)
    fields, faults = _frontmatter(markdown)
    return {
        Summary: summary_of(text),
        Node: [fields] if fields else [],
        Malformed: faults,
        Trigger: list(_triggers(fields.at("description"), markdown)) if fields else [],
        Link: list(markdown.links()),
        RootedPath: list(rooted_paths(_instructions(text, markdown))),
        Phase: list(_phases(markdown)),
        Vocabulary: [_vocabulary(markdown)],
        Suppression: markdown.suppressions(),
    }


def _frontmatter(markdown: Markdown) -> tuple[Node | None, list[Malformed]]:
    """Claude Code reads much that YAML forbids, so the fields may be there despite a fault."""
    if markdown.frontmatter is None:
        is_open = markdown.lines[0].rstrip() == "---"
        return None, [Malformed("it has no closing `---`")] * is_open
    # Its own manual writes `argument-hint: [file] [line]`.
    try:
        return parse_yaml(_quoted(markdown.frontmatter, "argument-hint"))
    except MalformedError as error:
        with suppress(MalformedError):
            return parse_yaml(_quoted(markdown.frontmatter, r"[\w-]+"))[0], [error.fact]
        return None, [error.fact]


def _quoted(frontmatter: str, keys: str) -> str:
    plain = re.compile(rf"""^({keys}):[ \t]+([^\s"'|>].*)$(?!\n[ \t])""", re.MULTILINE)
    return plain.sub(lambda m: f"{m[1]}: {json.dumps(m[2], ensure_ascii=False)}", frontmatter)


def _triggers(description: Node, markdown: Markdown) -> Iterator[Trigger]:
    source = "\n".join(markdown.lines[description.line - 1 : markdown.body_line]).lower()
    phrases = {}
    for match in _QUOTED.finditer(description.text):
        before = _QUOTED.sub("", description.text[max(match.start() - 2000, 0) : match.start()])
        if (words := (match[1] or match[2]).lower().split()) and not _DISCLAIMER.search(before):
            phrases[" ".join(words)] = re.search(
                '["“]' + r"\s+".join(map(re.escape, words)), source
            )
    for phrase, found in phrases.items():
        yield Trigger(
            phrase, description.line + (source.count("\n", 0, found.start()) if found else 0)
        )


def _instructions(text: str, markdown: Markdown) -> list[tuple[int, str]]:
    """The lines, without the blocks that show what some other file would hold."""
    shown = {
        number
        for block in markdown.blocks
        if block.language in _SHOWN_NOT_RUN
        for number in range(block.line, block.line + block.text.count("\n"))
    }
    return [(number, line) for number, line in numbered_lines(text) if number not in shown]


def _phases(markdown: Markdown) -> Iterator[Phase]:
    headings = list(markdown.headings())
    for number, (level, title, line) in enumerate(headings):
        if level > 1 and _PHASE.match(title):
            later = (
                at
                for depth, text, at in headings[number + 1 :]
                if depth <= level or _PHASE.match(text)
            )
            section = "\n".join(markdown.lines[line - 1 : next(later, len(markdown.lines) + 1) - 1])
            yield Phase(title, sorted(set(_WORKFLOW.findall(section))))


def _vocabulary(markdown: Markdown) -> Vocabulary:
    prose = " ".join(token.content for token, _ in markdown.inlines if token.type == "text")
    words = Counter(re.findall(r"[^\W\d_]{2,30}", prose.lower()))
    return Vocabulary(dict(words.most_common(_MOST_WORDS)))
