"""All the claims of one document, in Markdown or reStructuredText."""

import re
from collections.abc import Iterable, Iterator

from lintwell.core.formats.documents import document_text, numbered_lines, summary_of, suppressions
from lintwell.core.formats.markdown import Block, Markdown
from lintwell.core.model.documents import Link
from lintwell.core.model.facts import Facts, Summary, Suppression
from lintwell.packs.consistency.docs.examples import Examples
from lintwell.packs.consistency.docs.restructured import Restructured
from lintwell.packs.consistency.facts import (
    Anchors,
    Command,
    Described,
    Retired,
    Span,
    Use,
    Variable,
    anchor_key,
)
from lintwell.packs.consistency.shell import commands_in

_PYTHON = frozenset({"", "py", "pycon", "python", "python3", "python-console"})
_SHELL = frozenset({"", "bash", "console", "sh", "shell", "shell-session", "text", "zsh"})
_NAME_OR_PATH = re.compile(r"(?=.*[./])[\w./-]+(?:\(\)|::?[\w:]+)?|Jenkinsfile")
_OF_THE_PAST = (
    r"old|previous\w*|former\w*|deprecat\w+|legacy|removed|no longer|instead of|used to"
    r"|deleted|existed|prior to|wrong|bad|will fail|hypothetical|propos\w+"
)
_PAST = re.compile(rf"(?i)\b(?:{_OF_THE_PAST}|before\W*(?:$|v\d|version|\d)\w*)\b|^\W*before\W*$")
_OTHER_TIMES = re.compile(
    r"(?i)\b(?:change.?log|changes|release notes|what.?s new|upgrad(?:e guide|ing)"
    r"|migrati(?:ng|on guide|on from)|deprecat\w+|removed|roadmap|future|alternatives"
    r"|refactor|files (?:added|changed|created|modified|updated)"
    r"|(?:bad|good)\W+examples?|examples?\W+(?:bad|good))\b"
    r"|(?:^\W*|(?:change|commit|project|release|revision|update|version) )history\W*$"
    r"|\bto.?dos?(?: list| items)?(?:\W*$|:)"
)
_READERS_CHANGES = re.compile(r"(?i)(?:(?<!break)ing|your|make|submit|commit) (?:\w+ )?changes")
_HEDGE = re.compile(
    rf"(?i)\b(?:{_OF_THE_PAST}|before|don't|was|were|renam\w+|mov(?:ed|ing)|replac\w+|not?|never"
    r"|your|you (?:can|could|might|may|have)|e\.g|for (?:example|instance)|such as|like|say"
    r"|suppose|imagine|creat\w+|generat\w+|add (?:a|an|the|this)|adding|saved?|writ(?:es?|ten)"
    r"|new|will|would|if|called|named|logg(?:er|ing)s?|entry.?points?|namespace|todo|planned)\b"
    r"|\b(?:checks out|clones|downloads|outputs|produces)\b|->|\u2192|equivalent"
    r"|\bwhen (?:available|present|provided)\b"
    r"|\bdelet\w+ (?:the |this )?(?:director|file|folder|\W*$)"
)
_MAKES_A_FILE = re.compile(r"(?i)\b(?:dumps|emits|saves)\b")
_TO_COME = re.compile(r"(?i)coming soon|to be written|[(\[](?:planned|tbd|to.?do|wip)[)\]](?!\()")
_VARIABLE = re.compile(r"\b[A-Z][A-Z\d]*(?:_[A-Z\d]+)+\b(?![*<{])")
_ABOUT_ENVIRONMENT = re.compile(r"(?i)\benv(?:iron\w*|var)?\b|\bexport\b")
_STATUS = re.compile(
    r"(?im)^\W*status\W*\s*(superseded|deprecated|rejected|proposed|draft|withdrawn|completed?|done)\b"
)
_OWN_ANCHOR = re.compile(
    r"""\b(?:id|name)=["']?([^"'\s>}]+)|\{[:\s]*#([^\s}]+)|^\((\S+)\)=|^\.\. _(.+):""", re.MULTILINE
)
_GENERATES = re.compile(
    r"(?m)^[\s#]*:::|--8<--|\{[%!{*]|```\{|<!--.*(?:include|toc)"
    r"|\A(?s:.{0,300})(?i:(?:auto\w*\W?|(?:document\w*|file|page) \w+ |<!--.*)generated\b)"
)
_BADGE = re.compile(r"github\.com/[\w.-]+/([\w.-]+)/actions/workflows/([\w.-]+\.ya?ml)")


def read_markdown(content: bytes) -> Facts:
    text = document_text(content, "replace")
    markdown = Markdown(text)
    spans = [(t.content, line) for t, line in markdown.inlines if t.type == "code_inline"]
    titles = [title for _, title, _ in markdown.headings()]
    # A heading inside an admonition or a tab is indented, and so looks like code.
    titles += re.findall(r"^\s*#+ (.*)", text, re.MULTILINE)
    titles += [re.sub(r":[a-z][\w+-]*:", "", title) for title in titles]  # An emoji may not count.
    own = ["".join(groups) for groups in _OWN_ANCHOR.findall(text)]
    names = sorted({anchor_key(re.sub(r"\{.*\}\s*$", "", name)) for name in (*titles, *own)})
    return {
        **_claims(text, spans, markdown.blocks, markdown.headings()),
        Link: _not_planned(markdown.links(), text),
        Anchors: [Anchors(names, not text.strip() or bool(_GENERATES.search(text)))],
        Suppression: markdown.suppressions(),
    }


def read_restructured(content: bytes) -> Facts:
    text = document_text(content, "replace")
    document = Restructured(text)
    comments = ((n, line) for n, line in numbered_lines(text) if line.lstrip().startswith(".."))
    return {
        **_claims(text, document.spans, document.blocks, document.headings()),
        Link: _not_planned((k for k in document.links if not k.target.endswith("_")), text),
        Described: list(map(Described, sorted(set(document.described)))),
        Suppression: list(suppressions(comments)),
    }


def _claims(
    text: str,
    spans: Iterable[tuple[str, int]],
    blocks: Iterable[Block],
    headings: Iterable[tuple[int, str, int]],
) -> Facts:
    lines = text.split("\n")
    other_times = _of_other_times(headings, len(lines))
    today = (block for block in blocks if block.line not in other_times)
    current = [block for block in today if not _PAST.search(_lead_in(block, lines))]
    shell = [block for block in current if block.language in _SHELL]
    located = [_located(span, line, lines) for span, line in spans if line not in other_times]
    return {
        Summary: summary_of(text),
        Retired: [Retired(status.lower()) for status in _STATUS.findall(text[:2000])],
        Span: [*(span for span in located if _NAME_OR_PATH.fullmatch(span.text)), *_badges(lines)],
        Use: list(_uses(current, lines)),
        Command: list(_commands(shell, located)),
        Variable: [*_spoken_of(located, lines), *_set_in(shell, lines)],
    }


def _of_other_times(headings: Iterable[tuple[int, str, int]], last: int) -> set[int]:
    """The lines of the sections that are a record, a guide to upgrading, a plan or a model."""
    found: set[int] = set()
    opened: tuple[int, int] | None = None
    for level, title, line in (*headings, (0, "", last + 1)):
        if opened and level <= opened[0]:
            found.update(range(opened[1], line))
            opened = None
        if not opened and _OTHER_TIMES.search(_READERS_CHANGES.sub("", title)):
            opened = level, line
    return found


def _not_planned(links: Iterable[Link], text: str) -> list[Link]:
    planned = {number for number, line in numbered_lines(text) if _TO_COME.search(line)}
    return [link for link in links if link.line not in planned]


def _badges(lines: list[str]) -> Iterator[Span]:
    """Each as `repository:path`."""
    for number, line in enumerate(lines, 1):
        for match in list(_BADGE.finditer(line))[:1]:
            yield Span(f"{match[1]}:.github/workflows/{match[2]}", number, match.start() + 1, False)


def _uses(blocks: Iterable[Block], lines: list[str]) -> Iterator[Use]:
    examples = Examples(set(re.findall(r"\b(?:def|class) (\w+)", "\n".join(lines))))
    return (use for b in blocks if b.language in _PYTHON for use in examples.uses_in(b, lines))


def _commands(blocks: Iterable[Block], spans: Iterable[Span]) -> Iterator[Command]:
    inline = [(span.text, span.line) for span in spans if " " in span.text and not span.hedged]
    for text, first in [*((block.text, block.line) for block in blocks), *inline]:
        yield from commands_in(enumerate(text.split("\n"), first))


def _located(text: str, number: int, lines: list[str]) -> Span:
    at = max(lines[number - 1].find(text), 0)
    # A workflow that the page goes on to print is for the reader to copy.
    is_model = text.startswith(".github/") and "".join(lines[number : number + 2]).startswith(
        "```y"
    )
    sentence = _sentence(lines, number, at)
    is_made = "/" in text and _MAKES_A_FILE.search(sentence)
    return Span(text, number, at + 1, bool(is_model or is_made or _HEDGE.search(sentence)))


def _sentence(lines: list[str], number: int, at: int) -> str:
    """The one around a place, without its code."""
    before = "\n".join([*lines[max(number - 3, 0) : number - 1], lines[number - 1][:at]])[-400:]
    after = "\n".join([lines[number - 1][at:], *lines[number : number + 2]])[:400]
    end = r"[.!?]\s+(?=[A-Z])|\n\s*\n|\n\s*(?:[-*|#]|\d+\.)|```"
    return re.sub(r"`+[^`]*`+", " ", re.split(end, before)[-1] + re.split(end, after)[0])


def _lead_in(block: Block, lines: list[str]) -> str:
    """The last line of prose before it."""
    earlier = (line.strip() for line in reversed(lines[max(block.line - 7, 0) : block.line - 1]))
    return next(
        (line for line in earlier if line and not line.startswith(("```", "~~~", "..", ":"))), ""
    )


def _spoken_of(spans: Iterable[Span], lines: list[str]) -> Iterator[Variable]:
    headings = "\n".join(line for line in lines if line.startswith("#"))
    for text, number, column, _ in spans:
        if match := _VARIABLE.match(text.removeprefix("export ").lstrip("$")):
            sentence = _sentence(lines, number, column - 1)
            is_meant = _ABOUT_ENVIRONMENT.search(f"{headings} {sentence} {lines[number - 1]}")
            if (is_meant or text.startswith("=", match.end())) and not _PAST.search(sentence):
                yield Variable(match[0], number, column)


def _set_in(blocks: Iterable[Block], lines: list[str]) -> Iterator[Variable]:
    """Unless the example goes on to read it itself."""
    for block in blocks:
        read = set(re.findall(r"\$\{?(\w+)", block.text))
        for number, line in enumerate(block.text.split("\n"), block.line):
            names = (m[0] for m in _VARIABLE.finditer(line) if line.startswith("=", m.end()))
            for name in (name for name in names if name not in read):
                yield Variable(name, number, max(lines[number - 1].find(name), 0) + 1)
