from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.facts import Unreadable
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File


def check(file: File, context: Context) -> Iterator[Hit]:
    for unreadable in file.facts(Unreadable):
        yield Hit(f"cannot read this file: {unreadable.cause}", unreadable.line, unreadable.column)
