"""YAML and JSON to nodes that know their line."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import Any

import yaml

from lintwell.core.model.documents import Malformed, Node

MOST_NODES = 200_000
"""With every alias expanded."""
MOST_TEXT = 16 << 20
DEEPEST = 100

_NULLS = ("", "~", "null", "Null", "NULL")
_SPACE = re.compile(r"[\s,:]*")
_TOO_DEEP = f"it is nested more than {DEEPEST} deep"


class MalformedError(Exception):
    def __init__(self, cause: str, line: int = 1, column: int = 1) -> None:
        super().__init__(cause)
        self.fact = Malformed(cause, line, column)


def parse_yaml(text: str) -> tuple[Node, list[Malformed]]:
    """The first document, and the keys that it has twice."""
    events = yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    builder = _Builder(events)
    try:
        first = next((event for event in events if isinstance(event, yaml.NodeEvent)), None)
        root = builder.node(first, 0) if first else Node()
        next(events, None)  # What follows the value can be wrong too.
        next(events, None)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line, column = (mark.line + 1, mark.column + 1) if mark else (1, 1)
        last = text.rstrip("\n").count("\n") + 1
        place = (line, column) if line <= last else (last, 1)
        raise MalformedError(str(error.problem or error.context), *place) from error
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise MalformedError(error.reason, line) from error
    return root, builder.repeated


def parse_json(text: str) -> Node:
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        raise MalformedError(error.msg.lower(), error.lineno, error.colno) from error
    except (RecursionError, ValueError) as error:
        raise MalformedError("it is nested too deeply, or a number is too long") from error
    return _Locator(text).node(0)


class _Builder:
    def __init__(self, events: Iterator[Any]) -> None:
        self._events = events
        self._anchors: dict[str, tuple[Node, int, int, int]] = {}
        self._nodes = self._text = self._deepest = 0
        self.repeated: list[Malformed] = []

    def node(self, event: Any, depth: int) -> Node:
        place = event.start_mark.line + 1, event.start_mark.column + 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise MalformedError(f"the alias *{event.anchor} has no anchor before it", *place)
            known, nodes, text, height = self._anchors[event.anchor]
            self._count(nodes, text, depth + height, place)
            return Node(known.value, *place)
        before, outer = (self._nodes, self._text), self._deepest
        self._deepest = depth
        self._count(1, len(getattr(event, "value", "")), depth, place)
        node = Node(self._value(event, depth + 1), *place)
        if event.anchor:
            size = self._nodes - before[0], self._text - before[1], self._deepest - depth
            self._anchors[event.anchor] = node, *size
        self._deepest = max(self._deepest, outer)
        return node

    def _count(self, nodes: int, text: int, depth: int, place: tuple[int, int]) -> None:
        self._nodes, self._text = self._nodes + nodes, self._text + text
        self._deepest = max(self._deepest, depth)
        if depth > DEEPEST:
            raise MalformedError(_TOO_DEEP, *place)
        if self._nodes > MOST_NODES or self._text > MOST_TEXT:
            raise MalformedError("it is too large once its aliases are expanded", *place)

    def _value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.ScalarEvent):
            return None if event.implicit[0] and event.value in _NULLS else event.value
        children = []
        while not isinstance(child := next(self._events), yaml.CollectionEndEvent):
            children.append(self.node(child, depth))
        return children if isinstance(event, yaml.SequenceStartEvent) else self._mapping(children)

    def _mapping(self, children: list[Node]) -> dict[str, Node]:
        own: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        for key, child in zip(children[::2], children[1::2], strict=True):
            if key.text == "<<":
                merged = {
                    k: v for other in child.each[::-1] for k, v in other.pairs.items()
                } | merged
                continue
            if key.text and key.text in own:
                self.repeated.append(Malformed(f"the key `{key.text}` is there twice", *key[1:]))
            own[key.text] = key._replace(value=child.value)
        return merged | own


class _Locator:
    """Walks JSON that is known to be valid; the standard decoder reads each scalar."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._at = 0
        self._starts = [0, *(match.end() for match in re.finditer("\n", text))]
        self._decoder = json.JSONDecoder()

    def node(self, depth: int) -> Node:
        opener = self._next()
        line = bisect_right(self._starts, self._at)
        place = line, self._at - self._starts[line - 1] + 1
        if depth > DEEPEST:
            raise MalformedError(_TOO_DEEP, *place)
        if opener not in "[{":
            value, self._at = self._decoder.raw_decode(self._text, self._at)
            return Node(value, *place)
        self._at += 1
        children = []
        while self._next() not in "]}":
            children.append(self.node(depth + 1))
        self._at += 1
        pairs = zip(children[::2], children[1::2], strict=False)
        mapping = {key.text: key._replace(value=child.value) for key, child in pairs}
        return Node(children if opener == "[" else mapping, *place)

    def _next(self) -> str:
        match = _SPACE.match(self._text, self._at)
        self._at = match.end() if match else self._at
        return self._text[self._at]
