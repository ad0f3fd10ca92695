"""Finds nodes that have the same structure in several workflows."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import combinations_with_replacement
from typing import NamedTuple, TypeAlias, TypeVar

from lintwell.core.graph.cycles import components
from lintwell.packs.agent_plugins.facts import WorkflowNode
from lintwell.packs.agent_plugins.workflows import Workflow

_Key = TypeVar("_Key")
_PathAndNode: TypeAlias = tuple[str, WorkflowNode]

_SIMILAR, _NEAR_IDENTICAL = Fraction(80, 100), Fraction(95, 100)


class _Features(NamedTuple):
    """The parts of a node that are compared. Many nodes share them, which saves comparisons."""

    kind: str
    size: int = 0
    types: frozenset[str] = frozenset()
    flag: bool = False
    """Whether an action has `on_failure`, or a conditional is audited."""


class SimilarNodes(NamedTuple):
    members: Sequence[_PathAndNode]
    is_near_identical: bool


def group_similar_nodes(workflows: Sequence[Workflow]) -> list[SimilarNodes]:
    nodes = _nodes_by(_features, workflows)
    similar: defaultdict[_Features, list[_Features]] = defaultdict(list)
    for a, b in combinations_with_replacement(nodes, 2):
        if _similarity(a, b) >= _SIMILAR and _in_several_files(nodes[a] + nodes[b]):
            similar[a].append(b)
            similar[b].append(a)
    groups = []
    for group in components(list(similar), lambda features: similar[features]):
        members = [member for features in group for member in nodes[features]]
        members.sort(key=lambda member: (member[0], member[1].line))
        lowest = min(_similarity(a, b) for a in group for b in group)
        groups.append(SimilarNodes(members, lowest >= _NEAR_IDENTICAL))
    return groups


def shared_patterns(workflows: Sequence[Workflow]) -> dict[str, list[_PathAndNode]]:
    """Return the nodes of each signature that several workflows use, the commonest first."""
    patterns = _nodes_by(_signature, workflows).items()
    shared = [(key, nodes) for key, nodes in patterns if key and _in_several_files(nodes)]
    return dict(sorted(shared, key=lambda item: (-len(item[1]), item[0])))


def _nodes_by(
    key: Callable[[WorkflowNode], _Key], workflows: Sequence[Workflow]
) -> dict[_Key, list[_PathAndNode]]:
    groups = defaultdict(list)
    for workflow in workflows:
        for node in workflow.nodes:
            groups[key(node)].append((workflow.file.path, node))
    return groups


def _in_several_files(nodes: Sequence[_PathAndNode]) -> bool:
    return len({path for path, _ in nodes}) > 1


def _signature(node: WorkflowNode) -> str:
    return {
        "action": f"action:{len(node.action_types)}:{'s+f' if node.has_on_failure else 's'}",
        "conditional": f"conditional:{node.condition_type}:t+f",
        "user_prompt": f"user_prompt:{node.response_count}",
        "reference": "reference:1",
    }.get(node.kind, "")


def _features(node: WorkflowNode) -> _Features:
    if node.kind == "action":
        types = node.action_types
        return _Features(node.kind, len(types), frozenset(types), node.has_on_failure)
    if node.kind == "conditional":
        return _Features(node.kind, 0, frozenset([node.condition_type]), node.is_audited)
    if node.kind == "user_prompt":
        return _Features(node.kind, node.response_count)
    return _Features("")


def _similarity(a: _Features, b: _Features) -> Fraction:
    """Return the share of the possible points that two nodes earn by agreeing."""
    if a.kind != b.kind or not a.kind:
        return Fraction(0)
    size_points = {0: 25, 1: 15}.get(abs(a.size - b.size), 0)
    if a.kind == "user_prompt":
        return Fraction(size_points, 25)
    all_types = a.types | b.types
    overlap = Fraction(len(a.types & b.types), len(all_types)) if all_types else Fraction(1)
    if a.kind == "conditional":
        return (30 * overlap + (10 if a.flag == b.flag else 0)) / 40
    return (size_points + 30 * overlap + (15 if a.flag == b.flag else 0)) / 70
