"""A gateway is a command that routes requests to skills, by a table of rules and a workflow."""

from collections.abc import Collection, Iterator

from lintwell.core.model.documents import Node
from lintwell.core.project.files import File
from lintwell.packs.agent_plugins.facts import WorkflowCall
from lintwell.packs.agent_plugins.workflows import Workflow, is_dynamic

_BUILT_IN_ACTIONS = frozenset({"show_help", "show_menu"})


class Gateway:
    def __init__(self, file: File, workflow: Workflow | None) -> None:
        self.file = file
        self.workflow = workflow
        self._table = file.first(Node) or Node()
        self.rules = self._table.at("rules").items or self._table.at("intent_rules").items
        self.is_valid = bool(self.rules) and (not workflow or workflow.can_start)

    @property
    def actions(self) -> list[Node]:
        actions = [rule.at("action") for rule in (*self.rules, self._table.at("fallback"))]
        return [action for action in actions if action.text and not is_dynamic(action.text)]

    @property
    def invocations(self) -> list[WorkflowCall]:
        calls = self.workflow.file.facts(WorkflowCall) if self.workflow else ()
        return [call for call in calls if call.is_invocation]

    def unknown_actions(self, skill_names: Collection[str], plugin_name: str) -> Iterator[Node]:
        """Yield the actions that name no skill, node or built-in. Other plugins' are skipped."""
        nodes = self.workflow.nodes_by_name if self.workflow else {}
        known = {*skill_names, *nodes, *_BUILT_IN_ACTIONS, *self._table.at("actions").pairs}
        for action in self.actions:
            name = action.text.removeprefix(f"{plugin_name}:")
            if name not in known and ":" not in name:
                yield action
