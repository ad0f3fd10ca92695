"""One plugin, and the plugins of a project."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from lintwell.core.graph.cycles import cycles_among
from lintwell.core.model.documents import Node
from lintwell.core.project.files import File
from lintwell.core.project.paths import folder_of, folders_above, is_within, join, name_of, resolve
from lintwell.core.project.project import Project
from lintwell.packs.agent_plugins.discovery import PluginFinder
from lintwell.packs.agent_plugins.facts import Call, Foreign, Trigger
from lintwell.packs.agent_plugins.gateways import Gateway
from lintwell.packs.agent_plugins.similar_nodes import Likeness, duplicates
from lintwell.packs.agent_plugins.skills import Prompt
from lintwell.packs.agent_plugins.workflows import Flow

if TYPE_CHECKING:
    from lintwell.packs.agent_plugins.discovery import Contents


class Dependency(NamedTuple):
    user: Prompt
    used: Prompt
    path: str
    call: Call


def servers_in(file: File) -> list[tuple[str, Node, File]]:
    root = file.first(Node) or Node()
    is_bare = file.kind != "plugin" and "mcpServers" not in root.pairs
    table = root if is_bare else root.at("mcpServers")
    return [(name, node, file) for name, node in table.pairs.items()]


class Plugin:
    def __init__(self, contents: "Contents", files: Mapping[str, File]) -> None:
        self.name, self.root = contents.name, contents.root
        self.files = {path: files[path] for path in sorted(contents.kinds) if path in files}
        self.skills, self.commands, self.agents = (
            [Prompt(files[path]) for path in paths if path in files]
            for paths in (contents.skills, contents.commands, contents.agents)
        )
        self._server_files = [files[path] for path in contents.servers if path in files]

    def of_kind(self, kind: str) -> list[File]:
        return [file for file in self.files.values() if file.kind == kind]

    @cached_property
    def manifest(self) -> Node:
        return next((found for f in self.of_kind("plugin") for found in f.facts(Node)), Node())

    @cached_property
    def servers(self) -> list[tuple[str, Node, File]]:
        return [server for file in self._server_files for server in servers_in(file)]

    @cached_property
    def flows(self) -> dict[str, Flow]:
        return {f.path: Flow(f) for f in self.of_kind("workflow") if not f.has(Foreign)}

    def flows_of(self, skill: Prompt) -> list[Flow]:
        homes = skill.folder, f"{skill.folder}/workflows"
        return [flow for path, flow in self.flows.items() if folder_of(path) in homes]

    @cached_property
    def skill_flows(self) -> list[Flow]:
        """Those that the figures and the score are made from."""
        return [flow for skill in self.skills for flow in self.flows_of(skill)]

    @cached_property
    def gateways(self) -> list[Gateway]:
        beside = {folder_of(path): flow for path, flow in self.flows.items()}
        return [Gateway(file, beside.get(folder_of(file.path))) for file in self.of_kind("gateway")]

    @property
    def is_plain(self) -> bool:
        return not self.flows and not self.gateways

    @cached_property
    def by_name(self) -> dict[str, Prompt]:
        """The skills, under every name that calls them."""
        names = {n: skill for skill in self.skills for n in (skill.default_name, skill.name)}
        return names | {f"{self.name}:{name}": skill for name, skill in names.items()}

    def called(self, call: Call, path: str) -> Prompt | None:
        """The skill that a call in this file leads into."""
        if not call.is_path:
            return self.by_name.get(call.target.removeprefix("/"))
        places = (resolve(base, call.target) for base in (self.root, folder_of(path)))
        return next((s for p in places for s in self.skills if p and is_within(p, s.folder)), None)

    def routed_by(self, gateway: Gateway) -> set[Prompt]:
        named = (self.by_name.get(action.text) for action in gateway.actions)
        invoked = (self.called(call, gateway.file.path) for call in gateway.invocations)
        return set(filter(None, (*named, *invoked)))

    @cached_property
    def routed(self) -> set[Prompt]:
        return {skill for gateway in self.gateways for skill in self.routed_by(gateway)}

    @cached_property
    def dependencies(self) -> list[Dependency]:
        return [
            Dependency(skill, used, path, call)
            for skill in self.skills
            for path, flow in self.flows.items()
            if is_within(path, skill.folder)
            for call in flow.file.facts(Call)
            if (used := self.called(call, path)) and used is not skill
        ]

    @cached_property
    def cycles(self) -> list[list[Prompt]]:
        return cycles_among(self.skills, ((d.user, d.used) for d in self.dependencies))

    @cached_property
    def overlaps(self) -> dict[str, list[Prompt]]:
        """The trigger phrases that several skills claim."""
        claims = defaultdict(list)
        for skill in self.skills:
            for trigger in skill.file.facts(Trigger):
                claims[trigger.phrase].append(skill)
        return {phrase: skills for phrase, skills in sorted(claims.items()) if skills[1:]}

    @cached_property
    def duplicates(self) -> list[Likeness]:
        return duplicates(self.skill_flows)

    @cached_property
    def expected_pin(self) -> tuple[str, str] | None:
        """The library or only its version, as the plugin's settings have it, and their name."""
        for file in self.of_kind("library"):
            root = file.first(Node) or Node()
            pin = root.at("lib_ref").text if "@" in root.at("lib_ref").text else ""
            if (pin := pin or root.at("lib_version").text) and "{" not in pin:
                return pin, name_of(file.path)
        return None


class Plugins:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._files = project.files
        self.all = [
            Plugin(contents, project.files) for contents in project.view(PluginFinder).plugins
        ]
        self._homes = {path: plugin for plugin in reversed(self.all) for path in plugin.files}

    def of(self, file: File) -> Plugin | None:
        return self._homes.get(file.path)

    def flow(self, file: File) -> Flow | None:
        return Flow(file) if file.kind == "workflow" and not file.has(Foreign) else None

    def loose_skills(self) -> Iterator[Prompt]:
        skills = (file for file in self._files.values() if file.kind == "skill")
        return (Prompt(file) for file in skills if file.path not in self._homes)

    def loose_servers(self) -> list[tuple[str, Node, File]]:
        file = (
            None if ".mcp.json" in self._homes else self._project.read_as(".mcp.json", "launcher")
        )
        return servers_in(file) if file else []

    def skill_around(self, path: str) -> Prompt | None:
        files = (self._files.get(join(folder, "SKILL.md")) for folder in folders_above(path))
        return next((Prompt(file) for file in files if file and file.kind == "skill"), None)

    @cached_property
    def names(self) -> set[str]:
        """Of all skills and commands."""
        own = (prompt for plugin in self.all for prompt in (*plugin.skills, *plugin.commands))
        return {n for p in (*own, *self.loose_skills()) for n in (p.name, p.default_name)}
