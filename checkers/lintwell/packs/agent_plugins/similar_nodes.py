"""Finds the steps (nodes) that are built alike in several of a plugin's YAML workflows."""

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

_MIN_SIMILARITY, _NEAR_IDENTICAL_SIMILARITY = Fraction(80, 100), Fraction(95, 100)


class _Features(NamedTuple):
    """What is compared of a node. Many nodes have equal features, which saves comparisons."""

    kind: str
    item_count: int = 0  # The number of its actions, or of a user prompt's responses.
    types: frozenset[str] = frozenset()  # The `type` of each action, or of the condition.
    has_on_failure: bool = False
    is_audited: bool = False


class SimilarNodes(NamedTuple):
    members: Sequence[_PathAndNode]
    is_near_identical: bool


def group_similar_nodes(workflows: Sequence[Workflow]) -> list[SimilarNodes]:
    nodes = _group_nodes(_features, workflows)
    similar: defaultdict[_Features, list[_Features]] = defaultdict(list)
    for a, b in combinations_with_replacement(nodes, 2):
        if _similarity(a, b) >= _MIN_SIMILARITY and _spans_files(nodes[a] + nodes[b]):
            similar[a].append(b)
            similar[b].append(a)
    groups = []
    for group in components(list(similar), lambda features: similar[features]):
        members = [member for features in group for member in nodes[features]]
        members.sort(key=lambda member: (member[0], member[1].line))
        lowest = min(_similarity(a, b) for a in group for b in group)
        groups.append(SimilarNodes(members, lowest >= _NEAR_IDENTICAL_SIMILARITY))
    return groups


def nodes_by_shared_signature(workflows: Sequence[Workflow]) -> dict[str, list[_PathAndNode]]:
    """Group nodes by a summary of their form. Keep those in several files, the commonest first."""
    groups = _group_nodes(_signature, workflows).items()
    shared = [(key, nodes) for key, nodes in groups if key and _spans_files(nodes)]
    return dict(sorted(shared, key=lambda item: (-len(item[1]), item[0])))


def _group_nodes(
    key: Callable[[WorkflowNode], _Key], workflows: Sequence[Workflow]
) -> dict[_Key, list[_PathAndNode]]:
    groups = defaultdict(list)
    for workflow in workflows:
        for node in workflow.nodes:
            groups[key(node)].append((workflow.file.path, node))
    return groups


def _spans_files(nodes: Sequence[_PathAndNode]) -> bool:
    return len({path for path, _ in nodes}) > 1


def _signature(node: WorkflowNode) -> str:
    """Summarise a node's form. `s+f` means edges for success and failure, `t+f` true and false."""
    if node.kind == "action":
        edges = "s+f" if node.has_on_failure else "s"
        return f"action:{len(node.action_types)}:{edges}"
    if node.kind == "conditional":
        return f"conditional:{node.condition_type}:t+f"
    if node.kind == "user_prompt":
        return f"user_prompt:{node.response_count}"
    return "reference:1" if node.kind == "reference" else ""


def _features(node: WorkflowNode) -> _Features:
    if node.kind == "action":
        types = node.action_types
        return _Features(node.kind, len(types), frozenset(types), node.has_on_failure)
    if node.kind == "conditional":
        return _Features(node.kind, 0, frozenset([node.condition_type]), is_audited=node.is_audited)
    if node.kind == "user_prompt":
        return _Features(node.kind, node.response_count)
    return _Features("")  # Nodes of other kinds are never similar.


def _similarity(a: _Features, b: _Features) -> Fraction:
    """Return the share of the possible points that two nodes earn by agreeing."""
    if a.kind != b.kind or not a.kind:
        return Fraction(0)
    count_points = 0
    if a.item_count == b.item_count:
        count_points = 25
    elif abs(a.item_count - b.item_count) == 1:
        count_points = 15
    if a.kind == "user_prompt":
        return Fraction(count_points, 25)
    all_types = a.types | b.types
    overlap = Fraction(len(a.types & b.types), len(all_types)) if all_types else Fraction(1)
    if a.kind == "conditional":
        audit_points = 10 if a.is_audited == b.is_audited else 0
        return (30 * overlap + audit_points) / (30 + 10)
    failure_points = 15 if a.has_on_failure == b.has_on_failure else 0
    return (count_points + 30 * overlap + failure_points) / (25 + 30 + 15)
