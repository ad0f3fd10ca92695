from collections.abc import Iterator

from lintwell.checks.context import Context
from lintwell.model.facts import Unreadable
from lintwell.model.finding import Hit
from lintwell.project.files import File


def check(file: File, context: Context) -> Iterator[Hit]:
    for unreadable in file.facts(Unreadable):
        yield Hit(f"cannot read this file: {unreadable.cause}", unreadable.line, unreadable.column)
