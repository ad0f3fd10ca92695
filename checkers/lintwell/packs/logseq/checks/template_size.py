from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit, Severity
from lintwell.core.project.files import File
from lintwell.packs.logseq.checks._decorator import module_check
from lintwell.packs.logseq.library import SHARED_MODULE, Library, TemplateModule

_HIGH = {"classes": 5 / 3, "properties": 2}  # Severity is high above this multiple of the limit.


@module_check
def check(file: File, module: TemplateModule, library: Library, context: Context) -> Iterator[Hit]:
    sizes = {"classes": (len(module.classes), context.limit)}
    if module.name != SHARED_MODULE:
        sizes["properties"] = len(module.properties), context.options["property-limit"]
    for kind, (size, limit) in sizes.items():
        if size > limit and file is module.file_for(kind):
            severity: Severity = "high" if size > limit * _HIGH[kind] else "medium"
            message = f"module {module.name} has too many {kind}"
            yield Hit(message, symbol=module.name, value=size, severity=severity, limit=limit)
