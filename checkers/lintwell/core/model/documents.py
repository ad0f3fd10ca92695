"""The facts of Markdown, YAML and JSON files."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple


class Node(NamedTuple):
    """A value with its place; in a mapping, the place of its key. YAML's scalars stay text."""

    value: Any = None
    line: int = 1
    column: int = 1

    @property
    def text(self) -> str:
        return self.value if isinstance(self.value, str) else ""

    @property
    def pairs(self) -> Mapping[str, "Node"]:
        found = self.value.items() if isinstance(self.value, dict) else ()
        return {key: Node(*child) for key, child in found}

    @property
    def items(self) -> list["Node"]:
        return [Node(*child) for child in self.value] if isinstance(self.value, list) else []

    @property
    def each(self) -> list["Node"]:
        """The items of a list, or itself where one stands for a list of one."""
        return self.items if isinstance(self.value, list) else [self] * (self.value is not None)

    def at(self, *keys: str) -> "Node":
        """What is missing has no value, and the place of what should have held it."""
        node = self
        for key in keys:
            child = node.value.get(key) if isinstance(node.value, dict) else None
            node = Node(*child) if child else node._replace(value=None)
        return node

    def walk(self, key: str = "") -> Iterator[tuple[str, "Node"]]:
        """Itself and all below it, each with the nearest key above."""
        yield key, self
        for name, child in self.pairs.items():
            yield from child.walk(name)
        for item in self.items:
            yield from item.walk(key)


class Malformed(NamedTuple):
    """Why the YAML or JSON in a file is not valid."""

    cause: str
    line: int = 1
    column: int = 1


class Link(NamedTuple):
    """A Markdown link or image, outside code, that is relative."""

    target: str
    line: int
    column: int
