"""A workflow is a YAML graph of steps, which an agent follows from its start to an ending."""

import re
from functools import cached_property

from lintwell.core.graph.cycles import reachable
from lintwell.core.model.documents import ParseFailure
from lintwell.core.project.files import File
from lintwell.packs.agent_plugins.facts import WorkflowHeader, WorkflowNode

NODE_TYPES = frozenset(
    {"action", "conditional", "user_prompt", "reference", "validation_gate", "confirm"}
    | {"gated_action", "goal_seek", "ending"}
)


def is_dynamic(target: str) -> bool:
    return "${" in target


def version_key(version: str) -> str:
    """Return a form of the version in which `v2.0` equals `2.0.0`."""
    return re.sub(r"^v|(\.0)+$", "", version.strip().lower())


def pin_key(pin: str) -> tuple[str, str]:
    """Split `library@version` into a pair that can be compared."""
    library, _, version = pin.rpartition("@")
    return library.lower(), version_key(version)


class Workflow:
    def __init__(self, file: File) -> None:
        self.file = file
        self.header = file.first(WorkflowHeader)
        self._all_nodes = file.facts(WorkflowNode)
        self.nodes_by_name = {node.name: node for node in self._all_nodes}
        self.nodes = [node for node in self._all_nodes if node.kind != "ending"]
        self.endings = [node for node in self._all_nodes if node.kind == "ending"]
        self._edges = [edge for node in self.nodes for edge in node.edges]
        self.complexity = len(self._edges) - len(self._all_nodes) + 2  # Cyclomatic complexity.

    @property
    def dangling_edges(self) -> list[tuple[str, int, int]]:
        """The target, line and column of each edge that leads to no node."""
        edges = self._edges
        if self.header and self.header.default_error:
            edges = [*edges, self.header.default_error]
        return [edge for edge in edges if not self.can_go_to(edge[0])]

    @cached_property
    def is_valid(self) -> bool:
        """Whether the graph is whole. A truncated workflow must not be scored as a simple one."""
        return self.can_start and self.can_end and not self.dangling_edges

    @property
    def can_end(self) -> bool:
        return self._reached is None or any(node.name in self._reached for node in self.endings)

    @cached_property
    def can_start(self) -> bool:
        has_start = self.header is not None and self.can_go_to(self.header.start_node)
        return has_start and bool(self.nodes) and not self.file.has(ParseFailure)

    def can_go_to(self, target: str) -> bool:
        return target in self.nodes_by_name or is_dynamic(target)

    def unreachable_nodes(self) -> list[WorkflowNode]:
        if not self.is_valid or self._reached is None:
            return []
        return [node for node in self._all_nodes if node.name not in self._reached]

    @cached_property
    def _reached(self) -> set[str] | None:
        """The reachable names, or None if a dynamic target or an unknown node type hides them."""
        starts = [self.header.start_node] if self.header else []
        if self.header and self.header.default_error:
            starts.append(self.header.default_error[0])
        reached = reachable(starts, self._successors)
        kinds = {self.nodes_by_name[name].kind for name in reached if name in self.nodes_by_name}
        return None if any(map(is_dynamic, reached)) or not kinds <= NODE_TYPES else reached

    def _successors(self, name: str) -> list[str]:
        node = self.nodes_by_name.get(name)
        return [target for target, _, _ in node.edges] if node else []
