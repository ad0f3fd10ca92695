import re
from collections.abc import Iterator
from typing import TypeAlias

from lintwell.core.engine.context import Context
from lintwell.core.model.documents import Malformed, Node
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.core.project.paths import folder_of, resolve
from lintwell.core.project.tree import PathIndex
from lintwell.packs.agent_plugins.discovery import source_of

_Faults: TypeAlias = Iterator[tuple[Node, str, str]]
"""Each with its place and its key."""

_KEBAB = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_COMPONENTS = ("skills", "commands", "agents", "hooks", "mcpServers", "outputStyles", "lspServers")
_TYPES = {
    **dict.fromkeys(("version", "description", "homepage", "repository", "license"), (str, "text")),
    "author": (dict, "an object with a `name`"),
    "keywords": (list, "a list"),
}
_SOURCES = {
    "github": ("repo",),
    "url": ("url",),
    "git-subdir": ("url", "path"),
    "npm": ("package",),
    "archive": ("url",),
}


def check(file: File, context: Context) -> Iterator[Hit]:
    for cause, line, column in file.facts(Malformed):
        yield Hit(f"this is not valid JSON: {cause}", line, column, "json")
    root, tree = file.first(Node), context.project.tree
    if root is None or file.kind == "launcher":
        return
    if not isinstance(root.value, dict):
        yield Hit("a manifest must be a JSON object", symbol="json")
        return
    if file.kind == "plugin":
        faults = _plugin(root, folder_of(folder_of(file.path)), tree)
    else:
        faults = _marketplace(root, file.path, tree)
    yield from (Hit(fault, node.line, node.column, key) for node, key, fault in faults)


def _plugin(manifest: Node, root: str | None, tree: PathIndex) -> _Faults:
    yield from _name(manifest)
    for key, (kind, wanted) in _TYPES.items():
        if not isinstance(manifest.at(key).value, kind | None):
            yield manifest.at(key), key, f"`{key}` must be {wanted}"
    for key in _COMPONENTS if root is not None else ():
        for item in manifest.at(key).each:
            if not isinstance(item.value, str | dict):
                yield item, key, f"`{key}` must be a path, or a list of paths"
            elif item.text and (fault := _local(item.text, resolve(root or "", item.text), tree)):
                yield item, item.text, f"`{key}` names {item.text}, which {fault}"


def _name(manifest: Node) -> _Faults:
    name = manifest.at("name")
    if name.value is None:
        yield name, "name", "`name` is missing"
    elif not _KEBAB.fullmatch(name.text.replace(".", "-")):
        yield name, "name", f"`name` must be lower-case words with hyphens, not {name.value!r}"


def _marketplace(marketplace: Node, path: str, tree: PathIndex) -> _Faults:
    yield from _name(marketplace)
    if not marketplace.at("owner", "name").text:
        yield marketplace.at("owner", "name"), "owner", "`owner.name` is missing"
    if not isinstance(marketplace.at("plugins").value, list):
        yield marketplace.at("plugins"), "plugins", "`plugins` must be a list"
    seen = set()
    for entry in marketplace.at("plugins").items:
        name, root = entry.at("name"), source_of(entry, marketplace, path)
        if name.text and name.text in seen:
            yield name, name.text, f"the plugin {name.text} is listed twice"
        seen.add(name.text)
        yield from _plugin(entry, root if root is not None and tree.has(root) else None, tree)
        if fault := _source(entry.at("source"), marketplace, root, tree):
            yield (
                entry.at("source"),
                name.text,
                f"the source of {name.text or 'this plugin'} {fault}",
            )


def _source(source: Node, marketplace: Node, root: str | None, tree: PathIndex) -> str | None:
    if source.text:
        prefixed = (
            f"./{source.text}" if marketplace.at("metadata", "pluginRoot").text else source.text
        )
        return _local(prefixed, root, tree)
    if not (kind := source.at("source").text):
        return "must be a path, or an object that has a `source`"
    lacking = [f"`{key}`" for key in _SOURCES.get(kind, ()) if not source.at(key).text]
    return f"is of the kind {kind}, and so needs {' and '.join(lacking)}" if lacking else None


def _local(written: str, path: str | None, tree: PathIndex) -> str | None:
    if path is None or ".." in written.split("/"):
        return "must stay inside its folder"
    if not written.startswith("./") and written != ".":
        return None if written.startswith("$") else "must start with `./`"
    return "is not there" if tree.lacks(path) else None
