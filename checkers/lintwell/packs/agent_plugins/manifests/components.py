"""Checks the keys of a manifest that name a plugin's parts by their paths, or hold them inline."""

import posixpath
from collections.abc import Callable, Iterator
from typing import NamedTuple

from lintwell.core.model.documents import Node
from lintwell.core.model.finding import Hit
from lintwell.core.project.paths import resolve
from lintwell.core.project.project import Project
from lintwell.packs.agent_plugins.discovery import LAUNCHERS, declaration
from lintwell.packs.agent_plugins.manifests import hooks, servers, shapes
from lintwell.packs.agent_plugins.manifests.shapes import LIST, OBJECT, TEXT, defect

COMPONENT_KEYS = ("skills", "commands", "agents", "outputStyles", "workflows", "themes", *LAUNCHERS)
_BUNDLES = (".mcpb", ".dxt")
_SUFFIXES = {
    **dict.fromkeys(LAUNCHERS, (".json",)),
    "agents": (".md",),
    "mcpServers": (".json", *_BUNDLES),
}
_INLINE_CHECKS: dict[str, Callable[[Node], Iterator[Hit]]] = {
    "hooks": hooks.check_hooks,
    "mcpServers": servers.check_mcp_servers,
    "lspServers": servers.check_lsp_servers,
}
_COMMAND_OPTIONS = {
    **dict.fromkeys(("source", "content", "description", "argumentHint", "model"), TEXT),
    "allowedTools": shapes.TEXTS,
}


class Folder(NamedTuple):
    """A plugin's folder. It has no path if the plugin's files are not in this project."""

    path: str | None
    project: Project

    def has_file(self, name: str) -> bool:
        """Whether this is surely a file. Git lists links and submodules as files too."""
        path = self._locate(name)
        if path is None or not self.project.tree.has_file(path):
            return False
        return not self.project.source.is_opaque(path)

    def lacks(self, name: str) -> bool:
        path = self._locate(name)
        return path is not None and self.project.tree.lacks(path)

    def _locate(self, name: str) -> str | None:
        return None if self.path is None else resolve(self.path, name)


def check_components(manifest: Node, folder: Folder) -> Iterator[Hit]:
    for key in COMPONENT_KEYS:
        declared = declaration(manifest, key)
        if key == "commands" and OBJECT.accepts(declared):
            yield from _check_command_map(declared, folder)
        elif key == "monitors" and LIST.accepts(declared):
            yield from servers.check_monitors(declared)
        else:
            yield from _check_items(key, declared, folder)
    yield from _check_hooks_load_once(manifest.at("hooks"), folder)


def _check_items(key: str, declared: Node, folder: Folder) -> Iterator[Hit]:
    for item in declared.as_list:
        if TEXT.accepts(item):
            yield from _check_path(key, item, folder)
        elif key in _INLINE_CHECKS and OBJECT.accepts(item):
            yield from _INLINE_CHECKS[key](item)
        else:
            inline = ", an object" if key in _INLINE_CHECKS else ""
            yield defect(item, key, f"`{key}` must be a path{inline}, or a list of paths")


def _check_command_map(commands: Node, folder: Folder) -> Iterator[Hit]:
    for name, command in commands.pairs.items():
        subject = f"the command `{name}`"
        if ("source" in command.pairs) == ("content" in command.pairs):
            message = f"{subject} must be an object with either `source` or `content`"
            yield defect(command, name, message)
            continue
        yield from shapes.check_object(command, subject, {}, _COMMAND_OPTIONS)
        if TEXT.accepts(command.at("source")):
            yield from _check_path("commands", command.at("source"), folder)


def _check_path(key: str, item: Node, folder: Folder) -> Iterator[Hit]:
    path = item.text
    if "://" not in path:
        if error := _path_error(key, path, folder):
            yield defect(item, path, f"`{key}` names {path or 'an empty path'}, which {error}")
    elif key != "mcpServers" or not path.endswith(_BUNDLES):
        # The address is not repeated, since it may hold a password.
        message = f"`{key}` names an address, which only a `.mcpb` or `.dxt` MCP server can have"
        yield defect(item, key, message)


def _path_error(key: str, path: str, folder: Folder) -> str | None:
    if error := form_error("./" if (key, path) == ("skills", ".") else path):
        return error
    if key in _SUFFIXES and not path.endswith(_SUFFIXES[key]):
        hint = "; list the files, or drop the key to load all of agents/" if key == "agents" else ""
        return f"must be a {' or '.join(_SUFFIXES[key])} file{hint}"
    if key == "skills" and (folder.has_file(path) or path.endswith("/SKILL.md")):
        return "is a file; name the folder that has the SKILL.md"
    return "is not there" if folder.lacks(path) else None


def form_error(path: str) -> str | None:
    if ".." in path.split("/"):
        return "must stay inside its folder"
    return None if path.startswith("./") else "must start with `./`"


def _check_hooks_load_once(declared: Node, folder: Folder) -> Iterator[Hit]:
    reasons = {LAUNCHERS["hooks"]: "loads by itself"}
    for item in declared.as_list:
        if _path_error("hooks", item.text, folder):
            continue
        path = posixpath.normpath(item.text)
        if path in reasons:
            message = f"`hooks` names {item.text}, which {reasons[path]}, and fails as a duplicate"
            yield defect(item, item.text, message)
        reasons.setdefault(path, "is already listed")
