"""What the rules about Logseq templates have in common."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.logseq.library import Library, TemplateModule, Templates

_InModule: TypeAlias = Callable[[File, TemplateModule, Library, Context], Iterator[Hit]]


def in_a_module(check: _InModule) -> Callable[[File, Context], Iterator[Hit]]:
    """Gives a check the file's module and library. One that cannot be read is not judged."""

    def run(file: File, context: Context) -> Iterator[Hit]:
        home = context.project.view(Templates).around(file)
        if home and home[0].is_read:
            yield from check(file, *home, context)

    return run
