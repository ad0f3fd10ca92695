from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.model.wording import count
from lintwell.core.project.files import File
from lintwell.packs.logseq.checks._decorator import module_check
from lintwell.packs.logseq.library import Library, TemplateModule


@module_check
def check(file: File, module: TemplateModule, library: Library, context: Context) -> Iterator[Hit]:
    ratio = module.properties_per_class
    lowest, highest = context.options["lowest"], context.options["highest"]
    if ratio is None or lowest <= ratio <= highest or file is not module.file_for("classes"):
        return
    properties = count(len(module.properties), "property", "properties")
    classes = count(len(module.classes), "class", "classes")
    side = f"fewer than {lowest:g}" if ratio < lowest else f"more than {highest:g}"
    message = f"module {module.name} has {properties} for {classes}, {side} for each"
    yield Hit(message, symbol=module.name, data={"ratio": ratio})
