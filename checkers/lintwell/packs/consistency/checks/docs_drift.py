from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.consistency.checks._claims import false_claims


def check(file: File, context: Context) -> Iterator[Hit]:
    return false_claims(file, context, about_pipelines=False)
