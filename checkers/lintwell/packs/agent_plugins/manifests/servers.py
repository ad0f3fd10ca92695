"""Checks the processes that a plugin starts: MCP servers, language servers and monitors."""

from collections.abc import Iterator

from lintwell.core.model.documents import Node
from lintwell.core.model.finding import Hit
from lintwell.packs.agent_plugins.manifests import shapes
from lintwell.packs.agent_plugins.manifests.shapes import FILLED_TEXT, OBJECT, TEXT, defect
from lintwell.packs.agent_plugins.manifests.spelling import intended_name

_PROCESS_OPTIONS = {"args": shapes.TEXTS, "env": shapes.TEXT_BY_NAME}
_REMOTE_OPTIONS = {"headers": shapes.TEXT_BY_NAME, "headersHelper": TEXT, "oauth": OBJECT}
_KEYS_BY_TRANSPORT = {
    "stdio": ({"command": FILLED_TEXT}, _PROCESS_OPTIONS),
    **dict.fromkeys(("http", "streamable-http", "sse", "ws"), ({"url": TEXT}, _REMOTE_OPTIONS)),
}
_LSP_KEYS = {
    "command": shapes.matching("a program alone, with its arguments in `args`", r"[/$].*|[^ ]+"),
    "extensionToLanguage": shapes.Value(
        'an object such as {".go": "go"}',
        lambda node: node.pairs and all(k[:1] == "." and v.text for k, v in node.pairs.items()),
    ),
}
_LSP_OPTIONS = {
    **_PROCESS_OPTIONS,
    **dict.fromkeys(("transport", "workspaceFolder"), TEXT),
    **dict.fromkeys(("startupTimeout", "shutdownTimeout"), shapes.POSITIVE),
    **dict.fromkeys(("restartOnCrash", "diagnostics"), shapes.FLAG),
    **dict.fromkeys(("initializationOptions", "settings"), shapes.ANYTHING),
    "maxRestarts": shapes.NUMBER,
}
_MONITOR_KEYS = dict.fromkeys(("name", "command", "description"), FILLED_TEXT)


def check_mcp_file(root: Node) -> Iterator[Hit]:
    """Check a file of MCP servers, which may or may not put them under `mcpServers`."""
    if "mcpServers" in root.pairs or not OBJECT.accepts(root):
        yield from check_mcp_servers(root.pairs.get("mcpServers", root))
        return
    for name, server in root.pairs.items():
        if intended_name(name, ["mcpServers"]) and not {"command", "url"} & server.pairs.keys():
            yield shapes.misspelt(server, name, "mcpServers")
        elif OBJECT.accepts(server):
            yield from _check_mcp_server(name, server)


def check_mcp_servers(servers: Node) -> Iterator[Hit]:
    if not OBJECT.accepts(servers) or _is_one_server(servers):
        yield defect(
            servers, "mcpServers", "`mcpServers` must map each server's name to its settings"
        )
        return
    for name, server in servers.pairs.items():
        yield from _check_mcp_server(name, server)


def _check_mcp_server(name: str, server: Node) -> Iterator[Hit]:
    subject, keys = f"the MCP server `{name}`", server.pairs.keys()
    transport = server.at("type").text or "stdio"
    if "url" in keys and not keys & {"type", "command"}:
        yield defect(server, name, f'{subject} has a `url`, and so needs a `type` such as "http"')
    elif transport in _KEYS_BY_TRANSPORT:
        required, optional = _KEYS_BY_TRANSPORT[transport]
        yield from shapes.check_object(server, subject, required, {"type": TEXT, **optional})
        yield from shapes.check_shell_command(server.at("headersHelper"))
    else:
        yield from shapes.check_choice(server.at("type"), _KEYS_BY_TRANSPORT)


def check_lsp_file(root: Node) -> Iterator[Hit]:
    return check_lsp_servers(root.pairs.get("lspServers", root))


def check_lsp_servers(servers: Node) -> Iterator[Hit]:
    if not OBJECT.accepts(servers) or _is_one_server(servers):
        yield defect(
            servers, "lspServers", "`lspServers` must map each server's name to its settings"
        )
        return
    for name, server in servers.pairs.items():
        subject = f"the language server `{name}`"
        yield from shapes.check_object(server, subject, _LSP_KEYS, _LSP_OPTIONS)


def _is_one_server(servers: Node) -> bool:
    return bool(servers.at("command").text or servers.at("url").text)


def check_monitors(monitors: Node) -> Iterator[Hit]:
    if not shapes.LIST.accepts(monitors):
        yield defect(monitors, "monitors", "the monitors must be a list")
    for monitor in monitors.items:
        yield from shapes.check_object(monitor, "a monitor", _MONITOR_KEYS, {"when": TEXT})
        yield from shapes.check_shell_command(monitor.at("command"))
