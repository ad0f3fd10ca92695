"""Reads a workflow, a YAML graph of steps, into records of its nodes, edges, types and calls."""

import re
from collections.abc import Iterator

from lintwell.core.formats.documents import numbered_lines
from lintwell.core.model.documents import Node, ParseFailure
from lintwell.core.model.facts import Facts
from lintwell.packs.agent_plugins.facts import (
    ForeignYaml,
    PluginRootPath,
    TypeUse,
    WorkflowCall,
    WorkflowHeader,
    WorkflowNode,
)
from lintwell.packs.agent_plugins.readers.plugin_root import plugin_root_paths
from lintwell.packs.agent_plugins.readers.settings import yaml_facts

_EDGE_KEYS = (
    *("on_success", "on_failure", "on_true", "on_false", "on_unknown", "on_valid", "on_invalid"),
    *("next_node", "on_confirmed", "on_declined", "else", "on_complete", "on_abort"),
    "on_budget_exceeded",
)
_WORKFLOW_KEYS = ("nodes", "start_node", "endings")
_OTHER_TOOLS_KEYS = ("jobs", "steps", "stages", "tasks", "apiVersion", "pipelines", "instructions")
_TARGET_KEYS_BY_TYPE = {"invoke_skill": ("skill", "skill_path"), "reference": ("doc", "workflow")}
_DATA_KEYS = ("initial_state", "input_schema", "output_schema")
_INTERPOLATED_NAME = re.compile(r"\$\{\s*([A-Za-z_][\w.]*)")
_ENVIRONMENT_VARIABLE = re.compile(r"[A-Z_]+")


def read_workflow(content: bytes) -> Facts:
    return yaml_facts(content, _workflow_facts)


def _workflow_facts(root: Node, text: str) -> Facts:
    keys = root.pairs.keys()
    if keys.isdisjoint(_WORKFLOW_KEYS) and (foreign_keys := keys & _OTHER_TOOLS_KEYS):
        return {ParseFailure: [], ForeignYaml: [ForeignYaml(min(foreign_keys))]}
    entries: list[tuple[str, Node]] = []  # Every value at any depth, with its key.
    for key, node in root.pairs.items():
        if key not in _DATA_KEYS:  # In the workflow's data, `type` can mean anything.
            entries += node.walk(key)
    code = [(n, line) for n, line in numbered_lines(text) if not line.lstrip().startswith("#")]
    return {
        WorkflowHeader: [_header(root, entries)],
        WorkflowNode: list(_nodes(root)),
        TypeUse: _type_uses(entries),
        WorkflowCall: [call for _, node in entries for call in _calls(node)],
        PluginRootPath: list(plugin_root_paths(code)),
    }


def _header(root: Node, entries: list[tuple[str, Node]]) -> WorkflowHeader:
    source, version = root.at("definitions", "source"), root.at("definitions", "version")
    pin, pin_line = source.text, source.line
    if "@" not in pin:
        pin = f"{pin}@{version.text}" if pin and version.text else ""
        pin_line = version.line
    fallback = root.at("default_error")
    return WorkflowHeader(
        start_node=root.at("start_node").text,
        start_line=root.at("start_node").line,
        default_error=(fallback.text, fallback.line, fallback.column) if fallback.text else None,
        version=root.at("version").text,
        version_line=root.at("version").line,
        pin="" if "{" in pin else pin,
        pin_line=pin_line,
        state_variables=_state_variables(entries),
    )


def _type_uses(entries: list[tuple[str, Node]]) -> list[TypeUse]:
    """Return each `type`, except inside a `value`, which is only data to be stored."""
    values = [node for key, node in entries if key == "value"]
    in_values = {(node.line, node.column) for value in values for _, node in value.walk()}
    types = [node for key, node in entries if key == "type" and node.text]
    return [TypeUse(*node) for node in types if (node.line, node.column) not in in_values]


def _state_variables(entries: list[tuple[str, Node]]) -> list[str]:
    names = set()
    for key, node in entries:
        if key in ("field", "flag") and "$" not in node.text:
            names.add(node.text)
        names.update(name.rstrip(".") for name in _INTERPOLATED_NAME.findall(node.text))
    return sorted(name for name in names if name and not _ENVIRONMENT_VARIABLE.fullmatch(name))


def _nodes(root: Node) -> Iterator[WorkflowNode]:
    for name, node in root.at("nodes").pairs.items():
        yield _node(name, node, node.at("type").text)
    for name, node in root.at("endings").pairs.items():
        yield _node(name, node, "ending")


def _node(name: str, node: Node, kind: str) -> WorkflowNode:
    condition = node.at("condition")
    actions = node.at("actions").items or node.at("consequences").items
    targets = [] if kind == "ending" else _edge_targets(node)
    return WorkflowNode(
        name,
        node.line,
        node.column,
        kind,
        has_description=bool(node.at("description").text.strip()),
        edges=[(target.text or "[...]", target.line, target.column) for target in targets],
        action_types=[action.at("type").text for action in actions],
        has_on_failure=node.at("on_failure").value is not None,
        condition_type=condition.at("type").text or next(iter(condition.pairs), "expression"),
        is_audited=node.at("audit", "enabled").text.lower() == "true",
        response_count=len(node.at("on_response").pairs),
    )


def _edge_targets(node: Node) -> list[Node]:
    edges = [node.at(key) for key in _EDGE_KEYS]
    for key in ("branches", "on_response", "transitions"):
        edges += node.at(key).pairs.values()
    edges += [case for case in node.at("when").items if case.pairs]
    # An edge is either a name, or a mapping with the name under `next_node`.
    targets = [edge.at("next_node") if edge.pairs else edge for edge in edges]
    targets += [goal.at("starting_node") for goal in node.at("goals").items]
    return [target for target in targets if target.value is not None]


def _calls(node: Node) -> Iterator[WorkflowCall]:
    kind = node.at("type").text
    for key in _TARGET_KEYS_BY_TYPE.get(kind, ()):
        target = node.at(key)
        text = target.text.removeprefix("${CLAUDE_PLUGIN_ROOT}/")
        if text and "{" not in text:
            is_path, is_invocation = key != "skill", kind == "invoke_skill"
            yield WorkflowCall(text, is_path, is_invocation, target.line, target.column)
