"""Parses a file with tree-sitter, and gives its nodes' positions, text and children."""

from typing import TypeAlias

from tree_sitter import Language, Node, Parser

Position: TypeAlias = tuple[int, int]
"""A line and a column, both counted from 1."""


class SyntaxTree:
    def __init__(self, grammar: object, text: str, masked: bytes | None = None) -> None:
        """Parse the text, or else `masked`, a copy that has the same byte offsets."""
        content = text.encode()
        self._lines = content.split(b"\n")
        self._is_ascii = content.isascii()
        self.root = Parser(Language(grammar)).parse(masked or content).root_node

    def position(self, node: Node) -> Position:
        row, offset = node.start_point
        if not self._is_ascii:
            offset = len(self._lines[row][:offset].decode(errors="ignore"))
        return row + 1, offset + 1


def text_of(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def find_child(node: Node, *types: str) -> Node | None:
    return next((child for child in node.children if child.type in types), None)
