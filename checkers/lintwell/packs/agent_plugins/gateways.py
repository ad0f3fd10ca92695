"""A command that sends requests on to skills."""

from collections.abc import Collection, Iterator

from lintwell.core.model.documents import Node
from lintwell.core.project.files import File
from lintwell.packs.agent_plugins.facts import Call
from lintwell.packs.agent_plugins.workflows import Flow, is_dynamic

_BUILT_IN = frozenset({"show_help", "show_menu"})


class Gateway:
    def __init__(self, file: File, flow: Flow | None) -> None:
        self.file = file
        self.flow = flow
        self._table = file.first(Node) or Node()
        self.rules = self._table.at("rules").items or self._table.at("intent_rules").items

    @property
    def is_whole(self) -> bool:
        return bool(self.rules) and (not self.flow or self.flow.can_start)

    @property
    def actions(self) -> list[Node]:
        written = (rule.at("action") for rule in (*self.rules, self._table.at("fallback")))
        return [action for action in written if action.text and not is_dynamic(action.text)]

    @property
    def invocations(self) -> list[Call]:
        return [call for call in self.flow.file.facts(Call) if call.invokes] if self.flow else []

    def dead_actions(self, skills: Collection[str], plugin: str) -> Iterator[Node]:
        """Another plugin's skills are not known here."""
        nodes = self.flow.by_name if self.flow else {}
        known = {*skills, *nodes, *_BUILT_IN, *self._table.at("actions").pairs}
        names = ((action, action.text.removeprefix(f"{plugin}:")) for action in self.actions)
        return (action for action, name in names if name not in known and ":" not in name)
