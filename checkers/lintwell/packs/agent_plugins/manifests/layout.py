"""Finds the folders of a plugin that Claude Code does not look into."""

from collections.abc import Iterator

from lintwell.core.model.documents import Node
from lintwell.core.model.finding import Hit
from lintwell.core.project.paths import is_within, join
from lintwell.core.project.project import Project
from lintwell.packs.agent_plugins.discovery import PluginFinder, declared_paths
from lintwell.packs.agent_plugins.manifests.shapes import advice, defect


def check_layout(manifest: Node, root: str, project: Project) -> Iterator[Hit]:
    yield from _check_misplaced_folders(manifest, root, project)
    yield from _check_replaced_folders(manifest, root, project)


def _check_misplaced_folders(manifest: Node, root: str, project: Project) -> Iterator[Hit]:
    finder, tree = project.view(PluginFinder), project.tree
    hidden = join(root, ".claude-plugin")
    manifests = [manifest, *finder.entries_by_root.get(root, ())]
    for key in ("commands", "agents", "skills", "hooks"):
        is_found = tree.has(join(root, key)) or any(key in each.pairs for each in manifests)
        is_misplaced = finder.has_components(join(hidden, key)) and not is_found
        if is_misplaced and not finder.entries_by_root.get(hidden):
            message = f".claude-plugin/{key}/ is not loaded; move it beside .claude-plugin/"
            yield defect(manifest, key, message)


def _check_replaced_folders(manifest: Node, root: str, project: Project) -> Iterator[Hit]:
    finder, tree = project.view(PluginFinder), project.tree
    manifests = [manifest, *finder.entries_by_root.get(root, ())]
    for key in ("commands", "agents"):
        default = join(root, key)
        paths = [path for each in manifests for path in declared_paths(root, each, key)]
        is_replaced = declared_paths(root, manifest, key) and not any(
            is_within(path, default) or is_within(default, path) or not tree.has(path)
            for path in paths
        )
        if is_replaced and finder.has_components(default):
            message = f"`{key}` replaces the folder {key}/, whose files are not loaded"
            yield advice(manifest.at(key), key, message)
