"""Parses Markdown, keeping the line number of each link, code span and code block."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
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
_EXTERNAL_URL = re.compile(r"[A-Za-z][\w+.-]*:|//")
_HTML_COMMENT = re.compile(r"<!--.*?-->")


class CodeBlock(NamedTuple):
    language: str
    text: str
    line: int  # Where the code of this code block starts, after any fence.


class Markdown:
    def __init__(self, text: str) -> None:
        self.lines = text.split("\n")
        match = _FRONTMATTER.match(text)
        self.frontmatter = f"\n{match[1]}" if match else None
        """The frontmatter, after a blank line so that its line numbers are those of the file."""
        self.body_line = match[0].count("\n") + 2 if match else 1  # After the frontmatter.
        self._environment: dict[str, Any] = {}
        body = "\n" * (self.body_line - 1) + "\n".join(self.lines[self.body_line - 1 :])
        self._tokens = _parser().parse(body, self._environment)

    @cached_property
    def inlines(self) -> list[tuple[Token, int]]:
        """Each inline token, with its line number."""
        inlines = []
        block_start = 0
        for token in self._tokens:
            block_start = token.map[0] if token.map else block_start
            for child in token.children or ():
                inlines.append((child, block_start + 1 + child.meta.get("line_offset", 0)))
        return inlines

    @cached_property
    def blocks(self) -> list[CodeBlock]:
        blocks = []
        for token in self._tokens:
            if token.type in ("fence", "code_block") and token.map:
                line = token.map[0] + (2 if token.type == "fence" else 1)
                blocks.append(CodeBlock(_fence_language(token.info), token.content, line))
        return blocks

    def headings(self) -> Iterator[tuple[int, str, int]]:
        """Yield the level, text and line of each heading."""
        for opening, inline in pairwise(self._tokens):
            if opening.type == "heading_open" and opening.map:
                children = inline.children or ()
                texts = [part.content for part in children if part.type in ("text", "code_inline")]
                yield int(opening.tag[1]), "".join(texts), opening.map[0] + 1

    def links(self) -> Iterator[Link]:
        """Yield relative images and non-empty links. A reference link is at its definition."""
        targets: dict[tuple[str, int], None] = {}
        for (token, line), (after, _) in pairwise([*self.inlines, *self.inlines[:1]]):
            if token.type == "image" or (token.type == "link_open" and after.type != "link_close"):
                definition = self._environment.get("references", {}).get(token.meta.get("label"))
                target = str(token.attrGet("href") or token.attrGet("src") or "")
                targets[target, definition["map"][0] + 1 if definition else line] = None
        for target, line in targets:
            if target and not _EXTERNAL_URL.match(target):
                path = re.sub(r"\?[^#]*|#.*=.*", "", unquote(target))  # A query can hold a token.
                yield Link(path, *self._position(path, line))

    def _position(self, target: str, line: int) -> tuple[int, int]:
        """Return a target's line and column. It may be up to two lines on, if the link wraps."""
        for number, text in enumerate(self.lines[line - 1 : line + 2], line):
            if column := _target_columns(text).get(target):
                return number, column
            if (index := text.find(f"]({target}")) >= 0:
                return number, index + len("](") + 1
        return line, max(self.lines[line - 1].find(target), 0) + 1

    def suppressions(self) -> list[Suppression]:
        """Return the ignore comments in HTML and frontmatter. Any in code are only examples."""
        html_lines = {line for token, line in self.inlines if token.type == "html_inline"}
        for token in self._tokens:
            if token.type == "html_block" and token.map:
                html_lines.update(range(token.map[0] + 1, token.map[1] + 1))
        lines = numbered_lines(self.frontmatter or "")
        for number, line in enumerate(self.lines, 1):
            if number in html_lines and _HTML_COMMENT.search(line):
                lines.append((number, line))
        return list(suppressions(lines))


@lru_cache(maxsize=4)
def _target_columns(line: str) -> dict[str, int]:
    """Return the first column of each plain link target, so that a long line is searched once."""
    columns: dict[str, int] = {}
    for match in re.finditer(r"\]\(([^\s)]+)", line):
        columns.setdefault(match[1], match.start(1) + 1)
    return columns


def _fence_language(info: str) -> str:
    match = re.search(r"[\w+-]+", info)
    return match[0].lower() if match else ""


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"store_labels": True}).enable("table")
    rules = {
        "backticks": rules_inline.backtick,
        "link": rules_inline.link,
        "image": rules_inline.image,
        "html_inline": rules_inline.html_inline,
    }
    for name, rule in rules.items():
        parser.inline.ruler.at(name, _with_line_offsets(rule))
    return parser


def _with_line_offsets(rule: Any) -> Any:
    """Make an inline rule record its line within the block. markdown-it only locates blocks."""

    def wrapper(state: StateInline, silent: bool) -> bool:
        start, token_count = state.pos, len(state.tokens)
        if not rule(state, silent):
            return False
        for token in state.tokens[token_count:]:
            token.meta.setdefault("line_offset", bisect_left(_line_ends(state.src), start))
        return True

    return wrapper


@lru_cache(maxsize=4)  # An image's description is parsed apart, in the middle of its block.
def _line_ends(text: str) -> list[int]:
    return [match.start() for match in re.finditer("\n", text)]
