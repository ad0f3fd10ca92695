"""A workflow's nodes, edges, types and calls."""

import re
from collections.abc import Iterator

from lintwell.core.formats.documents import numbered_lines
from lintwell.core.model.documents import Malformed, Node
from lintwell.core.model.facts import Facts
from lintwell.packs.agent_plugins.facts import (
    Call,
    Foreign,
    RootedPath,
    TypeUse,
    Workflow,
    WorkflowNode,
)
from lintwell.packs.agent_plugins.readers.rooted import rooted_paths
from lintwell.packs.agent_plugins.readers.settings import yaml_facts

_EDGES = (
    *("on_success", "on_failure", "on_true", "on_false", "on_unknown", "on_valid", "on_invalid"),
    *("next_node", "on_confirmed", "on_declined", "else", "on_complete", "on_abort"),
    "on_budget_exceeded",
)
_OWN_KEYS = ("nodes", "start_node", "endings")
_OTHER_TOOLS = ("jobs", "steps", "stages", "tasks", "apiVersion", "pipelines", "instructions")
_DATA = ("initial_state", "input_schema", "output_schema")
_INTERPOLATED = re.compile(r"\$\{\s*([A-Za-z_][\w.]*)")
_ENVIRONMENT = re.compile(r"[A-Z_]+")


def read_workflow(content: bytes) -> Facts:
    return yaml_facts(content, _facts)


def _facts(root: Node, text: str) -> Facts:
    keys = root.pairs
    if keys.keys().isdisjoint(_OWN_KEYS) and (other := keys.keys() & _OTHER_TOOLS):
        return {Malformed: [], Foreign: [Foreign(min(other))]}
    parts = _parts(root)
    code = ((n, line) for n, line in numbered_lines(text) if not line.lstrip().startswith("#"))
    return {
        Workflow: [_workflow(root, parts)],
        WorkflowNode: list(_nodes(root)),
        TypeUse: _types(parts),
        Call: [call for _, node in parts for call in _calls(node)],
        RootedPath: list(rooted_paths(code)),
    }


def _workflow(root: Node, parts: list[tuple[str, Node]]) -> Workflow:
    source, version = root.at("definitions", "source"), root.at("definitions", "version")
    pin, line = source.text, source.line
    if "@" not in pin:
        pin, line = f"{pin}@{version.text}" if pin and version.text else "", version.line
    fallback = root.at("default_error")
    return Workflow(
        start=root.at("start_node").text,
        start_line=root.at("start_node").line,
        default_error=(fallback.text, *fallback[1:]) if fallback.text else None,
        version=root.at("version").text,
        version_line=root.at("version").line,
        pin="" if "{" in pin else pin,
        pin_line=line,
        state=_state(parts),
    )


def _parts(root: Node) -> list[tuple[str, Node]]:
    """Every value but the workflow's own data, in which `type` can mean anything."""
    return [pair for key, node in root.pairs.items() if key not in _DATA for pair in node.walk(key)]


def _types(parts: list[tuple[str, Node]]) -> list[TypeUse]:
    stored = {inner[1:] for key, node in parts if key == "value" for _, inner in node.walk()}
    named = (node for key, node in parts if key == "type" and node.text)
    return [TypeUse(*node) for node in named if node[1:] not in stored]


def _state(parts: list[tuple[str, Node]]) -> list[str]:
    names = {node.text for key, node in parts if key in ("field", "flag") and "$" not in node.text}
    names.update(name.rstrip(".") for _, node in parts for name in _INTERPOLATED.findall(node.text))
    return sorted(name for name in names if name and not _ENVIRONMENT.fullmatch(name))


def _nodes(root: Node) -> Iterator[WorkflowNode]:
    for name, node in root.at("nodes").pairs.items():
        yield _node(name, node, node.at("type").text)
    for name, node in root.at("endings").pairs.items():
        yield _node(name, node, "ending")


def _node(name: str, node: Node, kind: str) -> WorkflowNode:
    condition = node.at("condition")
    actions = node.at("actions").items or node.at("consequences").items
    targets = (
        []
        if kind == "ending"
        else [target for target in _targets(node) if target.value is not None]
    )
    return WorkflowNode(
        name,
        node.line,
        node.column,
        kind,
        described=bool(node.at("description").text.strip()),
        edges=[(target.text or "[...]", target.line, target.column) for target in targets],
        actions=[action.at("type").text for action in actions],
        has_failure=node.at("on_failure").value is not None,
        condition=condition.at("type").text or next(iter(condition.pairs), "expression"),
        audited=node.at("audit", "enabled").text.lower() == "true",
        responses=len(node.at("on_response").pairs),
    )


def _targets(node: Node) -> Iterator[Node]:
    """An edge is a name, or a mapping that has one under `next_node`."""
    edges = [node.at(key) for key in _EDGES]
    for key in ("branches", "on_response", "transitions"):
        edges += node.at(key).pairs.values()
    edges += [case for case in node.at("when").items if case.pairs]
    yield from (edge.at("next_node") if edge.pairs else edge for edge in edges)
    yield from (goal.at("starting_node") for goal in node.at("goals").items)


def _calls(node: Node) -> Iterator[Call]:
    kind = node.at("type").text
    keys = {"invoke_skill": ("skill", "skill_path"), "reference": ("doc", "workflow")}
    for key in keys.get(kind, ()):
        target = node.at(key)
        text = target.text.removeprefix("${CLAUDE_PLUGIN_ROOT}/")
        if text and "{" not in text:
            yield Call(text, key != "skill", kind == "invoke_skill", target.line, target.column)
