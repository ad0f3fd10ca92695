"""Which agent plugins a tree holds, and which files are theirs."""

import posixpath
import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from typing import NamedTuple

from lintwell.core.model.documents import Node
from lintwell.core.project.paths import folder_of, is_template, join, name_of, resolve
from lintwell.core.project.project import Project
from lintwell.core.project.roles import SAMPLE_FOLDERS

MANIFEST, MARKETPLACE = ".claude-plugin/plugin.json", ".claude-plugin/marketplace.json"
_ROOT = re.compile(
    r"(?:(.*)/)?(?:\.claude-plugin/plugin\.json|skills/[^/]+/SKILL\.md)"
    r"|((?:.*/)?\.claude)/(?:commands|agents)/.*\.md"
)
_SAMPLES = SAMPLE_FOLDERS | {"evals", "template", "templates"}
_SHELVED = re.compile(r"/(?:_|\.?(?:archive|deprecated))[^/]*/[^/]+/SKILL\.md$")
_MATERIAL = re.compile(
    r"(?i)(?:^|/)(?:assets|evals|fixtures|tests)/|\b(?:example|sample|template)s?\b|changelog|license"
)
_LIBRARY = (".hiivmind/blueprint/config.yaml", "BLUEPRINT_LIB_VERSION.yaml")
_YAML = (".yaml", ".yml")
_SIGNS = ("SKILL.md", ".claude-plugin/", ".claude/commands/", ".claude/agents/")


def find_files(project: Project) -> dict[str, str]:
    return project.view(PluginFinder).kinds


def plugin_roots(project: Project) -> list[str]:
    return [plugin.root for plugin in project.view(PluginFinder).plugins]


class Contents(NamedTuple):
    """The paths of one plugin's parts."""

    name: str
    root: str
    skills: Sequence[str]
    commands: Sequence[str]
    agents: Sequence[str]
    servers: Sequence[str]
    """The files that may declare MCP servers."""
    kinds: dict[str, str]
    """Of every file that it has."""


class PluginFinder:
    def __init__(self, project: Project) -> None:
        self._paths = paths = _candidate_paths(project)
        self._present = set(paths)
        self._project = project
        self._skills = [path for path in paths if name_of(path) == "SKILL.md"]
        self._homes = set(map(folder_of, self._skills))
        self.kinds: dict[str, str] = {}
        self.plugins = sorted(self._plugins(), key=lambda plugin: (plugin.root, plugin.name))
        for plugin in self.plugins:
            self.kinds |= plugin.kinds
        for path in self._skills:
            if path not in self.kinds and self._is_loose(path):
                self.kinds |= dict(self._skill_files(path))

    def _plugins(self) -> Iterator[Contents]:
        found = (_ROOT.fullmatch(path) for path in self._paths if path.endswith((".md", ".json")))
        roots: dict[str, list[Node]] = {m[1] or m[2] or "": [] for m in found if m}
        roots = {root: [] for root in roots if not self._is_sample(root) or self._is_named_so(root)}
        for root, entry in self._listed():
            roots.setdefault(root, []).append(entry)
        for root, entries in roots.items():
            yield from self._at(root, entries)

    def _listed(self) -> Iterator[tuple[str, Node]]:
        """The local plugins of each marketplace."""
        for path in self._paths:
            if path.endswith(MARKETPLACE) and not self._is_sample(folder_of(path)):
                self.kinds[path] = "marketplace"
                marketplace = self._read(path, "marketplace")
                for entry in marketplace.at("plugins").items:
                    root = source_of(entry, marketplace, path)
                    if root is not None and next(self._below(root), None):
                        yield root, entry

    def _at(self, root: str, entries: Sequence[Node]) -> Iterator[Contents]:
        """Several entries can share one folder, each with a choice of its skills."""
        manifest = self._read(join(root, MANIFEST), "plugin")
        rest = self._skills_in(root, ["skills"], manifest)
        choosing = [entry for entry in entries if entry.at("skills").value and not manifest.pairs]
        for entry in choosing:
            skills = self._skills_in(root, [], entry)
            yield self._contents(entry.at("name").text, root, skills, entry)
            rest = [path for path in rest if path not in skills]
        if rest or not choosing:
            named = (node.at("name").text for node in (manifest, *entries) if node not in choosing)
            yield self._contents(next(filter(None, named), ""), root, rest, manifest)

    def _contents(self, name: str, root: str, skills: list[str], manifest: Node) -> Contents:
        commands, agents = (self._prompts(root, key, manifest) for key in ("commands", "agents"))
        home = folder_of(root) if name_of(root) == ".claude" else root
        servers = [join(home, ".mcp.json"), *_declared(root, manifest, "mcpServers")]
        launchers = [*servers, join(root, "hooks/hooks.json"), *_declared(root, manifest, "hooks")]
        kinds = {
            **dict.fromkeys([*commands, *agents], "prompt"),
            **{path: "launcher" for path in launchers if path.endswith(".json")},
            **{join(root, path): "library" for path in _LIBRARY},
            **dict(self._gateway_files(root)),
            **{path: kind for skill in skills for path, kind in self._skill_files(skill)},
            join(root, MANIFEST): "plugin",
        }
        kinds = {path: kind for path, kind in kinds.items() if path in self._present}
        servers = [path for path in (*servers, join(root, MANIFEST)) if path in kinds]
        name = name or root or self._project.name_of("")
        return Contents(name, root, skills, commands, agents, servers, kinds)

    def _skills_in(self, root: str, defaults: Sequence[str], manifest: Node) -> list[str]:
        folders = {*(join(root, name) for name in defaults), *_declared(root, manifest, "skills")}
        near = sorted({path for folder in folders for path in (folder, *self._below(folder))})
        return [
            path
            for path in near
            if name_of(path) == "SKILL.md" and path in self._present
            if folders & {path, folder_of(path), folder_of(folder_of(path))}
        ]

    def _prompts(self, root: str, key: str, manifest: Node) -> list[str]:
        places = [join(root, key), *_declared(root, manifest, key)]
        paths = {path for place in places for path in (place, *self._below(place))}
        documents = (path for path in paths & self._present if path.endswith(".md"))
        return sorted(path for path in documents if name_of(path).lower() != "readme.md")

    def _gateway_files(self, root: str) -> Iterator[tuple[str, str]]:
        for path in self._below(join(root, "commands")):
            stem = name_of(path).partition(".")[0]
            if path.endswith(_YAML) and stem in ("workflow", "intent-mapping"):
                yield path, "workflow" if stem == "workflow" else "gateway"
        subflows = self._below(join(root, "subflows"))
        yield from ((path, "workflow") for path in subflows if path.endswith(_YAML))

    def _skill_files(self, skill: str) -> Iterator[tuple[str, str]]:
        yield skill, "skill"
        home = folder_of(skill)
        # Where the repository is the skill, its other documents are not the skill's.
        own = (p for p in self._paths if p.startswith(("references/", "workflow")))
        for path in self._below(home) if home else own:
            inside = path[len(home) :].lstrip("/")
            is_flow = folder_of(inside) in ("workflows", "subflows") or inside.startswith(
                "workflow.y"
            )
            if is_flow and path.endswith(_YAML):
                yield path, "workflow"
            elif (
                path.endswith(".md")
                and name_of(path) != "SKILL.md"
                and not _MATERIAL.search(inside)
            ):
                yield path, "prompt"

    def _is_named_so(self, root: str) -> bool:
        """A plugin may be about tests or templates."""
        return name_of(folder_of(root)) == "plugins" and not self._is_sample(folder_of(root))

    def _is_loose(self, skill: str) -> bool:
        is_sample = self._is_sample(folder_of(skill), itself=True)
        return not is_sample and not _SHELVED.search(f"/{skill}")

    def _is_sample(self, folder: str, *, itself: bool = False) -> bool:
        """Whether it is there for a test, or inside a skill, which shows or makes such things."""
        parts = folder.split("/")
        above = ("/".join(parts[:end]) for end in range(1, len(parts) + (not itself)))
        return not _SAMPLES.isdisjoint(parts) or not self._homes.isdisjoint(above)

    def _below(self, folder: str) -> Iterator[str]:
        prefix = folder and f"{folder}/"
        later = islice(self._paths, bisect_left(self._paths, prefix), None)
        return takewhile(lambda path: path.startswith(prefix), later)

    def _read(self, path: str, kind: str) -> Node:
        file = self._project.read_as(path, kind) if path in self._present else None
        return (file and file.first(Node)) or Node()


def _candidate_paths(project: Project) -> list[str]:
    """Return the paths to search. Most projects show no sign of a plugin, and get none."""
    listing = "".join(project.source.paths())
    if not any(sign in listing for sign in _SIGNS):
        return []
    paths = []
    for path in project.paths:
        is_deleted = path.endswith((".md", ".json", *_YAML)) and not project.source.exists(path)
        if not is_deleted and not is_template(path):
            paths.append(path)
    return paths


def source_of(entry: Node, marketplace: Node, path: str) -> str | None:
    """The folder of a marketplace's entry, if it is in this tree."""
    source = entry.at("source").text
    base = marketplace.at("metadata", "pluginRoot").text
    return resolve(folder_of(folder_of(path)), posixpath.join(base, source)) if source else None


def _declared(root: str, manifest: Node, key: str) -> list[str]:
    paths = (resolve(root, item.text) for item in manifest.at(key).each if item.text)
    return [path for path in paths if path is not None]
