"""All that a prompt can be routed to."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple, TypeAlias

from lintwell.packs.agent_plugins.facts import Vocabulary
from lintwell.packs.agent_plugins.plugin import Plugin, Plugins
from lintwell.packs.agent_plugins.skills import Prompt

Kind: TypeAlias = Literal["skill", "command", "agent", "mcp"]


class Target(NamedTuple):
    name: str
    kind: Kind
    description: str
    path: str
    plugin: str | None
    body: Mapping[str, int]
    """The words of its instructions."""

    def is_called(self, name: str) -> bool:
        plugin, _, bare = name.lstrip("/").rpartition(":")
        return self.name == bare and plugin in ("", self.plugin)

    @property
    def is_step(self) -> bool:
        """Whether a pipeline could own it."""
        return self.kind in ("skill", "command")


def targets_of(plugins: Plugins) -> Iterator[Target]:
    for plugin in plugins.all:
        yield from (_target(skill, "skill", plugin.name) for skill in plugin.skills)
        yield from (_target(command, "command", plugin.name) for command in plugin.commands)
        yield from (_target(agent, "agent", plugin.name) for agent in plugin.agents)
        yield from _servers(plugin)
    yield from (_target(skill, "skill", None) for skill in plugins.loose_skills())
    for name, settings, file in plugins.loose_servers():
        yield Target(name, "mcp", settings.at("description").text, file.path, None, {})


def _target(prompt: Prompt, kind: Kind, plugin: str | None) -> Target:
    texts = (prompt.fields.at(key).text.strip() for key in ("description", "when_to_use"))
    name = prompt.default_name if kind == "command" else prompt.name
    body = (prompt.file.first(Vocabulary) or Vocabulary({})).words
    return Target(name, kind, " ".join(filter(None, texts)), prompt.file.path, plugin, body)


def _servers(plugin: Plugin) -> Iterator[Target]:
    """A server says what it can do only once it runs. A plugin that is just a server says it."""
    is_alone = len(plugin.servers) == 1 and not (plugin.skills or plugin.commands or plugin.agents)
    for name, settings, file in plugin.servers:
        description = (
            settings.at("description").text or is_alone * plugin.manifest.at("description").text
        )
        yield Target(name, "mcp", description, file.path, plugin.name, {})
