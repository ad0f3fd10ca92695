"""One workflow, as a graph."""

import re
from functools import cached_property

from lintwell.core.graph.cycles import reachable
from lintwell.core.model.documents import Malformed
from lintwell.core.project.files import File
from lintwell.packs.agent_plugins.facts import Workflow, WorkflowNode

NODE_TYPES = frozenset(
    {"action", "conditional", "user_prompt", "reference", "validation_gate", "confirm"}
    | {"gated_action", "goal_seek", "ending"}
)


def is_dynamic(target: str) -> bool:
    return "${" in target


def version_key(version: str) -> str:
    """`v2.0` and `2.0.0` are one version."""
    return re.sub(r"^v|(\.0)+$", "", version.strip().lower())


def pin_key(pin: str) -> tuple[str, str]:
    library, _, version = pin.rpartition("@")
    return library.lower(), version_key(version)


class Flow:
    def __init__(self, file: File) -> None:
        self.file = file
        self.head = file.first(Workflow)
        self.all = file.facts(WorkflowNode)
        self.by_name = {node.name: node for node in self.all}
        self.nodes = [node for node in self.all if node.kind != "ending"]

    @property
    def edges(self) -> list[tuple[str, int, int]]:
        return [edge for node in self.nodes for edge in node.edges]

    @property
    def complexity(self) -> int:
        return len(self.edges) - len(self.all) + 2

    @property
    def dangling(self) -> list[tuple[str, int, int]]:
        fallback = [self.head.default_error] if self.head and self.head.default_error else []
        return [edge for edge in (*self.edges, *fallback) if not self._leads_somewhere(edge[0])]

    @cached_property
    def is_whole(self) -> bool:
        """Whether its figures can be trusted. One that is cut short would look simple."""
        return self.can_start and self.can_end and not self.dangling

    @property
    def can_end(self) -> bool:
        reached = self._reached
        return reached is None or any(n.kind == "ending" and n.name in reached for n in self.all)

    @cached_property
    def can_start(self) -> bool:
        starts = self.head is not None and self._leads_somewhere(self.head.start)
        return starts and bool(self.nodes) and not self.file.has(Malformed)

    def unreachable(self) -> list[WorkflowNode]:
        if not self.is_whole or self._reached is None:
            return []
        return [node for node in self.all if node.name not in self._reached]

    @cached_property
    def _reached(self) -> set[str] | None:
        """None where a target is worked out at run time, or a node is of a type not known here."""
        starts = [self.head.start, *(self.head.default_error or ())[:1]] if self.head else []
        reached = reachable(starts, self._targets)
        kinds = {self.by_name[name].kind for name in reached if name in self.by_name}
        return None if any(map(is_dynamic, reached)) or not kinds <= NODE_TYPES else reached

    def _targets(self, name: str) -> list[str]:
        return [edge[0] for edge in self.by_name[name].edges] if name in self.by_name else []

    def _leads_somewhere(self, target: str) -> bool:
        return target in self.by_name or is_dynamic(target)
