from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.model.wording import listing
from lintwell.core.project.files import File
from lintwell.packs.agent_plugins.plugin import Plugins


def check(file: File, context: Context) -> Iterator[Hit]:
    if not (plugin := context.project.view(Plugins).of(file)):
        return
    for user, used, path, call in plugin.dependencies:
        cycle = next((cycle for cycle in plugin.cycles if user in cycle and used in cycle), None)
        if cycle and path == file.path:
            among = listing([skill.name for skill in cycle])
            message = f"{user.name} depends on {used.name}, which leads back to it"
            data = {"group": f"skills:{cycle[0].folder}", "among": among}
            yield Hit(message, call.line, call.column, used.name, data=data)
