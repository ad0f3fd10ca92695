from collections.abc import Iterator

from lintwell.checks.context import Context
from lintwell.model.facts import Failure
from lintwell.model.finding import Hit
from lintwell.project.files import File


def check(file: File, context: Context) -> Iterator[Hit]:
    """A reader's failure. The engine reports a failing check by itself."""
    for failure in file.facts(Failure):
        yield Hit(f"lintwell failed while reading this file: {failure.error}")
