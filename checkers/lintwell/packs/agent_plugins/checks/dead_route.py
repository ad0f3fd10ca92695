from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.agent_plugins.gateways import Gateway
from lintwell.packs.agent_plugins.plugin import Plugins


def check(file: File, context: Context) -> Iterator[Hit]:
    plugins = context.project.view(Plugins)
    if plugin := plugins.containing(file):
        for gateway in plugin.gateways:
            if gateway.is_valid:
                yield from _dead_routes(file, gateway, plugin.name, plugins)


def _dead_routes(file: File, gateway: Gateway, plugin_name: str, plugins: Plugins) -> Iterator[Hit]:
    """Check the rules and the workflow of a gateway, a command that routes requests to skills."""
    skill_names = plugins.skill_and_command_names
    if gateway.file is file:
        for action, line, column in gateway.unknown_actions(skill_names, plugin_name):
            message = f"the action `{action}` is no skill, no node of the gateway and no built-in"
            yield Hit(message, line, column, action)
    elif gateway.workflow and gateway.workflow.file is file:
        for call in gateway.invocations:
            name = call.target.removeprefix("/").removeprefix(f"{plugin_name}:")
            if not call.is_path and ":" not in name and name not in skill_names:
                yield Hit(f"there is no skill `{name}` to invoke", call.line, call.column, name)
