from collections.abc import Iterator

from lintwell.checks.context import Context
from lintwell.checks.templates import in_a_module
from lintwell.graph.templates import SHARED, Library, TemplateModule
from lintwell.model.finding import Hit, Severity
from lintwell.project.files import File

_HIGH = {"classes": 5 / 3, "properties": 2}
"""In multiples of the limit."""


@in_a_module
def check(file: File, module: TemplateModule, library: Library, context: Context) -> Iterator[Hit]:
    sizes = {"classes": (len(module.classes), context.limit)}
    if module.name != SHARED:
        sizes["properties"] = len(module.properties), context.options["property-limit"]
    for kind, (size, limit) in sizes.items():
        if size > limit and file is module.home_of(kind):
            severity: Severity = "high" if size > limit * _HIGH[kind] else "medium"
            message = f"module {module.name} has too many {kind}"
            yield Hit(message, symbol=module.name, value=size, severity=severity, limit=limit)
