"""Nodes that several workflows have in much the same form."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations_with_replacement
from typing import NamedTuple, TypeAlias

from lintwell.core.graph.cycles import components
from lintwell.packs.agent_plugins.facts import WorkflowNode
from lintwell.packs.agent_plugins.workflows import Flow

_Member: TypeAlias = tuple[str, WorkflowNode]
"""With the path of its workflow."""

_DUPLICATE, _NEAR_IDENTICAL = Fraction(80, 100), Fraction(95, 100)


class _Form(NamedTuple):
    """All that similarity looks at. A plugin has far fewer forms than nodes."""

    kind: str
    size: int = 0
    types: frozenset[str] = frozenset()
    flag: bool = False


class Likeness(NamedTuple):
    members: Sequence[_Member]
    is_near_identical: bool


def duplicates(flows: Sequence[Flow]) -> list[Likeness]:
    members: defaultdict[_Form, list[_Member]] = defaultdict(list)
    for flow in flows:
        for node in flow.nodes:
            members[_form(node)].append((flow.file.path, node))
    alike: defaultdict[_Form, list[_Form]] = defaultdict(list)
    for one, other in combinations_with_replacement(members, 2):
        if _similarity(one, other) >= _DUPLICATE and _spans(members[one] + members[other]):
            alike[one].append(other)
            alike[other].append(one)
    groups = components(list(alike), alike.__getitem__)
    return [_likeness(forms, [m for form in forms for m in members[form]]) for forms in groups]


def _likeness(forms: Sequence[_Form], members: Sequence[_Member]) -> Likeness:
    is_near = all(_similarity(one, other) >= _NEAR_IDENTICAL for one in forms for other in forms)
    return Likeness(sorted(members, key=lambda member: (member[0], member[1].line)), is_near)


def shared_patterns(flows: Sequence[Flow]) -> dict[str, list[_Member]]:
    """By signature, the commonest first."""
    found: defaultdict[str, list[_Member]] = defaultdict(list)
    for flow in flows:
        for node in flow.nodes:
            found[_signature(node)].append((flow.file.path, node))
    shared = [item for item in found.items() if item[0] and _spans(item[1])]
    return dict(sorted(shared, key=lambda item: (-len(item[1]), item[0])))


def _spans(members: Sequence[_Member]) -> bool:
    return len({path for path, _ in members}) > 1


def _signature(node: WorkflowNode) -> str:
    return {
        "action": f"action:{len(node.actions)}:{'s+f' if node.has_failure else 's'}",
        "conditional": f"conditional:{node.condition}:t+f",
        "user_prompt": f"user_prompt:{node.responses}",
        "reference": "reference:1",
    }.get(node.kind, "")


def _form(node: WorkflowNode) -> _Form:
    return {
        "action": _Form("action", len(node.actions), frozenset(node.actions), node.has_failure),
        "conditional": _Form("conditional", 0, frozenset([node.condition]), node.audited),
        "user_prompt": _Form("user_prompt", node.responses),
    }.get(node.kind, _Form(""))


def _similarity(one: _Form, other: _Form) -> Fraction:
    """Points earned of those possible."""
    if one.kind != other.kind or not one.kind:
        return Fraction(0)
    size = {0: 25, 1: 15}.get(abs(one.size - other.size), 0)
    either = one.types | other.types
    types = 30 * (Fraction(len(one.types & other.types), len(either)) if either else Fraction(1))
    flag = one.flag == other.flag
    return {
        "action": (size + types + 15 * flag) / 70,
        "conditional": (types + 10 * flag) / 40,
        "user_prompt": Fraction(size, 25),
    }[one.kind]
