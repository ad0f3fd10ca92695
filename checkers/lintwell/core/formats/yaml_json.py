"""Parses YAML and JSON into nodes that know their line and column."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import Any

import yaml

from lintwell.core.model.documents import Node, ParseFailure

# These limits apply to a document with every alias expanded.
_MAX_NODES = 200_000
_MAX_CHARACTERS = 16 << 20
_MAX_DEPTH = 100

_YAML_NULLS = ("", "~", "null", "Null", "NULL")
_JSON_SEPARATORS = re.compile(r"[\s,:]*")
_TOO_DEEP_MESSAGE = f"it is nested more than {_MAX_DEPTH} deep"


class MalformedError(Exception):
    def __init__(self, cause: str, line: int = 1, column: int = 1) -> None:
        super().__init__(cause)
        self.fact = ParseFailure(cause, line, column)


def parse_yaml(text: str) -> tuple[Node, list[ParseFailure]]:
    """Return the first document, and an error for each duplicate key in it."""
    events = yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    builder = _YamlBuilder(events)
    try:
        first = next((event for event in events if isinstance(event, yaml.NodeEvent)), None)
        root = builder.build_node(first, 0) if first else Node()
        next(events, None)  # What follows the value can be wrong too.
        next(events, None)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line, column = (mark.line + 1, mark.column + 1) if mark else (1, 1)
        last_line = text.rstrip("\n").count("\n") + 1
        position = (line, column) if line <= last_line else (last_line, 1)
        raise MalformedError(str(error.problem or error.context), *position) from error
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise MalformedError(error.reason, line) from error
    return root, builder.duplicate_keys


def parse_json(text: str) -> Node:
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        raise MalformedError(error.msg.lower(), error.lineno, error.colno) from error
    except (RecursionError, ValueError) as error:
        raise MalformedError("it is nested too deeply, or a number is too long") from error
    return _JsonBuilder(text).build_node(0)


class _YamlBuilder:
    def __init__(self, events: Iterator[Any]) -> None:
        self._events = events
        self._anchors: dict[str, tuple[Node, int, int, int]] = {}
        """Each anchor's node, with its node count, character count and levels of nesting."""
        self._node_count = self._character_count = self._deepest = 0
        self.duplicate_keys: list[ParseFailure] = []

    def build_node(self, event: Any, depth: int) -> Node:
        position = event.start_mark.line + 1, event.start_mark.column + 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                cause = f"the alias *{event.anchor} has no anchor before it"
                raise MalformedError(cause, *position)
            anchored, nodes, characters, levels = self._anchors[event.anchor]
            self._tally(nodes, characters, depth + levels, position)
            return Node(anchored.value, *position)
        old_nodes, old_characters = self._node_count, self._character_count
        old_deepest = self._deepest
        self._deepest = depth
        self._tally(1, len(getattr(event, "value", "")), depth, position)
        node = Node(self._build_value(event, depth + 1), *position)
        if event.anchor:
            nodes = self._node_count - old_nodes
            characters = self._character_count - old_characters
            self._anchors[event.anchor] = node, nodes, characters, self._deepest - depth
        self._deepest = max(self._deepest, old_deepest)
        return node

    def _tally(self, nodes: int, characters: int, depth: int, position: tuple[int, int]) -> None:
        self._node_count += nodes
        self._character_count += characters
        self._deepest = max(self._deepest, depth)
        if depth > _MAX_DEPTH:
            raise MalformedError(_TOO_DEEP_MESSAGE, *position)
        if self._node_count > _MAX_NODES or self._character_count > _MAX_CHARACTERS:
            raise MalformedError("it is too large once its aliases are expanded", *position)

    def _build_value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.ScalarEvent):
            return None if event.implicit[0] and event.value in _YAML_NULLS else event.value
        children = []
        while not isinstance(child := next(self._events), yaml.CollectionEndEvent):
            children.append(self.build_node(child, depth))
        return children if isinstance(event, yaml.SequenceStartEvent) else self._mapping(children)

    def _mapping(self, children: list[Node]) -> dict[str, Node]:
        explicit: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        for key, child in zip(children[::2], children[1::2], strict=True):
            if key.text == "<<":
                for other in child.as_list:
                    merged = {**other.pairs, **merged}  # The earlier mapping wins.
                continue
            if key.text and key.text in explicit:
                cause = f"the key `{key.text}` is there twice"
                self.duplicate_keys.append(ParseFailure(cause, key.line, key.column))
            explicit[key.text] = key._replace(value=child.value)
        return merged | explicit


class _JsonBuilder:
    """Builds nodes from JSON that is known to be valid."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._offset = 0
        self._line_starts = [0, *(match.end() for match in re.finditer("\n", text))]
        self._decoder = json.JSONDecoder()

    def build_node(self, depth: int) -> Node:
        opener = self._peek()
        line = bisect_right(self._line_starts, self._offset)
        position = line, self._offset - self._line_starts[line - 1] + 1
        if depth > _MAX_DEPTH:
            raise MalformedError(_TOO_DEEP_MESSAGE, *position)
        if opener not in "[{":
            value, self._offset = self._decoder.raw_decode(self._text, self._offset)
            return Node(value, *position)
        self._offset += 1
        children = []
        while self._peek() not in "]}":
            children.append(self.build_node(depth + 1))
        self._offset += 1
        if opener == "[":
            return Node(children, *position)
        pairs = zip(children[::2], children[1::2], strict=True)
        return Node({key.text: key._replace(value=child.value) for key, child in pairs}, *position)

    def _peek(self) -> str:
        if match := _JSON_SEPARATORS.match(self._text, self._offset):
            self._offset = match.end()
        return self._text[self._offset]
