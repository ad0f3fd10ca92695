"""A plugin's manifests, hooks and servers in JSON, and its routes and library in YAML."""

from collections.abc import Callable

from lintwell.core.formats.documents import common_facts, document_text, numbered_lines, summary_of
from lintwell.core.formats.yaml_json import MalformedError, parse_json, parse_yaml
from lintwell.core.model.documents import Malformed, Node
from lintwell.core.model.facts import Facts, Summary
from lintwell.packs.agent_plugins.facts import RootedPath
from lintwell.packs.agent_plugins.readers.rooted import rooted_paths

# A server's settings can hold credentials, which have no place in the cache.
_NOT_KEPT = frozenset({"args", "command", "env", "headers", "oauth"})


def read_json(content: bytes) -> Facts:
    text = document_text(content)
    try:
        root = parse_json(text)
    except MalformedError as error:
        return {Summary: summary_of(text), Malformed: [error.fact]}
    rooted = rooted_paths(numbered_lines(text.replace("\\/", "/")))
    return {Summary: summary_of(text), Node: [_outline(root)], RootedPath: list(rooted)}


def read_yaml(content: bytes) -> Facts:
    return yaml_facts(content, lambda root, _: {Node: [root]})


def yaml_facts(content: bytes, read: Callable[[Node, str], Facts]) -> Facts:
    """What is not valid is a fact, as the plugin's own rules report it."""
    text = document_text(content)
    try:
        root, repeated = parse_yaml(text)
    except MalformedError as error:
        return {**common_facts(text), Malformed: [error.fact]}
    return {**common_facts(text), Malformed: repeated, **read(root, text)}


def _outline(node: Node, key: str = "") -> Node:
    if isinstance(node.value, dict):
        is_open = key in ("", "mcpServers")  # Its keys are the names of servers.
        kept = {
            k: _outline(child, k)
            for k, child in node.pairs.items()
            if is_open or k not in _NOT_KEPT
        }
        return node._replace(value=kept)
    if isinstance(node.value, list):
        return node._replace(value=[_outline(item, key) for item in node.items])
    return node._replace(value="(an address)") if "://" in node.text else node
