from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.agent_plugins.plugin import Plugins


def check(file: File, context: Context) -> Iterator[Hit]:
    flow = context.project.view(Plugins).flow(file)
    for node in flow.unreachable() if flow else ():
        kind = "ending" if node.kind == "ending" else "node"
        message = f"no path from the start leads to the {kind} `{node.name}`"
        yield Hit(message, node.line, node.column, node.name)
