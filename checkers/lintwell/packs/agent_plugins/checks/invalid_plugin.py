from collections.abc import Callable, Iterator

from lintwell.core.engine.context import Context
from lintwell.core.formats.yaml_json import parse_json
from lintwell.core.model.documents import Node, ParseFailure
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.core.project.paths import folder_of
from lintwell.packs.agent_plugins.discovery import PluginFinder
from lintwell.packs.agent_plugins.manifests import hooks, servers
from lintwell.packs.agent_plugins.manifests.components import Folder
from lintwell.packs.agent_plugins.manifests.fields import check_fields, check_name
from lintwell.packs.agent_plugins.manifests.layout import check_layout
from lintwell.packs.agent_plugins.manifests.marketplace import check_marketplace

_LAUNCHER_CHECKS: dict[str, Callable[[Node], Iterator[Hit]]] = {
    "hooks": hooks.check_hooks_file,
    "mcpServers": servers.check_mcp_file,
    "lspServers": servers.check_lsp_file,
    "monitors": servers.check_monitors,
}


def check(file: File, context: Context) -> Iterator[Hit]:
    for cause, line, column in file.facts(ParseFailure):
        yield Hit(f"this is not valid JSON: {cause}", line, column, "json")
    if not file.has(Node):
        return
    project = context.project
    # The cached nodes leave out commands and addresses, which can hold credentials.
    root = parse_json(project.text_of(file.path))
    if file.kind == "launcher":
        if key := project.view(PluginFinder).launcher_keys.get(file.path):
            yield from _LAUNCHER_CHECKS[key](root)
    elif not isinstance(root.value, dict):
        yield Hit("a manifest must be a JSON object", symbol="json")
    elif file.kind == "marketplace":
        yield from check_marketplace(root, file.path, project)
    else:
        folder = folder_of(folder_of(file.path))
        yield from check_name(root, forbidden="@:/\\")
        yield from check_fields(root, Folder(folder, project))
        yield from check_layout(root, folder, project)
