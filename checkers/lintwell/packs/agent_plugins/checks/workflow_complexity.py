from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.agent_plugins.plugin import Plugins
from lintwell.packs.agent_plugins.workflows import Workflow


def check(file: File, context: Context) -> Iterator[Hit]:
    workflow = Workflow(file)
    if workflow.can_start and workflow.complexity > context.limit:
        message = "this workflow has too many paths: cyclomatic complexity"
        data = context.project.view(Plugins).group_data(file, "complexity")
        yield Hit(message, value=workflow.complexity, data=data)
