"""Reads the Markdown of a skill, a command or an agent into the records that checks use."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from lintwell.core.formats.documents import document_text, numbered_lines, summary_of
from lintwell.core.formats.markdown import Markdown
from lintwell.core.formats.yaml_json import MalformedError, parse_yaml
from lintwell.core.model.documents import Link, Node, ParseFailure
from lintwell.core.model.facts import Facts, Summary, Suppression
from lintwell.packs.agent_plugins.facts import (
    ForPeopleOnly,
    PluginRootPath,
    SkillPhase,
    Trigger,
    Vocabulary,
)
from lintwell.packs.agent_plugins.readers.plugin_root import plugin_root_paths

_PHASE_HEADING = re.compile(r"Phase \d+(?::|\s+\S)")
_WORKFLOW_PATH = re.compile(r"workflows/[\w.-]+\.ya?ml")
_QUOTED_PHRASE = re.compile(r'"([^"]+)"|“([^”]+)”')
_NEGATING_LEAD_IN = re.compile(
    r"(?i)\b(?:(?:not|never|don't) (?:use|trigger|for|when)|instead|rather than"
    r"|modes\b|named|called)(?:[^.;]|\.\S)*$"
)
_NO_MODEL_INVOCATION = re.compile(r"""(?im)^["']?disable-model-invocation\W+(?:true|yes|on|1)\b""")
_DATA_LANGUAGES = frozenset({"json", "jsonc", "markdown", "md", "yaml", "yml"})
_MAX_VOCABULARY_WORDS = 600


def read_prompt(content: bytes) -> Facts:
    text = document_text(content)
    markdown = Markdown(text)
    fields, errors = _frontmatter(markdown)
    is_for_people = _NO_MODEL_INVOCATION.search(markdown.frontmatter or "")
    return {
        Summary: summary_of(text),
        Node: [fields] if fields else [],
        ParseFailure: errors,
        ForPeopleOnly: [ForPeopleOnly()] if is_for_people else [],
        Trigger: list(_triggers(fields.at("description"), markdown)) if fields else [],
        Link: list(markdown.links()),
        PluginRootPath: list(plugin_root_paths(_instruction_lines(text, markdown))),
        SkillPhase: list(_phases(markdown)),
        Vocabulary: [_vocabulary(markdown)],
        Suppression: markdown.suppressions(),
    }


def _frontmatter(markdown: Markdown) -> tuple[Node | None, list[ParseFailure]]:
    """Return the fields and the YAML errors. There can be both, as Claude Code is lenient."""
    if markdown.frontmatter is None:
        if markdown.lines[0].rstrip() == "---":
            return None, [ParseFailure("it has no closing `---`")]
        return None, []
    # Claude Code's manual writes `argument-hint: [file] [line]`, which is not valid YAML.
    try:
        return parse_yaml(_quote_values(markdown.frontmatter, "argument-hint"))
    except MalformedError as error:
        with suppress(MalformedError):
            return parse_yaml(_quote_values(markdown.frontmatter, r"[\w-]+"))[0], [error.fact]
        return None, [error.fact]


def _quote_values(frontmatter: str, key_regex: str) -> str:
    plain = re.compile(rf"""^({key_regex}):[ \t]+([^\s"'|>].*)$(?!\n[ \t])""", re.MULTILINE)
    return plain.sub(lambda m: f"{m[1]}: {json.dumps(m[2], ensure_ascii=False)}", frontmatter)


def _triggers(description: Node, markdown: Markdown) -> Iterator[Trigger]:
    """Return the phrases that the description quotes as requests for the skill."""
    source = "\n".join(markdown.lines[description.line - 1 : markdown.body_line]).lower()
    line_by_phrase = {}
    for match in _QUOTED_PHRASE.finditer(description.text):
        before = description.text[max(match.start() - 2000, 0) : match.start()]
        words = (match[1] or match[2]).lower().split()
        if words and not _NEGATING_LEAD_IN.search(_QUOTED_PHRASE.sub("", before)):
            in_source = re.search('["“]' + r"\s+".join(map(re.escape, words)), source)
            offset = in_source.start() if in_source else 0
            line_by_phrase[" ".join(words)] = description.line + source.count("\n", 0, offset)
    return (Trigger(phrase, line) for phrase, line in line_by_phrase.items())


def _instruction_lines(text: str, markdown: Markdown) -> list[tuple[int, str]]:
    """Return the numbered lines, without the code blocks that only show another file."""
    skipped: set[int] = set()
    for block in markdown.blocks:
        if block.language in _DATA_LANGUAGES:
            skipped.update(range(block.line, block.line + block.text.count("\n")))
    return [(number, line) for number, line in numbered_lines(text) if number not in skipped]


def _phases(markdown: Markdown) -> Iterator[SkillPhase]:
    headings = list(markdown.headings())
    for index, (level, title, line) in enumerate(headings):
        if level > 1 and _PHASE_HEADING.match(title):
            end = len(markdown.lines)
            for next_level, next_title, next_line in headings[index + 1 :]:
                if next_level <= level or _PHASE_HEADING.match(next_title):
                    end = next_line - 1
                    break
            section = "\n".join(markdown.lines[line - 1 : end])
            yield SkillPhase(title, sorted(set(_WORKFLOW_PATH.findall(section))))


def _vocabulary(markdown: Markdown) -> Vocabulary:
    prose = " ".join(token.content for token, _ in markdown.inlines if token.type == "text")
    words = Counter(re.findall(r"[^\W\d_]{2,30}", prose.lower()))
    return Vocabulary(dict(words.most_common(_MAX_VOCABULARY_WORDS)))
