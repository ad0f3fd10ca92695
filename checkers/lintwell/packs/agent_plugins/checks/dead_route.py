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
                yield from _dead_routes(file, gateway, plugin.name, plugins.skill_and_command_names)


def _dead_routes(file: File, gateway: Gateway, plugin: str, skills: set[str]) -> Iterator[Hit]:
    if gateway.file is file:
        for action, line, column in gateway.dead_actions(skills, plugin):
            message = f"the action `{action}` is no skill, no node of the gateway and no built-in"
            yield Hit(message, line, column, action)
    elif gateway.workflow and gateway.workflow.file is file:
        for call in gateway.invocations:
            name = call.target.removeprefix("/").removeprefix(f"{plugin}:")
            if not call.is_path and ":" not in name and name not in skills:
                yield Hit(f"there is no skill `{name}` to invoke", call.line, call.column, name)
