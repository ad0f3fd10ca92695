"""Checks the keys of a JSON object, and the types of their values."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any, NamedTuple

from lintwell.core.model.documents import Node
from lintwell.core.model.finding import Hit
from lintwell.packs.agent_plugins.manifests.spelling import intended_name


class Value(NamedTuple):
    """What a key must hold."""

    description: str
    accepts: Callable[[Node], object]


def _of_type(description: str, *types: type[Any]) -> Value:
    return Value(description, lambda node: type(node.value) in types)


def matching(description: str, pattern: str) -> Value:
    return Value(description, lambda node: re.fullmatch(pattern, node.text, re.DOTALL))


ANYTHING = Value("anything", lambda _: True)
TEXT = _of_type("text", str)
FILLED_TEXT = matching("text that is not empty", ".+")
FLAG = _of_type("`true` or `false`", bool)
NUMBER = _of_type("a number", int, float)
POSITIVE = Value("a number above 0", lambda node: NUMBER.accepts(node) and node.value > 0)
LIST = _of_type("a list", list)
OBJECT = _of_type("an object", dict)
TEXTS = Value(
    "a list of texts", lambda node: LIST.accepts(node) and all(map(TEXT.accepts, node.items))
)
TEXT_BY_NAME = Value(
    "an object whose values are text",
    lambda node: OBJECT.accepts(node) and all(map(TEXT.accepts, node.pairs.values())),
)


def defect(node: Node, symbol: str, message: str) -> Hit:
    return Hit(message, node.line, node.column, symbol)


def advice(node: Node, symbol: str, message: str) -> Hit:
    return Hit(message, node.line, node.column, symbol, severity="low", is_advice=True)


def check_object(
    node: Node, subject: str, required: Mapping[str, Value], optional: Mapping[str, Value]
) -> Iterator[Hit]:
    """Check an object that messages call `subject`. Unknown keys pass unless they are misspelt."""
    if not OBJECT.accepts(node):
        with_keys = f" with {_listed(required)}" if required else ""
        yield defect(node, subject, f"{subject} must be an object{with_keys}")
        return
    values, pairs = {**required, **optional}, node.pairs
    yield from check_values(node, values)
    yield from check_spelling(node, values)
    meant = {intended_name(key, values) for key in pairs}
    if missing := [key for key in required if key not in pairs and key not in meant]:
        yield defect(node, missing[0], f"{subject} needs {_listed(missing)}")


def check_values(node: Node, values: Mapping[str, Value]) -> Iterator[Hit]:
    for key, child in node.pairs.items():
        if key in values and not values[key].accepts(child):
            yield defect(child, key, f"`{key}` must be {values[key].description}")


def check_spelling(node: Node, known: Collection[str]) -> Iterator[Hit]:
    pairs = node.pairs
    for key, child in pairs.items():
        if (meant := intended_name(key, known)) and meant not in pairs:
            yield misspelt(child, key, meant)


def check_choice(node: Node, known: Collection[str]) -> Iterator[Hit]:
    """Check a value that names one of several kinds, to which newer versions may add."""
    if meant := intended_name(node.text, known):
        yield misspelt(node, node.text, meant)


def misspelt(node: Node, name: str, meant: str) -> Hit:
    return defect(node, name, f"Claude Code does not know `{name}` here; did you mean `{meant}`?")


def check_shell_command(command: Node) -> Iterator[Hit]:
    if "${user_config." in command.text:
        message = "Claude Code refuses `${user_config.*}` in a command that a shell runs"
        yield defect(command, "user_config", message)


def _listed(keys: Collection[str]) -> str:
    *others, last = (f"`{key}`" for key in keys)
    return f"{', '.join(others)} and {last}" if others else last
