from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.facts import Failure
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File


def check(file: File, context: Context) -> Iterator[Hit]:
    """A reader's failure. The engine reports a failing check by itself."""
    for failure in file.facts(Failure):
        yield Hit(f"lintwell failed while reading this file: {failure.error}")
