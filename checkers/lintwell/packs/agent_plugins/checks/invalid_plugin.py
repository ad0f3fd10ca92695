import re
from collections.abc import Iterator
from typing import TypeAlias

from lintwell.core.engine.context import Context
from lintwell.core.model.documents import Node, ParseFailure
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.core.project.paths import folder_of, resolve
from lintwell.core.project.tree import PathIndex
from lintwell.packs.agent_plugins.discovery import source_folder

_Errors: TypeAlias = Iterator[tuple[Node, str, str]]
"""The node, the finding's symbol and the message for each error."""

_KEBAB_CASE = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_PATH_KEYS = ("skills", "commands", "agents", "hooks", "mcpServers", "outputStyles", "lspServers")
_EXPECTED_TYPES = {
    **dict.fromkeys(("version", "description", "homepage", "repository", "license"), (str, "text")),
    "author": (dict, "an object with a `name`"),
    "keywords": (list, "a list"),
}
_REQUIRED_SOURCE_KEYS = {
    "github": ("repo",),
    "url": ("url",),
    "git-subdir": ("url", "path"),
    "npm": ("package",),
    "archive": ("url",),
}


def check(file: File, context: Context) -> Iterator[Hit]:
    for cause, line, column in file.facts(ParseFailure):
        yield Hit(f"this is not valid JSON: {cause}", line, column, "json")
    root, tree = file.first(Node), context.project.tree
    if root is None or file.kind == "launcher":  # Hooks and MCP servers need only be valid JSON.
        return
    if not isinstance(root.value, dict):
        yield Hit("a manifest must be a JSON object", symbol="json")
        return
    if file.kind == "plugin":
        errors = _check_plugin(root, folder_of(folder_of(file.path)), tree)
    else:
        errors = _check_marketplace(root, file.path, tree)
    for node, symbol, message in errors:
        yield Hit(message, node.line, node.column, symbol)


def _check_plugin(manifest: Node, folder: str | None, tree: PathIndex) -> _Errors:
    yield from _check_name(manifest)
    for key, (expected_type, description) in _EXPECTED_TYPES.items():
        if not isinstance(manifest.at(key).value, expected_type | None):
            yield manifest.at(key), key, f"`{key}` must be {description}"
    if folder is None:
        return
    for key in _PATH_KEYS:
        for item in manifest.at(key).as_list:
            path = item.text
            if not isinstance(item.value, str | dict):
                yield item, key, f"`{key}` must be a path, or a list of paths"
            elif path and (error := _path_error(path, resolve(folder, path), tree)):
                yield item, path, f"`{key}` names {path}, which {error}"


def _check_name(manifest: Node) -> _Errors:
    name = manifest.at("name")
    if name.value is None:
        yield name, "name", "`name` is missing"
    elif not _KEBAB_CASE.fullmatch(name.text.replace(".", "-")):
        yield name, "name", f"`name` must be lower-case words with hyphens, not {name.value!r}"


def _check_marketplace(marketplace: Node, path: str, tree: PathIndex) -> _Errors:
    yield from _check_name(marketplace)
    if not marketplace.at("owner", "name").text:
        yield marketplace.at("owner", "name"), "owner", "`owner.name` is missing"
    if not isinstance(marketplace.at("plugins").value, list):
        yield marketplace.at("plugins"), "plugins", "`plugins` must be a list"
    seen_names = set()
    for entry in marketplace.at("plugins").items:
        name, root = entry.at("name"), source_folder(entry, marketplace, path)
        if name.text and name.text in seen_names:
            yield name, name.text, f"the plugin {name.text} is listed twice"
        seen_names.add(name.text)
        local_folder = root if root is not None and tree.has(root) else None
        yield from _check_plugin(entry, local_folder, tree)
        source = entry.at("source")
        if error := _source_error(source, marketplace, root, tree):
            yield source, name.text, f"the source of {name.text or 'this plugin'} {error}"


def _source_error(source: Node, marketplace: Node, root: str | None, tree: PathIndex) -> str | None:
    if source.text:
        prefix = "./" if marketplace.at("metadata", "pluginRoot").text else ""
        return _path_error(prefix + source.text, root, tree)
    if not (kind := source.at("source").text):
        return "must be a path, or an object that has a `source`"
    missing = [f"`{key}`" for key in _REQUIRED_SOURCE_KEYS.get(kind, ()) if not source.at(key).text]
    return f"is of the kind {kind}, and so needs {' and '.join(missing)}" if missing else None


def _path_error(written_path: str, path: str | None, tree: PathIndex) -> str | None:
    if path is None or ".." in written_path.split("/"):
        return "must stay inside its folder"
    if not written_path.startswith("./") and written_path != ".":
        return None if written_path.startswith("$") else "must start with `./`"
    return "is not there" if tree.lacks(path) else None
