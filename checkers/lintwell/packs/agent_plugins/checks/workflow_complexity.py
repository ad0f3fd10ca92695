from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.agent_plugins.checks._grouping import cause_in
from lintwell.packs.agent_plugins.plugin import Plugins


def check(file: File, context: Context) -> Iterator[Hit]:
    flow = context.project.view(Plugins).flow(file)
    if flow and flow.can_start and flow.complexity > context.limit:
        message = "this workflow has too many paths: cyclomatic complexity"
        yield Hit(message, value=flow.complexity, data=cause_in(file, context, "complexity"))
