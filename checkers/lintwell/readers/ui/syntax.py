"""A file as tree-sitter parsed it."""

import re
from collections.abc import Iterator
from typing import TypeAlias

from tree_sitter import Language, Node, Parser

from lintwell.model.facts import Suppression

Place: TypeAlias = tuple[int, int]

_OTHERS_COMMENT = re.compile(
    r"(eslint-disable(?:-next-line|-line)?|svelte-ignore|biome-ignore)\s+([\w/@, -]+)"
)


class Syntax:
    def __init__(self, grammar: object, text: str, parsed: bytes | None = None) -> None:
        """`parsed` stands in for the text, byte for byte."""
        content = text.encode()
        self._lines = content.split(b"\n")
        self.root = Parser(Language(grammar)).parse(parsed or content).root_node

    def place(self, node: Node) -> Place:
        row, offset = node.start_point
        return row + 1, len(self._lines[row][:offset].decode(errors="ignore")) + 1


def text_of(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def child_of(node: Node, *types: str) -> Node | None:
    return next((child for child in node.children if child.type in types), None)


def others_suppressions(text: str) -> Iterator[Suppression]:
    """What ESLint, Biome or Svelte has been told to accept, by the bare names of their rules."""
    for number, line in enumerate(text.split("\n"), 1):
        if found := _OTHERS_COMMENT.search(line):
            words = re.split(r"[, ]+", found[2].replace("_", "-").strip())
            names = [word.rpartition("/")[2].removeprefix("a11y-") for word in words]
            last = text.count("\n") + 1 if found[1] == "eslint-disable" else number + 1
            yield Suppression("eslint", names, number, last, (number, found.start() + 1))
