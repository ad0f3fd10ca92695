from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.model.wording import join_words
from lintwell.core.project.files import File
from lintwell.packs.agent_plugins.plugin import Plugins


def check(file: File, context: Context) -> Iterator[Hit]:
    if not (plugin := context.project.view(Plugins).containing(file)):
        return
    for caller, callee, path, call in plugin.dependencies:
        cycle = next((c for c in plugin.skill_cycles if caller in c and callee in c), None)
        if cycle and path == file.path:
            members = join_words([skill.name for skill in cycle])
            message = f"{caller.name} depends on {callee.name}, which leads back to it"
            data = {"group": f"skills:{cycle[0].folder}", "among": members}
            yield Hit(message, call.line, call.column, callee.name, data=data)
