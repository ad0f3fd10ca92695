from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.agent_plugins.workflows import Workflow


def check(file: File, context: Context) -> Iterator[Hit]:
    for node in Workflow(file).unreachable_nodes():
        kind = "ending" if node.kind == "ending" else "node"
        message = f"no path from the start leads to the {kind} `{node.name}`"
        yield Hit(message, node.line, node.column, node.name)
