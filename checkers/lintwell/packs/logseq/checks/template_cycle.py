from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.model.wording import listing
from lintwell.core.project.files import File
from lintwell.packs.logseq.checks._modules import in_a_module
from lintwell.packs.logseq.facts import TermUse
from lintwell.packs.logseq.library import Library, TemplateModule


@in_a_module
def check(file: File, module: TemplateModule, library: Library, context: Context) -> Iterator[Hit]:
    for use in file.facts(TermUse):
        if use.extends and use.id in library.owners and (cycle := _cycle(use, module, library)):
            way, members = cycle
            message = f"{library.title(use.user)} extends {library.title(use.id)}{way}"
            data: dict[str, object] = {
                "group": f"extends:{library.folder}:{members[0]}",
                "among": listing(members),
            }
            data["modules"] = members if module.name in members else []
            yield Hit(message, use.line, use.column, use.user, data=data)


def _cycle(use: TermUse, module: TemplateModule, library: Library) -> tuple[str, list[str]] | None:
    owner = library.owners[use.id]
    for modules in library.cycles:
        if module in modules and owner in modules and use.id not in module.classes:
            way = f" of module {owner.name}, whose classes lead back to {module.name}"
            return way, [member.name for member in modules]
    for classes in library.class_cycles:
        if use.user in classes and use.id in classes:
            return ", and so itself", list(map(library.title, classes))
    return None
