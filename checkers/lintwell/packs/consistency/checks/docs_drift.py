from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.consistency.checks._claims import false_claim_hits


def check(file: File, context: Context) -> Iterator[Hit]:
    return false_claim_hits(file, context, about_pipelines=False)
