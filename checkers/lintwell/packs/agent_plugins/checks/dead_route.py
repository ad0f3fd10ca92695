from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.agent_plugins.gateways import Gateway
from lintwell.packs.agent_plugins.plugin import Plugin, Plugins


def check(file: File, context: Context) -> Iterator[Hit]:
    plugins = context.project.view(Plugins)
    plugin = plugins.of(file)
    for gateway in plugin.gateways if plugin else ():
        if plugin and gateway.is_whole:
            yield from _dead(file, gateway, plugin, plugins.names)


def _dead(file: File, gateway: Gateway, plugin: Plugin, names: set[str]) -> Iterator[Hit]:
    for action in gateway.dead_actions(names, plugin.name) if gateway.file is file else ():
        message = f"the action `{action.text}` is no skill, no node of the gateway and no built-in"
        yield Hit(message, action.line, action.column, action.text)
    for call in gateway.invocations if gateway.flow and gateway.flow.file is file else ():
        name = call.target.removeprefix("/").removeprefix(f"{plugin.name}:")
        if not call.is_path and ":" not in name and name not in names:
            yield Hit(f"there is no skill `{name}` to invoke", call.line, call.column, name)
