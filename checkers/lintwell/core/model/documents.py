"""The records that are parsed from Markdown, YAML and JSON files, with their positions."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple


class Node(NamedTuple):
    """A YAML or JSON value with its position, or that of its key. YAML scalars stay strings."""

    value: Any = None
    line: int = 1
    column: int = 1

    @property
    def text(self) -> str:
        return self.value if isinstance(self.value, str) else ""

    @property
    def pairs(self) -> Mapping[str, "Node"]:
        if not isinstance(self.value, dict):
            return {}
        return {key: Node(*child) for key, child in self.value.items()}

    @property
    def items(self) -> list["Node"]:
        return [Node(*child) for child in self.value] if isinstance(self.value, list) else []

    @property
    def as_list(self) -> list["Node"]:
        """The items of a list. Any other value, except null, counts as a list of one."""
        if self.value is None or isinstance(self.value, list):
            return self.items
        return [self]

    def at(self, *keys: str) -> "Node":
        """Return the node under these keys, or an empty one at the nearest parent's position."""
        node = self
        for key in keys:
            child = node.value.get(key) if isinstance(node.value, dict) else None
            node = Node(*child) if child else node._replace(value=None)
        return node

    def walk(self, key: str = "") -> Iterator[tuple[str, "Node"]]:
        """Yield this node and all its descendants, each with the nearest key above it."""
        yield key, self
        for name, child in self.pairs.items():
            yield from child.walk(name)
        for item in self.items:
            yield from item.walk(key)


class ParseFailure(NamedTuple):
    cause: str
    line: int = 1
    column: int = 1


class Link(NamedTuple):
    """A relative link or image in Markdown, outside any code."""

    target: str
    line: int
    column: int
