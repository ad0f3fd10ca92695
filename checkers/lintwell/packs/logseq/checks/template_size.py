from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit, Severity
from lintwell.core.project.files import File
from lintwell.packs.logseq.checks._decorator import module_check
from lintwell.packs.logseq.library import SHARED_MODULE, Library, TemplateModule

_HIGH_SEVERITY_FACTOR = {"classes": 5 / 3, "properties": 2}  # As multiples of the limit.


@module_check
def check(file: File, module: TemplateModule, library: Library, context: Context) -> Iterator[Hit]:
    counts_and_limits = {"classes": (len(module.classes), context.limit)}
    if module.name != SHARED_MODULE:
        counts_and_limits["properties"] = len(module.properties), context.options["property-limit"]
    for kind, (count, limit) in counts_and_limits.items():
        if count > limit and file is module.file_for(kind):
            severity: Severity = "high" if count > limit * _HIGH_SEVERITY_FACTOR[kind] else "medium"
            message = f"module {module.name} has too many {kind}"
            yield Hit(message, symbol=module.name, value=count, severity=severity, limit=limit)
