"""A plugin's contents as report rows. Field names are JSON keys, and a plural `int` is a count."""

import posixpath
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from lintwell.packs.agent_plugins.facts import SkillPhase
from lintwell.packs.agent_plugins.plugin import Plugin
from lintwell.packs.agent_plugins.scorecard.rubric import deprecated_types, described_share
from lintwell.packs.agent_plugins.similar_nodes import nodes_by_shared_signature
from lintwell.packs.agent_plugins.skills import PromptFile
from lintwell.packs.agent_plugins.workflows import Workflow


class SkillRow(NamedTuple):
    name: str
    path: str
    coverage: str
    """How well workflows cover the skill's phases: `full`, `partial` or `none`."""
    phases: int
    workflows: int
    routed: bool | None
    """Whether a gateway (a command that routes requests) leads to it, or None if there is none."""


class WorkflowRow(NamedTuple):
    path: str
    scored: bool
    """Whether it belongs to a skill. A gateway's workflow and subflows are not scored."""
    valid: bool
    nodes: int
    endings: int
    actions: int
    complexity: int | None
    """The cyclomatic complexity, or None if the workflow cannot start."""
    described: float | None
    """The percentage of its nodes that have a description, or None if no node can be read."""
    deprecated_types: int
    version: str | None
    library: str | None


class PatternRow(NamedTuple):
    signature: str  # A summary of the form that these nodes share, such as `user_prompt:3`.
    nodes: int
    workflows: int


class Inventory(NamedTuple):
    skills: Sequence[SkillRow]
    commands: Sequence[str]
    agents: Sequence[str]
    servers: Sequence[str]
    gateways: Sequence[str]
    workflows: Sequence[WorkflowRow]
    patterns: Sequence[PatternRow]
    dependencies: Sequence[tuple[str, str]]
    shared_state: Mapping[str, Sequence[str]]
    """The paths of the workflows that use each shared state variable."""
    version: str | None
    expected_library: str | None


def build_inventory(plugin: Plugin, replacements: Mapping[str, Any]) -> Inventory:
    patterns = []
    for signature, nodes in nodes_by_shared_signature(plugin.skill_workflows).items():
        patterns.append(PatternRow(signature, len(nodes), len({path for path, _ in nodes})))
    dependencies = [(d.caller.name, d.callee.name) for d in plugin.dependencies]
    return Inventory(
        skills=[_skill_row(skill, plugin) for skill in plugin.skills],
        commands=[command.name for command in plugin.commands],
        agents=[agent.name for agent in plugin.agents],
        servers=[name for name, *_ in plugin.servers],
        gateways=[gateway.file.path for gateway in plugin.gateways],
        workflows=[_workflow_row(w, plugin, replacements) for w in plugin.workflows.values()],
        patterns=patterns,
        dependencies=list(dict.fromkeys(dependencies)),
        shared_state=_shared_state(plugin.skill_workflows),
        version=plugin.manifest.at("version").text or None,
        expected_library=plugin.expected_library[0] if plugin.expected_library else None,
    )


def _skill_row(skill: PromptFile, plugin: Plugin) -> SkillRow:
    phases, workflows = skill.file.facts(SkillPhase), plugin.workflows_in(skill)
    paths = {posixpath.relpath(workflow.file.path, skill.folder or ".") for workflow in workflows}
    coverage = "partial" if workflows else "none"
    if phases and all(paths.intersection(phase.workflows) for phase in phases):
        coverage = "full"
    routed = skill in plugin.routed_skills if plugin.gateways else None
    return SkillRow(skill.name, skill.file.path, coverage, len(phases), len(workflows), routed)


def _workflow_row(
    workflow: Workflow, plugin: Plugin, replacements: Mapping[str, Any]
) -> WorkflowRow:
    header = workflow.header
    return WorkflowRow(
        path=workflow.file.path,
        scored=workflow in plugin.skill_workflows,
        valid=workflow.is_valid,
        nodes=len(workflow.nodes),
        endings=len(workflow.endings),
        actions=sum(len(node.action_types) for node in workflow.nodes),
        complexity=workflow.complexity if workflow.can_start else None,
        described=float(100 * described_share(workflow)) if workflow.nodes else None,
        deprecated_types=len(deprecated_types(workflow, replacements)),
        version=header.version if header and header.version else None,
        library=header.pin if header and header.pin else None,
    )


def _shared_state(workflows: Sequence[Workflow]) -> dict[str, list[str]]:
    users = defaultdict(list)
    for workflow in workflows:
        if workflow.header:
            for name in workflow.header.state_variables:
                users[name].append(workflow.file.path)
    shared = [(name, paths) for name, paths in users.items() if len(paths) > 1]
    return dict(sorted(shared, key=lambda item: (-len(item[1]), item[0])))
