"""A file as tree-sitter parsed it."""

from typing import TypeAlias

from tree_sitter import Language, Node, Parser

Place: TypeAlias = tuple[int, int]


class Syntax:
    def __init__(self, grammar: object, text: str, parsed: bytes | None = None) -> None:
        """`parsed` stands in for the text, byte for byte."""
        content = text.encode()
        self._lines = content.split(b"\n")
        self._is_ascii = content.isascii()
        self.root = Parser(Language(grammar)).parse(parsed or content).root_node

    def place(self, node: Node) -> Place:
        row, offset = node.start_point
        if not self._is_ascii:
            offset = len(self._lines[row][:offset].decode(errors="ignore"))
        return row + 1, offset + 1


def text_of(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def child_of(node: Node, *types: str) -> Node | None:
    return next((child for child in node.children if child.type in types), None)
