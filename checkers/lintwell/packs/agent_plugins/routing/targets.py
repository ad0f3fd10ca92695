"""A target is a skill, command, agent or MCP server that a prompt can be routed to."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple, TypeAlias

from lintwell.packs.agent_plugins.facts import ForPeopleOnly, Vocabulary
from lintwell.packs.agent_plugins.plugin import Plugin, Plugins
from lintwell.packs.agent_plugins.routing.words import classify
from lintwell.packs.agent_plugins.skills import PromptFile

TargetKind: TypeAlias = Literal["skill", "command", "agent", "mcp"]


class Target(NamedTuple):
    name: str
    kind: TargetKind
    description: str
    path: str
    plugin: str | None
    body_word_counts: Mapping[str, int]
    is_for_people_only: bool = False
    """Whether it has `disable-model-invocation`, so that only a person may start it."""

    @property
    def full_name(self) -> str:
        return f"{self.plugin}:{self.name}" if self.plugin else self.name

    def category(self, word_lists: Mapping[str, Any]) -> str:
        """Return its phase of the work, such as "planning"."""
        table = word_lists["categories"]
        return classify(table, self.name) or classify(table, self.description) or "utility"

    def has_name(self, name: str) -> bool:
        plugin, _, bare = name.lstrip("/").rpartition(":")
        return self.name == bare and plugin in ("", self.plugin)

    @property
    def can_be_step(self) -> bool:
        """Whether it can be a step in a plugin's fixed sequence of skills and commands."""
        return self.kind in ("skill", "command")


def find_targets(plugins: Plugins) -> Iterator[Target]:
    for plugin in plugins.all:
        yield from (_target(skill, "skill", plugin.name) for skill in plugin.skills)
        yield from (_target(command, "command", plugin.name) for command in plugin.commands)
        yield from (_target(agent, "agent", plugin.name) for agent in plugin.agents)
        yield from _server_targets(plugin)
    yield from (_target(skill, "skill", None) for skill in plugins.skills_outside_plugins())
    for name, settings, file in plugins.servers_outside_plugins():
        yield Target(name, "mcp", settings.at("description").text, file.path, None, {})


def _target(prompt: PromptFile, kind: TargetKind, plugin: str | None) -> Target:
    texts = [prompt.frontmatter.at(key).text.strip() for key in ("description", "when_to_use")]
    name = prompt.default_name if kind == "command" else prompt.name
    words = (prompt.file.first(Vocabulary) or Vocabulary({})).prose_word_counts
    description, path = " ".join(filter(None, texts)), prompt.file.path
    return Target(name, kind, description, path, plugin, words, prompt.file.has(ForPeopleOnly))


def _server_targets(plugin: Plugin) -> Iterator[Target]:
    # A server describes itself only once it runs, but a plugin that has nothing else describes it.
    is_alone = len(plugin.servers) == 1 and not (plugin.skills or plugin.commands or plugin.agents)
    fallback = plugin.manifest.at("description").text if is_alone else ""
    for name, settings, file in plugin.servers:
        description = settings.at("description").text or fallback
        yield Target(name, "mcp", description, file.path, plugin.name, {})
