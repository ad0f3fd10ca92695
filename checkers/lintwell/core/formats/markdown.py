"""Markdown, parsed once, with the true line of each link, code span and block."""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import pairwise
from typing import Any, NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt, rules_inline
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from lintwell.core.formats.documents import numbered_lines, suppressions
from lintwell.core.model.documents import Link
from lintwell.core.model.facts import Suppression

_FRONTMATTER = re.compile(r"---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
_ELSEWHERE = re.compile(r"[A-Za-z][\w+.-]*:|//")
_HTML_COMMENT = re.compile(r"<!--.*?-->")


class Block(NamedTuple):
    language: str
    text: str
    line: int
    """That of its first line of code."""


class Markdown:
    def __init__(self, text: str) -> None:
        self.lines = text.split("\n")
        match = _FRONTMATTER.match(text)
        self.frontmatter = match and f"\n{match[1]}"
        """With its lines where they are in the file."""
        self.body_line = match[0].count("\n") + 2 if match else 1
        self._environment: dict[str, Any] = {}
        body = "\n" * (self.body_line - 1) + "\n".join(self.lines[self.body_line - 1 :])
        self._tokens = _parser().parse(body, self._environment)

    @cached_property
    def inlines(self) -> list[tuple[Token, int]]:
        """Each piece of running text with its line."""
        found = []
        first = 0
        for token in self._tokens:
            first = token.map[0] if token.map else first
            for child in token.children or ():
                found.append((child, first + 1 + child.meta.get("row", 0)))
        return found

    @cached_property
    def blocks(self) -> list[Block]:
        code = (t for t in self._tokens if t.type in ("fence", "code_block") and t.map)
        return [
            Block(_language(t.info), t.content, (t.map or [0])[0] + 1 + (t.type == "fence"))
            for t in code
        ]

    def headings(self) -> Iterator[tuple[int, str, int]]:
        """The level, text and line of each."""
        for opening, inline in zip(self._tokens, self._tokens[1:], strict=False):
            if opening.type == "heading_open" and opening.map:
                texts = (
                    c.content for c in inline.children or () if c.type in ("text", "code_inline")
                )
                yield int(opening.tag[1]), "".join(texts), opening.map[0] + 1

    def links(self) -> Iterator[Link]:
        """One that goes by a label is where the label is defined. One without text is a mark."""
        written: dict[tuple[str, int], None] = {}
        for (token, line), (after, _) in pairwise([*self.inlines, *self.inlines[:1]]):
            if token.type == "image" or (token.type == "link_open" and after.type != "link_close"):
                label = self._environment.get("references", {}).get(token.meta.get("label"))
                target = str(token.attrGet("href") or token.attrGet("src") or "")
                written[target, label["map"][0] + 1 if label else line] = None
        for target, line in written:
            if target and not _ELSEWHERE.match(target):
                path = re.sub(r"\?[^#]*|#.*=.*", "", unquote(target))  # A query can hold a token.
                yield Link(path, *self.place(path, line))

    def place(self, text: str, line: int) -> tuple[int, int]:
        """A link's text can be wrapped, so that its target is a line or two further on."""
        for number, source in enumerate(self.lines[line - 1 : line + 2], line):
            if (at := max(source.find(f"]({text}") + 2, 1)) > 1:
                return number, at + 1
        return line, max(self.lines[line - 1].find(text), 0) + 1

    def suppressions(self) -> list[Suppression]:
        """Those in HTML comments and in the frontmatter; in code they are examples."""
        html = {line for token, line in self.inlines if token.type == "html_inline"}
        for token in (t for t in self._tokens if t.type == "html_block" and t.map):
            html.update(range((token.map or [0])[0] + 1, (token.map or [0, 0])[1] + 1))
        comments = ((n, self.lines[n - 1]) for n in sorted(html) if n <= len(self.lines))
        in_html = ((n, line) for n, line in comments if _HTML_COMMENT.search(line))
        return list(suppressions([*numbered_lines(self.frontmatter or ""), *in_html]))


def _language(info: str) -> str:
    return "".join(re.findall(r"[\w+-]+", info)[:1]).lower()


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"store_labels": True}).enable("table")
    located = {
        "backticks": rules_inline.backtick,
        "link": rules_inline.link,
        "image": rules_inline.image,
        "html_inline": rules_inline.html_inline,
    }
    for name, rule in located.items():
        parser.inline.ruler.at(name, _noting_rows(rule))
    return parser


def _noting_rows(rule: Any) -> Any:
    """markdown-it gives lines to blocks only."""

    def noting(state: StateInline, silent: bool) -> bool:
        start, known = state.pos, len(state.tokens)
        if not rule(state, silent):
            return False
        for token in state.tokens[known:]:
            token.meta.setdefault("row", state.src.count("\n", 0, start))
        return True

    return noting
