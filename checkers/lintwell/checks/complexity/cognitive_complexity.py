from collections.abc import Iterator

from lintwell.checks.context import Context
from lintwell.checks.functions import above_limit
from lintwell.model.finding import Hit
from lintwell.project.files import Module


def check(module: Module, context: Context) -> Iterator[Hit]:
    return above_limit(
        module, context, lambda f: f.cognitive, "is hard to follow: cognitive complexity"
    )
