"""Reads a plugin's manifests, hooks and MCP servers (JSON), and its other settings (YAML)."""

from collections.abc import Callable

from lintwell.core.formats.documents import common_facts, document_text, numbered_lines, summary_of
from lintwell.core.formats.yaml_json import MalformedError, parse_json, parse_yaml
from lintwell.core.model.documents import Node, ParseFailure
from lintwell.core.model.facts import Facts, Summary
from lintwell.packs.agent_plugins.facts import PluginRootPath
from lintwell.packs.agent_plugins.readers.plugin_root import plugin_root_paths

# A server's settings can hold credentials, which must not get into the cache.
_SENSITIVE_KEYS = frozenset({"args", "command", "env", "headers", "oauth"})


def read_json(content: bytes) -> Facts:
    text = document_text(content)
    try:
        root = parse_json(text)
    except MalformedError as error:
        return {Summary: summary_of(text), ParseFailure: [error.fact]}
    paths = plugin_root_paths(numbered_lines(text.replace("\\/", "/")))
    return {Summary: summary_of(text), Node: [_redacted(root)], PluginRootPath: list(paths)}


def read_yaml(content: bytes) -> Facts:
    return yaml_facts(content, lambda root, _: {Node: [root]})


def yaml_facts(content: bytes, read: Callable[[Node, str], Facts]) -> Facts:
    """Parse YAML, and return the records (facts) that `read` makes of it, or of its errors."""
    text = document_text(content)
    try:
        root, duplicate_keys = parse_yaml(text)
    except MalformedError as error:
        return {**common_facts(text), ParseFailure: [error.fact]}
    return {**common_facts(text), ParseFailure: duplicate_keys, **read(root, text)}


def _redacted(node: Node, parent_key: str = "") -> Node:
    if isinstance(node.value, dict):
        children = node.pairs
        if parent_key not in ("", "mcpServers"):  # There the keys are the names of servers.
            children = {key: child for key, child in children.items() if key not in _SENSITIVE_KEYS}
        return node._replace(value={key: _redacted(child, key) for key, child in children.items()})
    if isinstance(node.value, list):
        return node._replace(value=[_redacted(item, parent_key) for item in node.items])
    return node._replace(value="(an address)") if "://" in node.text else node
