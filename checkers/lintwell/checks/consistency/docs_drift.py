from collections.abc import Iterator

from lintwell.checks.claims import contradictions
from lintwell.checks.context import Context
from lintwell.model.finding import Hit
from lintwell.project.files import File


def check(file: File, context: Context) -> Iterator[Hit]:
    return contradictions(file, context, of_pipelines=False)
