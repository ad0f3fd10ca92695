"""Checks the keys that a plugin.json and an entry of a marketplace have in common."""

import re
from collections.abc import Iterator

from lintwell.core.model.documents import Node
from lintwell.core.model.finding import Hit
from lintwell.packs.agent_plugins.manifests import shapes
from lintwell.packs.agent_plugins.manifests.components import (
    COMPONENT_KEYS,
    Folder,
    check_components,
)
from lintwell.packs.agent_plugins.manifests.shapes import FLAG, LIST, OBJECT, TEXT, defect

_VALUES = {
    **dict.fromkeys(("displayName", "version", "description", "repository", "license"), TEXT),
    **dict.fromkeys(("settings", "userConfig"), OBJECT),
    **dict.fromkeys(("channels", "dependencies"), LIST),
    "homepage": shapes.matching("a whole address, such as https://...", r"\s*[A-Za-z][\w+.-]*:.+"),
    "keywords": shapes.TEXTS,
    "defaultEnabled": FLAG,
}
# A misspelt `license` or `author` costs nothing, and may be meant for another tool.
_KEYS_THAT_LOAD = (*COMPONENT_KEYS, "channels", "defaultEnabled", "dependencies", "userConfig")
_KEBAB_CASE = re.compile(r"[a-z0-9]+([-.][a-z0-9]+)*")
_DEPENDENCY = re.compile(r"[^\W_][\w.-]*(@[^\W_][\w.-]*)?(@\^[^@]*)?")
_OPTION_TYPES = ("string", "number", "boolean", "directory", "file")
_OPTION_KEYS = dict.fromkeys(("type", "title", "description"), TEXT)
_OPTION_SETTINGS = {
    **dict.fromkeys(("required", "multiple", "sensitive"), FLAG),
    **dict.fromkeys(("min", "max"), shapes.NUMBER),
    "options": shapes.TEXTS,
    "default": shapes.Value(
        "text, a number, `true`, `false` or a list of texts",
        lambda node: isinstance(node.value, str | int | float) or shapes.TEXTS.accepts(node),
    ),
}


def check_fields(manifest: Node, folder: Folder) -> Iterator[Hit]:
    yield from shapes.check_values(manifest, _VALUES)
    yield from shapes.check_spelling(manifest, _KEYS_THAT_LOAD)
    if "author" in manifest.pairs:
        yield from check_person(manifest.at("author"), "author")
    yield from _check_dependencies(manifest.at("dependencies"))
    yield from _check_options(manifest.at("userConfig"))
    for channel in manifest.at("channels").items:
        optional = {"displayName": TEXT, "userConfig": OBJECT}
        yield from shapes.check_object(channel, "a channel", {"server": TEXT}, optional)
        yield from _check_options(channel.at("userConfig"))
    yield from check_components(manifest, folder)


def check_name(manifest: Node, forbidden: str) -> Iterator[Hit]:
    """Check a `name`, which can have neither spaces nor the `forbidden` characters."""
    name = manifest.at("name")
    message = f"`name` must be lower-case words with hyphens, not {name.value!r}"
    if name.value is None:
        yield defect(name, "name", "`name` is missing")
    elif not (name.text and name.text.isprintable() and set(name.text).isdisjoint(f" {forbidden}")):
        yield defect(name, "name", message)
    elif not _KEBAB_CASE.fullmatch(name.text):
        yield shapes.advice(name, "name", f"{message}, for claude.ai to accept it")


def check_person(person: Node, key: str) -> Iterator[Hit]:
    if not person.at("name").text:
        yield defect(person.at("name"), key, f"`{key}` must be an object with a `name`")
    yield from shapes.check_values(person, {"email": TEXT, "url": TEXT})


def _check_dependencies(dependencies: Node) -> Iterator[Hit]:
    for item in dependencies.items:
        if not _DEPENDENCY.fullmatch(item.text or item.at("name").text):
            message = "a dependency must be a plugin's name, or an object with `name` and `version`"
            yield defect(item, "dependencies", message)
        yield from shapes.check_values(item, {"version": TEXT, "marketplace": TEXT})


def _check_options(options: Node) -> Iterator[Hit]:
    for name, option in options.pairs.items():
        subject = f"the option `{name}`"
        if not (name.isascii() and name.isidentifier()):
            message = f"{subject} must be named with letters, digits and `_`, and no digit first"
            yield defect(option, name, message)
        yield from shapes.check_object(option, subject, _OPTION_KEYS, _OPTION_SETTINGS)
        yield from shapes.check_choice(option.at("type"), _OPTION_TYPES)
