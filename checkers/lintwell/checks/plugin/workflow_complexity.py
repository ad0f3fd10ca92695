from collections.abc import Iterator

from lintwell.checks.context import Context
from lintwell.checks.plugins import cause_in
from lintwell.model.finding import Hit
from lintwell.project.files import File


def check(file: File, context: Context) -> Iterator[Hit]:
    flow = context.views.plugins.flow(file)
    if flow and flow.can_start and flow.complexity > context.limit:
        message = "this workflow has too many paths: cyclomatic complexity"
        yield Hit(message, value=flow.complexity, data=cause_in(file, context, "complexity"))
