"""What a plugin holds, as the rows of the report's tables."""

import posixpath
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from lintwell.packs.agent_plugins.facts import Phase
from lintwell.packs.agent_plugins.plugin import Plugin
from lintwell.packs.agent_plugins.scorecard.rubric import deprecated_in, described_share
from lintwell.packs.agent_plugins.similar_nodes import shared_patterns
from lintwell.packs.agent_plugins.skills import Prompt
from lintwell.packs.agent_plugins.workflows import Flow


class SkillRow(NamedTuple):
    name: str
    path: str
    coverage: Literal["full", "partial", "none"]
    phases: int
    workflows: int
    routed: bool | None
    """None without a gateway."""


class WorkflowRow(NamedTuple):
    path: str
    scored: bool
    """Only a skill's are; a gateway's and subflows are not."""
    nodes: int
    endings: int
    actions: int
    complexity: int | None
    """None if it cannot even start."""
    described: float
    deprecated_types: int
    version: str | None
    library: str | None


class Pattern(NamedTuple):
    signature: str
    nodes: int
    workflows: int


class Inventory(NamedTuple):
    skills: Sequence[SkillRow]
    commands: Sequence[str]
    agents: Sequence[str]
    servers: Sequence[str]
    gateways: Sequence[str]
    workflows: Sequence[WorkflowRow]
    patterns: Sequence[Pattern]
    dependencies: Sequence[tuple[str, str]]
    shared_state: Mapping[str, Sequence[str]]
    """Each name with the workflows that use it."""
    version: str | None
    expected_library: str | None


def inventory_of(plugin: Plugin, types: Mapping[str, Any]) -> Inventory:
    patterns = shared_patterns(plugin.skill_flows).items()
    return Inventory(
        skills=[_skill(skill, plugin) for skill in plugin.skills],
        commands=[command.name for command in plugin.commands],
        agents=[agent.name for agent in plugin.agents],
        servers=[name for name, *_ in plugin.servers],
        gateways=[gateway.file.path for gateway in plugin.gateways],
        workflows=[_workflow(flow, plugin, types) for flow in plugin.flows.values()],
        patterns=[Pattern(key, len(found), len(dict(found))) for key, found in patterns],
        dependencies=list(dict.fromkeys((d.user.name, d.used.name) for d in plugin.dependencies)),
        shared_state=_shared_state(plugin.skill_flows),
        version=plugin.manifest.at("version").text or None,
        expected_library=plugin.expected_pin[0] if plugin.expected_pin else None,
    )


def _skill(skill: Prompt, plugin: Plugin) -> SkillRow:
    phases, flows = skill.file.facts(Phase), plugin.flows_of(skill)
    present = {posixpath.relpath(flow.file.path, skill.folder or ".") for flow in flows}
    is_full = bool(phases) and all(present.intersection(phase.workflows) for phase in phases)
    return SkillRow(
        skill.name,
        skill.file.path,
        "full" if is_full else "partial" if flows else "none",
        len(phases),
        len(flows),
        skill in plugin.routed if plugin.gateways else None,
    )


def _workflow(flow: Flow, plugin: Plugin, types: Mapping[str, Any]) -> WorkflowRow:
    return WorkflowRow(
        flow.file.path,
        flow in plugin.skill_flows,
        len(flow.nodes),
        len(flow.all) - len(flow.nodes),
        sum(len(node.actions) for node in flow.nodes),
        flow.complexity if flow.can_start else None,
        float(100 * described_share(flow)),
        len(deprecated_in(flow, types)),
        flow.head.version or None if flow.head else None,
        flow.head.pin or None if flow.head else None,
    )


def _shared_state(flows: Sequence[Flow]) -> dict[str, list[str]]:
    users = defaultdict(list)
    for flow in flows:
        for name in flow.head.state if flow.head else ():
            users[name].append(flow.file.path)
    shared = [(name, paths) for name, paths in users.items() if paths[1:]]
    return dict(sorted(shared, key=lambda item: (-len(item[1]), item[0])))
