"""Checks a marketplace.json: its entries, their sources, and how they combine with plugin.json."""

from collections.abc import Iterator

from lintwell.core.model.documents import Node
from lintwell.core.model.finding import Hit
from lintwell.core.project.paths import folder_of, join
from lintwell.core.project.project import Project
from lintwell.packs.agent_plugins.discovery import (
    LAUNCHERS,
    MANIFEST,
    PluginFinder,
    is_bare_name,
    source_folder,
)
from lintwell.packs.agent_plugins.manifests import shapes
from lintwell.packs.agent_plugins.manifests.components import Folder, form_error
from lintwell.packs.agent_plugins.manifests.fields import check_fields, check_name, check_person
from lintwell.packs.agent_plugins.manifests.shapes import FILLED_TEXT, OBJECT, TEXT, defect

_VALUES = {
    **dict.fromkeys(("version", "description"), TEXT),
    **dict.fromkeys(("metadata", "renames"), OBJECT),
    "allowCrossMarketplaceDependenciesOn": shapes.TEXTS,
    "forceRemoveDeletedPlugins": shapes.FLAG,
}
_ENTRY_VALUES = {"category": TEXT, "tags": shapes.TEXTS, "strict": shapes.FLAG}
_REQUIRED_SOURCE_KEYS = {
    "github": ("repo",),
    "url": ("url",),
    "git-subdir": ("url", "path"),
    "npm": ("package",),
    "archive": ("url",),
    "command": ("command",),
}
_SOURCE_OPTIONS = {
    **dict.fromkeys(("ref", "version", "registry"), TEXT),
    "sha": shapes.matching("a commit's whole hash, of 40 characters", "[0-9a-f]{40}"),
    "sha256": shapes.matching("a hash of 64 characters", "[0-9a-fA-F]{64}"),
}
# If the plugin has a plugin.json, an entry can add to the first keys, and not to the second.
_MERGED_KEYS = ("commands", "agents", "skills", "hooks", "outputStyles", "themes")
_UNMERGED_KEYS = ("mcpServers", "lspServers", "userConfig", "channels")


def check_marketplace(marketplace: Node, path: str, project: Project) -> Iterator[Hit]:
    yield from check_name(marketplace, forbidden="/\\")
    yield from check_person(marketplace.at("owner"), "owner")
    yield from shapes.check_values(marketplace, _VALUES)
    base = marketplace.at("metadata", "pluginRoot")
    if base.text.startswith("/") or ".." in base.text.split("/"):
        yield defect(base, "pluginRoot", "`pluginRoot` must be a folder inside the marketplace")
    if not shapes.LIST.accepts(entries := marketplace.at("plugins")):
        yield defect(entries, "plugins", "`plugins` must be a list")
    seen_names = set()
    for entry in entries.items:
        if not OBJECT.accepts(entry):
            yield defect(entry, "plugins", "a plugin must be an object with `name` and `source`")
            continue
        name, root = entry.at("name"), source_folder(entry, marketplace, path)
        if name.text and name.text in seen_names:
            yield defect(name, name.text, f"the plugin {name.text} is listed twice")
        seen_names.add(name.text)
        yield from _check_source(entry, base.text, Folder(folder_of(folder_of(path)), project))
        is_local = root is not None and project.tree.has(root)
        yield from _check_entry(entry, root if is_local else None, project)


def _check_entry(entry: Node, root: str | None, project: Project) -> Iterator[Hit]:
    folder = Folder(root, project)
    yield from check_name(entry, forbidden="")
    yield from shapes.check_values(entry, _ENTRY_VALUES)
    if root is not None and folder.has_file(MANIFEST):
        manifest = project.view(PluginFinder).read_json(join(root, MANIFEST), "plugin")
        yield from _check_beside_manifest(entry, manifest, folder)
    hooks = entry.at("hooks")
    if hooks.text or hooks.items:
        message = "`hooks` must be inline in a marketplace: a path or a list is not loaded"
        yield defect(hooks, "hooks", message)
        entry = entry._replace(value={k: v for k, v in entry.pairs.items() if k != "hooks"})
    yield from check_fields(entry, folder)


def _check_beside_manifest(entry: Node, manifest: Node, folder: Folder) -> Iterator[Hit]:
    merged_key = next((key for key in _MERGED_KEYS if entry.at(key).value), None)
    if merged_key and entry.at("strict").value is False:
        message = f"with `strict` off, this entry's `{merged_key}` conflicts with its plugin.json"
        yield defect(entry.at("strict"), entry.at("name").text, message)
    for key in _UNMERGED_KEYS:
        is_repeated = key in manifest.pairs or folder.has_file(LAUNCHERS.get(key, ""))
        if entry.at(key).value and not is_repeated:
            message = f"`{key}` is ignored here, since the plugin has a plugin.json; move it there"
            yield defect(entry.at(key), key, message)


def _check_source(entry: Node, base: str, home: Folder) -> Iterator[Hit]:
    source, name = entry.at("source"), entry.at("name").text
    subject, kind = f"the source of {name or 'this plugin'}", source.at("source")
    if source.text:
        if error := _source_path_error(source.text, base, home):
            yield defect(source, name, f"{subject} {error}")
    elif not kind.text:
        yield defect(source, name, f"{subject} must be a path, or an object that has a `source`")
    elif kind.text in _REQUIRED_SOURCE_KEYS:
        required = dict.fromkeys(_REQUIRED_SOURCE_KEYS[kind.text], FILLED_TEXT)
        yield from shapes.check_object(source, subject, required, _SOURCE_OPTIONS)
    else:
        yield from shapes.check_choice(kind, _REQUIRED_SOURCE_KEYS)


def _source_path_error(source: str, base: str, home: Folder) -> str | None:
    if "://" in source:
        return 'is an address, and so must be an object such as {"source": "url", "url": ...}'
    if base and is_bare_name(source):
        source = f"{base}/{source}"
    elif source != "." and (error := form_error(source)):
        return error
    if home.has_file(source):
        return "must be the plugin's folder, not a file"
    if not home.lacks(source):
        return None
    if base and not home.lacks(f"{base}/{source}"):
        return "is not there: `pluginRoot` applies only to a bare name, without `./`"
    return "is not there"
