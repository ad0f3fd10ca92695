"""The facts of Markdown, YAML and JSON files."""

from collections.abc import Iterator, Mapping, Sequence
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


class Anchors(NamedTuple):
    """What a link into a document can name, reduced to letters and digits."""

    names: Sequence[str]
    is_open: bool
    """It includes or generates text, and so may have more."""


class Span(NamedTuple):
    """Code in running text that could be a path, a dotted name or a variable."""

    text: str
    line: int
    column: int
    hedged: bool
    """Its sentence speaks of the past, of an example or of the reader's own things."""


class Described(NamedTuple):
    """What a Sphinx directive describes by hand, without its module."""

    name: str


class Use(NamedTuple):
    """A dotted name that a Python example imports or reads, or a keyword that it calls it with."""

    name: str
    keyword: str | None
    line: int
    column: int


class Command(NamedTuple):
    """One in a shell example or in a CI job."""

    words: Sequence[str]
    line: int
    folder: str | None
    """Where it runs, from the root. None if that is unknown, or the files there may be others."""
    job: int = 0
    """The line of its job, or 0 if it may run before any of them."""


class Variable(NamedTuple):
    """An environment variable that a document sets or speaks of."""

    name: str
    line: int
    column: int


class Interpreter(NamedTuple):
    """A version of Python that a CI job tests on."""

    version: str
    line: int
    column: int


class Remote(NamedTuple):
    name: str
    repository: str
    """A digest of its host and path, as any part of an address can be a credential."""
    line: int
    forces: str | None
    """The setting that makes each push overwrite it."""


class Retired(NamedTuple):
    """A record that says of itself that it is a proposal, or no longer holds."""

    status: str


class Instruction(NamedTuple):
    """A house rule in prose."""

    text: str
    line: int
