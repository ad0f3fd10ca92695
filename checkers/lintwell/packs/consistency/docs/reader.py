"""Reads the links, inline code, examples and variables of a Markdown or reStructuredText file."""

import re
from collections.abc import Iterable, Iterator

from lintwell.core.formats.documents import document_text, numbered_lines, summary_of, suppressions
from lintwell.core.formats.markdown import CodeBlock, Markdown
from lintwell.core.model.documents import Link
from lintwell.core.model.facts import Facts, Summary, Suppression
from lintwell.packs.consistency.docs.examples import ExampleReader
from lintwell.packs.consistency.docs.restructured import RestructuredText
from lintwell.packs.consistency.facts import (
    Anchors,
    CodeSpan,
    DescribedName,
    ExampleUse,
    InactiveRecord,
    ShellCommand,
    Variable,
    anchor_key,
)
from lintwell.packs.consistency.shell import commands_in

_PYTHON_LANGUAGES = frozenset({"", "py", "pycon", "python", "python3", "python-console"})
_SHELL_LANGUAGES = frozenset({"", "bash", "console", "sh", "shell", "shell-session", "text", "zsh"})
_NAME_OR_PATH = re.compile(r"(?=.*[./])[\w./-]+(?:\(\)|::?[\w:]+)?|Jenkinsfile")
_PAST_WORDS = (
    r"old|previous\w*|former\w*|deprecat\w+|legacy|removed|no longer|instead of|used to"
    r"|deleted|existed|prior to|wrong|bad|will fail|hypothetical|propos\w+"
)
_ABOUT_THE_PAST = re.compile(
    rf"(?i)\b(?:{_PAST_WORDS}|before\W*(?:$|v\d|version|\d)\w*)\b|^\W*before\W*$"
)
_SKIPPED_HEADING = re.compile(
    r"(?i)\b(?:change.?log|changes|release notes|what.?s new|upgrad(?:e guide|ing)"
    r"|migrati(?:ng|on guide|on from)|deprecat\w+|removed|roadmap|future|alternatives"
    r"|refactor|files (?:added|changed|created|modified|updated)"
    r"|(?:bad|good)\W+examples?|examples?\W+(?:bad|good))\b"
    r"|(?:^\W*|(?:change|commit|project|release|revision|update|version) )history\W*$"
    r"|\bto.?dos?(?: list| items)?(?:\W*$|:)"
)
# A heading such as "Making changes" is no changelog.
_MAKING_CHANGES = re.compile(r"(?i)(?:(?<!break)ing|your|make|submit|commit) (?:\w+ )?changes")
# In a sentence with one of these words, a name or a path need not exist.
_HEDGE_WORD = re.compile(
    rf"(?i)\b(?:{_PAST_WORDS}|before|don't|was|were|renam\w+|mov(?:ed|ing)|replac\w+|not?|never"
    r"|your|you (?:can|could|might|may|have)|e\.g|for (?:example|instance)|such as|like|say"
    r"|suppose|imagine|creat\w+|generat\w+|add (?:a|an|the|this)|adding|saved?|writ(?:es?|ten)"
    r"|new|will|would|if|called|named|logg(?:er|ing)s?|entry.?points?|namespace|todo|planned)\b"
    r"|\b(?:checks out|clones|downloads|outputs|produces)\b|->|\u2192|equivalent"
    r"|\bwhen (?:available|present|provided)\b"
    r"|\bdelet\w+ (?:the |this )?(?:director|file|folder|\W*$)"
)
_WRITES_A_FILE = re.compile(r"(?i)\b(?:dumps|emits|saves)\b")
_PLANNED = re.compile(r"(?i)coming soon|to be written|[(\[](?:planned|tbd|to.?do|wip)[)\]](?!\()")
_VARIABLE_NAME = re.compile(r"\b[A-Z][A-Z\d]*(?:_[A-Z\d]+)+\b(?![*<{])")
_ABOUT_ENVIRONMENT = re.compile(r"(?i)\benv(?:iron\w*|var)?\b|\bexport\b")
_INACTIVE_STATUS = re.compile(
    r"(?im)^\W*status\W*\s*(superseded|deprecated|rejected|proposed|draft|withdrawn|completed?|done)\b"
)
_EXPLICIT_ANCHOR = re.compile(
    r"""\b(?:id|name)=["']?([^"'\s>}]+)|\{[:\s]*#([^\s}]+)|^\((\S+)\)=|^\.\. _(.+):""", re.MULTILINE
)
_GENERATED_TEXT = re.compile(
    r"(?m)^[\s#]*:::|--8<--|\{[%!{*]|```\{|<!--.*(?:include|toc)"
    r"|\A(?s:.{0,300})(?i:(?:auto\w*\W?|(?:document\w*|file|page) \w+ |<!--.*)generated\b)"
)
_WORKFLOW_BADGE = re.compile(r"github\.com/[\w.-]+/([\w.-]+)/actions/workflows/([\w.-]+\.ya?ml)")


def read_markdown(content: bytes) -> Facts:
    text = document_text(content, "replace")
    markdown = Markdown(text)
    spans = [(t.content, line) for t, line in markdown.inlines if t.type == "code_inline"]
    titles = [title for _, title, _ in markdown.headings()]
    # A heading inside an admonition or a tab is indented, and so looks like code.
    titles += re.findall(r"^\s*#+ (.*)", text, re.MULTILINE)
    titles += [re.sub(r":[a-z][\w+-]*:", "", title) for title in titles]  # An emoji may not count.
    anchors = titles + ["".join(groups) for groups in _EXPLICIT_ANCHOR.findall(text)]
    keys = sorted({anchor_key(re.sub(r"\{.*\}\s*$", "", anchor)) for anchor in anchors})
    return {
        **_facts_from_code(text, spans, markdown.blocks, markdown.headings()),
        Link: _without_planned_links(markdown.links(), text),
        Anchors: [Anchors(keys, not text.strip() or bool(_GENERATED_TEXT.search(text)))],
        Suppression: markdown.suppressions(),
    }


def read_restructured(content: bytes) -> Facts:
    text = document_text(content, "replace")
    document = RestructuredText(text)
    comments = ((n, line) for n, line in numbered_lines(text) if line.lstrip().startswith(".."))
    links = [link for link in document.links if not link.target.endswith("_")]
    return {
        **_facts_from_code(text, document.spans, document.blocks, document.headings()),
        Link: _without_planned_links(links, text),
        DescribedName: [DescribedName(name) for name in sorted(set(document.described_names))],
        Suppression: list(suppressions(comments)),
    }


def _facts_from_code(
    text: str,
    inline_code: Iterable[tuple[str, int]],
    blocks: Iterable[CodeBlock],
    headings: Iterable[tuple[int, str, int]],
) -> Facts:
    lines = text.split("\n")
    skipped = _skipped_lines(headings, len(lines))
    blocks = [b for b in blocks if b.line not in skipped and not _is_outdated_example(b, lines)]
    shell_blocks = [block for block in blocks if block.language in _SHELL_LANGUAGES]
    spans = [_code_span(code, line, lines) for code, line in inline_code if line not in skipped]
    return {
        Summary: summary_of(text),
        InactiveRecord: [InactiveRecord(s.lower()) for s in _INACTIVE_STATUS.findall(text[:2000])],
        CodeSpan: [s for s in spans if _NAME_OR_PATH.fullmatch(s.text)] + _badge_spans(lines),
        ExampleUse: list(_example_uses(blocks, lines)),
        ShellCommand: list(_shell_commands(shell_blocks, spans)),
        Variable: [*_mentioned_variables(spans, lines), *_assigned_variables(shell_blocks, lines)],
    }


def _skipped_lines(headings: Iterable[tuple[int, str, int]], line_count: int) -> set[int]:
    """Return the lines of changelogs, upgrade guides, plans, and good or bad examples."""
    skipped: set[int] = set()
    start_line, start_level = None, 0
    for level, title, line in (*headings, (0, "", line_count + 1)):
        if start_line is not None and level <= start_level:
            skipped.update(range(start_line, line))
            start_line = None
        if start_line is None and _SKIPPED_HEADING.search(_MAKING_CHANGES.sub("", title)):
            start_line, start_level = line, level
    return skipped


def _without_planned_links(links: Iterable[Link], text: str) -> list[Link]:
    planned = {number for number, line in numbered_lines(text) if _PLANNED.search(line)}
    return [link for link in links if link.line not in planned]


def _badge_spans(lines: list[str]) -> list[CodeSpan]:
    """Return the first GitHub workflow badge of each line, as the text `repository:path`."""
    return [
        CodeSpan(f"{match[1]}:.github/workflows/{match[2]}", number, match.start() + 1, False)
        for number, line in enumerate(lines, 1)
        if (match := _WORKFLOW_BADGE.search(line))
    ]


def _example_uses(blocks: Iterable[CodeBlock], lines: list[str]) -> Iterator[ExampleUse]:
    reader = ExampleReader(set(re.findall(r"\b(?:def|class) (\w+)", "\n".join(lines))))
    for block in blocks:
        if block.language in _PYTHON_LANGUAGES:
            yield from reader.uses_in(block, lines)


def _shell_commands(
    blocks: Iterable[CodeBlock], spans: Iterable[CodeSpan]
) -> Iterator[ShellCommand]:
    texts = [(block.text, block.line) for block in blocks]
    texts += [(span.text, span.line) for span in spans if " " in span.text and not span.is_hedged]
    for text, first_line in texts:
        yield from commands_in(enumerate(text.split("\n"), first_line))


def _code_span(text: str, number: int, lines: list[str]) -> CodeSpan:
    offset = max(lines[number - 1].find(text), 0)
    sentence = _sentence_around(lines, number, offset)
    # A workflow that the page goes on to print is for the reader to copy.
    yaml_follows = "".join(lines[number : number + 2]).startswith("```y")
    is_template = text.startswith(".github/") and yaml_follows
    is_output = "/" in text and _WRITES_A_FILE.search(sentence)
    is_hedged = bool(is_template or is_output or _HEDGE_WORD.search(sentence))
    return CodeSpan(text, number, offset + 1, is_hedged)


def _sentence_around(lines: list[str], number: int, offset: int) -> str:
    """Return the sentence around a position, without its inline code."""
    line = lines[number - 1]
    before = "\n".join([*lines[max(number - 3, 0) : number - 1], line[:offset]])[-400:]
    after = "\n".join([line[offset:], *lines[number : number + 2]])[:400]
    end = r"[.!?]\s+(?=[A-Z])|\n\s*\n|\n\s*(?:[-*|#]|\d+\.)|```"
    return re.sub(r"`+[^`]*`+", " ", re.split(end, before)[-1] + re.split(end, after)[0])


def _is_outdated_example(block: CodeBlock, lines: list[str]) -> bool:
    """Whether the last line of prose before a code block calls it old or wrong."""
    for line in reversed(lines[max(block.line - 7, 0) : block.line - 1]):
        if (text := line.strip()) and not text.startswith(("```", "~~~", "..", ":")):
            return bool(_ABOUT_THE_PAST.search(text))
    return False


def _mentioned_variables(spans: Iterable[CodeSpan], lines: list[str]) -> Iterator[Variable]:
    headings = "\n".join(line for line in lines if line.startswith("#"))
    has_heading = _ABOUT_ENVIRONMENT.search(headings)
    for text, number, column, _ in spans:
        if match := _VARIABLE_NAME.match(text.removeprefix("export ").lstrip("$")):
            sentence = _sentence_around(lines, number, column - 1)
            is_about_env = has_heading or _ABOUT_ENVIRONMENT.search(
                f"{sentence} {lines[number - 1]}"
            )
            is_assignment = text.startswith("=", match.end())
            if (is_about_env or is_assignment) and not _ABOUT_THE_PAST.search(sentence):
                yield Variable(match[0], number, column)


def _assigned_variables(blocks: Iterable[CodeBlock], lines: list[str]) -> Iterator[Variable]:
    """Yield the variables that a shell example sets, unless it also reads them itself."""
    for block in blocks:
        read_names = set(re.findall(r"\$\{?(\w+)", block.text))
        for number, line in enumerate(block.text.split("\n"), block.line):
            for match in _VARIABLE_NAME.finditer(line):
                if line.startswith("=", match.end()) and match[0] not in read_names:
                    yield Variable(match[0], number, max(lines[number - 1].find(match[0]), 0) + 1)
