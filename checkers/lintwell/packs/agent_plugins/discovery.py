"""Finds a project's agent plugins, and gives each of their files a kind, such as "skill"."""

import posixpath
import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice, takewhile
from typing import NamedTuple

from lintwell.core.model.documents import Node
from lintwell.core.project.paths import (
    folder_of,
    folders_above,
    is_template,
    join,
    name_of,
    resolve,
)
from lintwell.core.project.project import Project
from lintwell.core.project.roles import SAMPLE_FOLDERS

MANIFEST, MARKETPLACE = ".claude-plugin/plugin.json", ".claude-plugin/marketplace.json"
LAUNCHERS = {
    "hooks": "hooks/hooks.json",
    "mcpServers": ".mcp.json",
    "lspServers": ".lsp.json",
    "monitors": "monitors/monitors.json",
}
"""The manifest's keys that name JSON files, each with the file that loads without being named."""
_OTHER_AGENTS_MANIFESTS = (
    *(".codex-plugin/plugin.json", ".cursor-plugin/plugin.json", ".github/plugin/plugin.json"),
    *("gemini-extension.json", "plugin.json"),
)
_ROOT_MARKER_FILE = re.compile(
    r"(?:(.*)/)?(?:\.claude-plugin/plugin\.json|skills/[^/]+/SKILL\.md)"
    r"|((?:.*/)?\.claude)/(?:commands|agents)/.*\.md"
)
_SAMPLE_FOLDERS = SAMPLE_FOLDERS | {"evals", "template", "templates"}
_ARCHIVED_SKILL = re.compile(r"/(?:_|\.?(?:archive|deprecated))[^/]*/[^/]+/SKILL\.md$")
_NOT_INSTRUCTIONS_PATH = re.compile(
    r"(?i)(?:^|/)(?:assets|evals|fixtures|tests)/|\b(?:example|sample|template)s?\b|changelog|license"
)
_LIBRARY_VERSION_FILES = (".hiivmind/blueprint/config.yaml", "BLUEPRINT_LIB_VERSION.yaml")
_YAML_SUFFIXES = (".yaml", ".yml")
_READ_SUFFIXES = (".md", ".json", *_YAML_SUFFIXES)
_SIGNS_OF_A_PLUGIN = ("SKILL.md", ".claude-plugin/", ".claude/commands/", ".claude/agents/")


def find_files(project: Project) -> dict[str, str]:
    return project.view(PluginFinder).kinds


def plugin_roots(project: Project) -> list[str]:
    return [plugin.root for plugin in project.view(PluginFinder).plugins]


class PluginPaths(NamedTuple):
    """One plugin's name, its root folder, and the paths of its files."""

    name: str
    root: str
    skills: Sequence[str]
    commands: Sequence[str]
    agents: Sequence[str]
    server_files: Sequence[str]
    kind_by_path: dict[str, str]


class PluginFinder:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._paths = _candidate_paths(project)
        self._path_set = set(self._paths)
        skills = [path for path in self._paths if name_of(path) == "SKILL.md"]
        self._skill_folders = set(map(folder_of, skills))
        self.kinds: dict[str, str] = {}
        self.entries_by_root: dict[str, list[Node]] = {}
        self.launcher_keys: dict[str, str] = {}
        """The key of `LAUNCHERS` for each file that Claude Code loads as such."""
        self.plugins = sorted(self._find_plugins(), key=lambda plugin: (plugin.root, plugin.name))
        for plugin in self.plugins:
            self.kinds |= plugin.kind_by_path
        for path in skills:
            if path in self.kinds or _ARCHIVED_SKILL.search(f"/{path}"):
                continue
            if not self._is_sample(folder_of(path), is_skill=True):
                self.kinds.update(self._skill_files(path))

    def has_components(self, folder: str) -> bool:
        """Whether a folder holds a command, an agent, a skill or hooks."""
        names = map(name_of, self._paths_below(folder))
        return any(n.endswith((".md", "hooks.json")) and n.lower() != "readme.md" for n in names)

    def read_json(self, path: str, kind: str) -> Node:
        if path in self._path_set and (file := self._project.read_as(path, kind)):
            return file.first(Node) or Node()
        return Node()

    def _find_plugins(self) -> Iterator[PluginPaths]:
        for path in self._paths:
            if path.endswith((".md", ".json")) and (match := _ROOT_MARKER_FILE.fullmatch(path)):
                root = match[1] or match[2] or ""
                if not self._is_sample(root) or self._is_in_plugins_folder(root):
                    self.entries_by_root[root] = []
        for root, entry in self._local_marketplace_entries():
            self.entries_by_root.setdefault(root, []).append(entry)
        for root, entries in self.entries_by_root.items():
            yield from self._plugins_in(root, entries)

    def _local_marketplace_entries(self) -> Iterator[tuple[str, Node]]:
        for path in self._paths:
            if path.endswith(MARKETPLACE) and not self._is_sample(folder_of(path)):
                self.kinds[path] = "marketplace"
                marketplace = self.read_json(path, "marketplace")
                for entry in marketplace.at("plugins").items:
                    root = source_folder(entry, marketplace, path)
                    if root is not None and any(self._paths_below(root)):
                        yield root, entry

    def _plugins_in(self, root: str, entries: Sequence[Node]) -> Iterator[PluginPaths]:
        """Yield a folder's plugins. Marketplace entries can each pick some of its skills."""
        manifest = self.read_json(join(root, MANIFEST), "plugin")
        self._note_launchers(root, manifest, entries)
        unpicked = self._skill_paths(root, ["skills"], manifest)
        picking_entries = [e for e in entries if e.at("skills").value and not manifest.pairs]
        for entry in picking_entries:
            skills = self._skill_paths(root, [], entry)
            yield self._assemble(entry.at("name").text, root, skills, entry)
            unpicked = [path for path in unpicked if path not in skills]
        if unpicked or not picking_entries:
            names = [n.at("name").text for n in (manifest, *entries) if n not in picking_entries]
            yield self._assemble(next(filter(None, names), ""), root, unpicked, manifest)

    def _note_launchers(self, root: str, manifest: Node, entries: Sequence[Node]) -> None:
        is_declared = entries or join(root, MANIFEST) in self._path_set
        others = (join(root, path) for path in _OTHER_AGENTS_MANIFESTS)
        if not is_declared and not self._path_set.isdisjoint(others):
            return  # Other agents give their own formats the same file names.
        for each in [manifest] if manifest.pairs else [manifest, *entries]:
            for path, key in _launchers(root, each).items():
                # A project's own hooks are in its settings, and Claude Code reads no file of them.
                is_loaded = is_declared or name_of(root) != ".claude" or key == "mcpServers"
                if is_loaded and path in self._path_set:
                    self.launcher_keys[path], self.kinds[path] = key, "launcher"

    def _assemble(self, name: str, root: str, skills: list[str], manifest: Node) -> PluginPaths:
        commands = self._prompt_files(root, "commands", manifest)
        agents = self._prompt_files(root, "agents", manifest)
        launchers = _launchers(root, manifest)
        servers = [path for path, key in launchers.items() if key == "mcpServers"]
        kinds = dict.fromkeys(commands + agents, "prompt") | dict.fromkeys(launchers, "launcher")
        kinds |= {join(root, path): "library" for path in _LIBRARY_VERSION_FILES}
        kinds.update(self._files_outside_skills(root))
        for skill in skills:
            kinds.update(self._skill_files(skill))
        kinds[join(root, MANIFEST)] = "plugin"
        kinds = {path: kind for path, kind in kinds.items() if path in self._path_set}
        servers = [path for path in (*servers, join(root, MANIFEST)) if path in kinds]
        name = name or root or self._project.name_of("")
        return PluginPaths(name, root, skills, commands, agents, servers, kinds)

    def _skill_paths(self, root: str, defaults: Sequence[str], manifest: Node) -> list[str]:
        bases = {join(root, name) for name in defaults}
        bases.update(declared_paths(root, manifest, "skills"))
        skills = [path for path in self._files_at_or_below(bases) if name_of(path) == "SKILL.md"]
        return [path for path in skills if bases & {path, *islice(folders_above(path), 2)}]

    def _prompt_files(self, root: str, key: str, manifest: Node) -> list[str]:
        paths = self._files_at_or_below({join(root, key), *declared_paths(root, manifest, key)})
        return [p for p in paths if p.endswith(".md") and name_of(p).lower() != "readme.md"]

    def _files_outside_skills(self, root: str) -> Iterator[tuple[str, str]]:
        """Yield (path, kind) for commands' routing tables ("gateways") and for shared workflows."""
        for path in self._paths_below(join(root, "commands")):
            stem = name_of(path).partition(".")[0]
            if path.endswith(_YAML_SUFFIXES) and stem in ("workflow", "intent-mapping"):
                yield path, "workflow" if stem == "workflow" else "gateway"
        for path in self._paths_below(join(root, "subflows")):
            if path.endswith(_YAML_SUFFIXES):
                yield path, "workflow"

    def _skill_files(self, skill: str) -> Iterator[tuple[str, str]]:
        """Yield the path and the kind of each file of a skill."""
        yield skill, "skill"
        folder = folder_of(skill)
        for path in self._paths_below(folder):
            # If the whole repository is one skill, its other documents are not the skill's.
            if not folder and not path.startswith(("references/", "workflow")):
                continue
            relative = path[len(folder) :].lstrip("/")
            in_workflow_folder = folder_of(relative) in ("workflows", "subflows")
            is_workflow = in_workflow_folder or relative.startswith("workflow.y")
            is_document = path.endswith(".md") and name_of(path) != "SKILL.md"
            if path.endswith(_YAML_SUFFIXES) and is_workflow:
                yield path, "workflow"
            elif is_document and not _NOT_INSTRUCTIONS_PATH.search(relative):
                yield path, "prompt"

    def _is_in_plugins_folder(self, root: str) -> bool:
        """Whether it is like `plugins/tests`, a real plugin that is only named like a sample."""
        return name_of(folder_of(root)) == "plugins" and not self._is_sample(folder_of(root))

    def _is_sample(self, folder: str, *, is_skill: bool = False) -> bool:
        """Whether a folder is test data, or is in a skill, which may show or generate plugins."""
        parts = folder.split("/")
        depth = len(parts) - 1 if is_skill else len(parts)
        enclosing = accumulate(parts[:depth], join)
        return not (_SAMPLE_FOLDERS.isdisjoint(parts) and self._skill_folders.isdisjoint(enclosing))

    def _files_at_or_below(self, bases: set[str]) -> list[str]:
        return sorted(self._path_set & bases.union(*map(self._paths_below, bases)))

    def _paths_below(self, folder: str) -> Iterator[str]:
        prefix = f"{folder}/" if folder else ""
        later = islice(self._paths, bisect_left(self._paths, prefix), None)
        return takewhile(lambda path: path.startswith(prefix), later)


def _candidate_paths(project: Project) -> list[str]:
    """Return the paths to search. Most projects show no sign of a plugin, and get none."""
    listing = "".join(project.source.paths())
    if not any(marker in listing for marker in _SIGNS_OF_A_PLUGIN):
        return []
    paths = []
    for path in project.paths:
        is_deleted = path.endswith(_READ_SUFFIXES) and not project.source.exists(path)
        if not is_deleted and not is_template(path):
            paths.append(path)
    return paths


def source_folder(entry: Node, marketplace: Node, path: str) -> str | None:
    """Return the folder of a marketplace entry, or None if it is not in this project."""
    source = entry.at("source").text
    base = marketplace.at("metadata", "pluginRoot").text if is_bare_name(source) else ""
    return resolve(folder_of(folder_of(path)), posixpath.join(base, source)) if source else None


def is_bare_name(source: str) -> bool:
    """Whether a marketplace's `pluginRoot` applies to this source."""
    return "/" not in source and source not in (".", "..")


def declaration(manifest: Node, key: str) -> Node:
    """Return what a manifest says about one kind of component."""
    experimental = manifest.at("experimental", key)
    is_experimental = key in ("monitors", "themes") and experimental.value is not None
    return experimental if is_experimental else manifest.at(key)


def declared_paths(root: str, manifest: Node, key: str) -> list[str]:
    items = declaration(manifest, key).as_list
    if key == "commands":
        items += [command.at("source") for command in manifest.at(key).pairs.values()]
    paths = (resolve(root, item.text) for item in items if item.text)
    return [path for path in paths if path is not None]


def _launchers(root: str, manifest: Node) -> dict[str, str]:
    """Return the paths that may hold a plugin's hooks, servers or monitors, each with its key."""
    keys: dict[str, str] = {}
    for key, default in LAUNCHERS.items():
        folder = folder_of(root) if (name_of(root), key) == (".claude", "mcpServers") else root
        paths = [join(folder, default), *declared_paths(root, manifest, key)]
        keys |= {path: key for path in paths if path.endswith(".json")}
    return {path: key for path, key in keys.items() if not path.endswith((MANIFEST, MARKETPLACE))}
