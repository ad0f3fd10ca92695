from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.logseq.checks._decorator import module_check
from lintwell.packs.logseq.library import Library, TemplateModule


@module_check
def check(file: File, module: TemplateModule, library: Library, context: Context) -> Iterator[Hit]:
    data: dict[str, object] = {"group": f"readme:{module.folder}", "module": module.name}
    if not module.readme and file is module.files[0]:
        yield Hit(f"module {module.name} has no README.md", symbol=module.name, data=data)
    if file is not module.readme:
        return
    for kind, stated, line in module.stated_counts:
        actual = len(module.classes if kind == "classes" else module.properties)
        if stated != actual:
            message = f"this gives the number of {kind} as {stated}, but {module.name} has {actual}"
            yield Hit(message, line, symbol=kind, data=data | {"expected": actual, "found": stated})
