"""The agent plugins of a project, with their skills, workflows and gateways.

A workflow is a YAML graph of steps. A gateway is a command that routes requests to skills.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from itertools import product
from typing import NamedTuple

from lintwell.core.graph.cycles import cycles_among
from lintwell.core.model.documents import Node
from lintwell.core.project.files import File
from lintwell.core.project.paths import folder_of, folders_above, is_within, join, name_of, resolve
from lintwell.core.project.project import Project
from lintwell.packs.agent_plugins.discovery import PluginFinder, PluginPaths
from lintwell.packs.agent_plugins.facts import ForeignYaml, Trigger, WorkflowCall
from lintwell.packs.agent_plugins.gateways import Gateway
from lintwell.packs.agent_plugins.similar_nodes import SimilarNodes, group_similar_nodes
from lintwell.packs.agent_plugins.skills import PromptFile
from lintwell.packs.agent_plugins.workflows import Workflow


class SkillDependency(NamedTuple):
    caller: PromptFile
    callee: PromptFile
    workflow_path: str
    call: WorkflowCall


def _mcp_servers(file: File) -> list[tuple[str, Node, File]]:
    """Return the name, the settings and the file of each MCP server that a file declares."""
    table = file.first(Node) or Node()
    if file.kind == "plugin" or "mcpServers" in table.pairs:
        table = table.at("mcpServers")
    return [(name, settings, file) for name, settings in table.pairs.items()]


class Plugin:
    def __init__(self, paths: PluginPaths, files: Mapping[str, File]) -> None:
        self.name, self.root = paths.name, paths.root
        self.files = {path: files[path] for path in sorted(paths.kind_by_path) if path in files}
        self.skills = [PromptFile(files[path]) for path in paths.skills if path in files]
        self.commands = [PromptFile(files[path]) for path in paths.commands if path in files]
        self.agents = [PromptFile(files[path]) for path in paths.agents if path in files]
        self._server_files = [files[path] for path in paths.server_files if path in files]

    def _files_of_kind(self, kind: str) -> list[File]:
        return [file for file in self.files.values() if file.kind == kind]

    @cached_property
    def manifest(self) -> Node:
        for file in self._files_of_kind("plugin"):
            if root := file.first(Node):
                return root
        return Node()

    @cached_property
    def servers(self) -> list[tuple[str, Node, File]]:
        return [server for file in self._server_files for server in _mcp_servers(file)]

    @cached_property
    def workflows(self) -> dict[str, Workflow]:
        files = self._files_of_kind("workflow")
        return {file.path: Workflow(file) for file in files if not file.has(ForeignYaml)}

    def workflows_in(self, skill: PromptFile) -> list[Workflow]:
        folders = skill.folder, f"{skill.folder}/workflows"
        return [workflow for path, workflow in self.workflows.items() if folder_of(path) in folders]

    @cached_property
    def skill_workflows(self) -> list[Workflow]:
        """The workflows that belong to a skill. Only these are scored."""
        return [workflow for skill in self.skills for workflow in self.workflows_in(skill)]

    @cached_property
    def gateways(self) -> list[Gateway]:
        by_folder = {folder_of(path): workflow for path, workflow in self.workflows.items()}
        tables = self._files_of_kind("gateway")
        return [Gateway(file, by_folder.get(folder_of(file.path))) for file in tables]

    @property
    def has_only_prompts(self) -> bool:
        return not self.workflows and not self.gateways

    @cached_property
    def _skills_by_name(self) -> dict[str, PromptFile]:
        skills = {name: skill for skill in self.skills for name in (skill.default_name, skill.name)}
        return skills | {f"{self.name}:{name}": skill for name, skill in skills.items()}

    def _called_skill(self, call: WorkflowCall, calling_path: str) -> PromptFile | None:
        if not call.is_path:
            return self._skills_by_name.get(call.target.removeprefix("/"))
        for base in (self.root, folder_of(calling_path)):
            target = resolve(base, call.target)
            for skill in self.skills:
                if target and is_within(target, skill.folder):
                    return skill
        return None

    def skills_routed_by(self, gateway: Gateway) -> set[PromptFile]:
        named = [self._skills_by_name.get(action.text) for action in gateway.actions]
        invoked = [self._called_skill(call, gateway.file.path) for call in gateway.invocations]
        return {skill for skill in named + invoked if skill}

    @cached_property
    def routed_skills(self) -> set[PromptFile]:
        return {skill for gateway in self.gateways for skill in self.skills_routed_by(gateway)}

    @cached_property
    def dependencies(self) -> list[SkillDependency]:
        dependencies = []
        for skill, path in product(self.skills, self.workflows):
            if is_within(path, skill.folder):
                for call in self.files[path].facts(WorkflowCall):
                    if (callee := self._called_skill(call, path)) and callee is not skill:
                        dependencies.append(SkillDependency(skill, callee, path, call))
        return dependencies

    @cached_property
    def skill_cycles(self) -> list[list[PromptFile]]:
        return cycles_among(self.skills, ((d.caller, d.callee) for d in self.dependencies))

    @cached_property
    def shared_triggers(self) -> dict[str, list[PromptFile]]:
        """The skills for each phrase that is quoted in the descriptions of several."""
        by_phrase = defaultdict(list)
        for skill in self.skills:
            for trigger in skill.file.facts(Trigger):
                by_phrase[trigger.phrase].append(skill)
        return {phrase: skills for phrase, skills in sorted(by_phrase.items()) if len(skills) > 1}

    @cached_property
    def similar_nodes(self) -> list[SimilarNodes]:
        return group_similar_nodes(self.skill_workflows)

    @cached_property
    def expected_library(self) -> tuple[str, str] | None:
        """The configured `library@version` or bare version, and the name of the file with it."""
        for file in self._files_of_kind("library"):
            settings = file.first(Node) or Node()
            pin = settings.at("lib_ref").text
            if "@" not in pin:
                pin = settings.at("lib_version").text
            if pin and "{" not in pin:
                return pin, name_of(file.path)
        return None


class Plugins:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._files = project.files
        self.all = [Plugin(paths, self._files) for paths in project.view(PluginFinder).plugins]
        self._by_path = {path: plugin for plugin in reversed(self.all) for path in plugin.files}

    def containing(self, file: File) -> Plugin | None:
        return self._by_path.get(file.path)

    def group_data(self, file: File, problem: str) -> dict[str, str]:
        """Return the `data` that groups a finding with others of its kind in the same plugin."""
        plugin = self.containing(file)
        name = plugin.name if plugin else file.path
        return {"group": f"{problem}:{name}", "plugin": name}

    def skills_outside_plugins(self) -> list[PromptFile]:
        skills = [file for file in self._files.values() if file.kind == "skill"]
        return [PromptFile(file) for file in skills if file.path not in self._by_path]

    def servers_outside_plugins(self) -> list[tuple[str, Node, File]]:
        if ".mcp.json" in self._by_path:
            return []
        file = self._project.read_as(".mcp.json", "launcher")
        return _mcp_servers(file) if file else []

    def enclosing_skill(self, path: str) -> PromptFile | None:
        for folder in folders_above(path):
            if (file := self._files.get(join(folder, "SKILL.md"))) and file.kind == "skill":
                return PromptFile(file)
        return None

    @cached_property
    def skill_and_command_names(self) -> set[str]:
        prompts = self.skills_outside_plugins()
        for plugin in self.all:
            prompts += plugin.skills + plugin.commands
        return {name for prompt in prompts for name in (prompt.name, prompt.default_name)}
