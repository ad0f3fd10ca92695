"""The decorator that every check of a Logseq template module uses."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.logseq.library import Libraries, Library, TemplateModule

_ModuleCheck: TypeAlias = Callable[[File, TemplateModule, Library, Context], Iterator[Hit]]


def module_check(check: _ModuleCheck) -> Callable[[File, Context], Iterator[Hit]]:
    """Pass the file's module and library to a check, and skip modules that cannot be read."""

    def run(file: File, context: Context) -> Iterator[Hit]:
        if module_and_library := context.project.view(Libraries).by_path.get(file.path):
            module, library = module_and_library
            if module.is_read:
                yield from check(file, module, library, context)

    return run
